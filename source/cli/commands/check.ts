import {UsageError, type ExitCode, type Flags, type Invocation} from '../command.ts';
import {readCount, readText} from '../flag-values.ts';
import {nameOfInput, readLines} from '../input.ts';
import {explain, print} from '../output.ts';
import type {FoundBoard} from '../../text/boards/pieces.ts';
import {BoardReader, type Reading} from '../../text/boards/reader.ts';
import {constructSolution} from '../../engine/queens/construct.ts';
import {Likeness} from '../../engine/queens/likeness.ts';
import {isExact, Marker, MAX_MARKED_SIZE} from '../../engine/queens/marking.ts';
import {flawOf} from '../../engine/queens/verdict.ts';
import {
	explainOnlyEmpty,
	explainRemark,
	explainUnlisted,
	formatMarks,
} from '../../text/checking.ts';
import {formatSize} from '../../text/words.ts';

type Boards = AsyncIterable<readonly FoundBoard[]>;

/** What a shell reports for a program that a closed pipe has ended. */
const CLOSED_PIPE_CODE = 141;
const GRACE_MS = 500;
/** One bug can spoil thousands of boards, so --all gives the reasons for this many. */
const LISTED_REMARKS = 5;
let isUnread = false;

/** The exit code is a verdict, so it gets a moment to come, and an unfinished check never passes. */
export function onClosedPipe(): void {
	if (!isUnread) setTimeout(() => process.exit(CLOSED_PIPE_CODE), GRACE_MS).unref();
	isUnread = true;
}

/** The boards of the input, in batches. Those before a fault come out before it is thrown. */
async function* readBoards(file: string | undefined, mayHaveNone: boolean): Boards {
	const reader = new BoardReader();
	let [hasText, hasBoards] = [false, false];
	function* boardsOf({boards, fault}: Reading) {
		hasBoards ||= boards.length > 0;
		yield boards;
		if (fault) throw new UsageError(`Line ${fault.line}: ${fault.message}.`);
	}
	for await (const lines of readLines(file)) {
		hasText ||= lines.some(({text}) => text.trim() !== '');
		yield* boardsOf(reader.read(lines));
	}
	yield* boardsOf(reader.read([], true));
	if (hasBoards || mayHaveNone) return;
	throw new UsageError(
		`${nameOfInput(file)} ${hasText ? 'holds no board' : 'is empty'}: give a grid, a list of columns or a list of squares, or count what is missing with --all --size N.`,
	);
}

const explainLine = (line: number, clause: string) => explain(`Line ${line}: ${clause}`);

async function judgeEach(batches: Boards, asJson: boolean): Promise<ExitCode> {
	let code: ExitCode = 0;
	for await (const boards of batches) {
		let verdicts = '';
		for (const board of boards) {
			const {line, size} = board;
			const flaw = flawOf(board);
			const reason = flaw && explainRemark(flaw);
			if (asJson) verdicts += `${JSON.stringify({line, size, solution: !flaw, reason})}\n`;
			else verdicts += flaw ? '0\n' : '1\n';
			if (!reason) continue;
			code = 1;
			// On a terminal, each reason should stand under its own verdict.
			await print(verdicts);
			if (isUnread) return code;
			verdicts = '';
			await explainLine(line, reason);
		}
		await print(verdicts);
		if (isUnread && code === 1) break;
	}
	return code;
}

/** Marks the boards, and gives the first few reasons. An empty board is how some programs say "none". */
async function markEach(batches: Boards, markers: Map<number, Marker>): Promise<void> {
	const emptyLines = new Map<number, number>();
	const likeness = new Likeness();
	const unlisted = {wrong: 0, repeated: 0};
	let listed = 0;
	for await (const boards of batches) {
		for (const board of boards) {
			const {line, size, queens} = board;
			if (queens.length === 0) {
				if (!emptyLines.has(size)) emptyLines.set(size, line);
				continue;
			}
			if (size > MAX_MARKED_SIZE) {
				throw new UsageError(
					`Line ${line}: this board is ${formatSize(size)}, and --all marks sizes to ${MAX_MARKED_SIZE}: leave out --all to check each board.`,
				);
			}
			if (!markers.has(size)) markers.set(size, new Marker(size));
			const remark = markers.get(size)!.mark(board, line);
			if (!remark) continue;
			if (remark.kind !== 'repeat') likeness.add(board);
			if (listed++ < LISTED_REMARKS) await explainLine(line, explainRemark(remark));
			else unlisted[remark.kind === 'repeat' ? 'repeated' : 'wrong']++;
		}
	}
	if (listed > LISTED_REMARKS) {
		await explain(explainUnlisted(unlisted.wrong, unlisted.repeated, likeness));
	}
	for (const [size, line] of emptyLines) {
		const isDue = size <= MAX_MARKED_SIZE && constructSolution(size) !== undefined;
		if (isDue && !markers.has(size)) await explainLine(line, explainOnlyEmpty(size));
	}
}

async function markAll(
	batches: Boards,
	sizes: readonly number[],
	asJson: boolean,
): Promise<ExitCode> {
	const markers = new Map(sizes.map(size => [size, new Marker(size)]));
	await markEach(batches, markers);
	if (markers.size === 0) {
		throw new UsageError(
			'Every board is empty, so --all has none to mark: name the sizes to expect with --size.',
		);
	}

	const totals = [...markers.values()]
		.map(marker => marker.total())
		.sort((a, b) => a.size - b.size);
	for (const marks of totals) {
		const {firstMissing, ...counts} = marks;
		await print(
			`${asJson ? JSON.stringify({...counts, exact: isExact(marks)}) : formatMarks(marks)}\n`,
		);
		if (firstMissing) await explain(`The first missing solution is ${firstMissing.join(' ')}`);
	}
	return totals.every(isExact) ? 0 : 1;
}

function readSizes(flags: Flags): number[] {
	const sizes = readText(flags, 'size')?.split(',') ?? [];
	if (sizes.length > 0 && !flags.all) {
		throw new UsageError('--size names the sizes that --all expects: add --all, or leave it out.');
	}
	return sizes.map(size => readCount({size: size.trim()}, 'size', MAX_MARKED_SIZE)!);
}

export async function run({flags, argument}: Invocation): Promise<ExitCode> {
	const sizes = readSizes(flags);
	const file = argument === '-' ? undefined : argument;
	if (file === undefined && process.stdin.isTTY) {
		const end = process.platform === 'win32' ? 'Ctrl+Z and Enter' : 'Ctrl+D';
		await explain(`Type or paste boards, then press ${end}`);
	}
	const [boards, asJson] = [readBoards(file, sizes.length > 0), flags.json === true];
	return flags.all ? markAll(boards, sizes, asJson) : judgeEach(boards, asJson);
}
