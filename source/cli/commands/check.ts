import {UsageError, type ExitCode, type Flags, type Invocation} from '../command.ts';
import {readCount, readText} from '../flag-values.ts';
import {nameOfInput, readLines} from '../input.ts';
import {explain, print} from '../output.ts';
import type {FoundBoard} from '../../text/boards/pieces.ts';
import {BoardReader, type Reading} from '../../text/boards/reader.ts';
import {isExact, MAX_MARKED_SIZE} from '../../engine/queens/marking.ts';
import {flawOf} from '../../engine/queens/verdict.ts';
import {explainRemark, onLine} from '../../text/checking.ts';
import {Diagnoser} from '../../text/diagnosis.ts';

type Boards = AsyncIterable<readonly FoundBoard[]>;

/** What a shell reports for a program that a closed pipe has ended. */
const CLOSED_PIPE_CODE = 141;
const GRACE_MS = 500;
let isUnread = false;

/** The exit code is a verdict, so it gets a moment to come, and an unfinished check never passes. */
export function onClosedPipe(): void {
	if (!isUnread) setTimeout(() => process.exit(CLOSED_PIPE_CODE), GRACE_MS).unref();
	isUnread = true;
}

/** The boards of the input, in batches. Those before a fault come out before it is thrown. */
async function* readBoards(file: string | undefined): Boards {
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
	if (!hasBoards) throw noBoard(file, hasText);
}

const noBoard = (file: string | undefined, hasText: boolean) =>
	new UsageError(
		`${nameOfInput(file)} ${hasText ? 'holds no board' : 'is empty'}: give a grid, a list of columns or a list of squares, or count what is missing with --all --size N.`,
	);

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
			await explain(onLine(line, reason));
		}
		await print(verdicts);
		if (isUnread && code === 1) break;
	}
	return code;
}

async function markAll(
	file: string | undefined,
	sizes: readonly number[],
	asJson: boolean,
): Promise<ExitCode> {
	const diagnoser = new Diagnoser(sizes);
	let [given, hasText] = [0, false];
	for await (const lines of readLines(file)) {
		hasText ||= lines.some(({text}) => text.trim() !== '');
		diagnoser.read(lines);
		while (given < diagnoser.reasons.length) await explain(diagnoser.reasons[given++]!);
		if (diagnoser.isStopped) break;
	}
	const diagnosis = diagnoser.finish();
	for (const reason of diagnosis.reasons.slice(given)) await explain(reason);
	for (const {marks, summary, notes} of diagnosis.totals) {
		const {size, right, wrong, repeated, missing} = marks;
		const counts = {size, right, wrong, repeated, missing, exact: isExact(marks)};
		await print(`${asJson ? JSON.stringify(counts) : summary}\n`);
		for (const note of notes) await explain(note);
	}
	if (diagnosis.refusal) throw new UsageError(`${diagnosis.refusal}.`);
	if (diagnosis.totals.length === 0) throw noBoard(file, hasText);
	return diagnosis.isExact ? 0 : 1;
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
	const asJson = flags.json === true;
	return flags.all ? markAll(file, sizes, asJson) : judgeEach(readBoards(file), asJson);
}
