import {UsageError, type ExitCode, type Invocation} from '../command.ts';
import {nameOfInput, readLines} from '../input.ts';
import {explain, print, write} from '../output.ts';
import type {FoundBoard} from '../../text/boards/assembler.ts';
import {BoardReader, type Reading} from '../../text/boards/reader.ts';
import {isExact, Marker, MAX_MARKED_SIZE} from '../../engine/queens/marking.ts';
import {flawOf} from '../../engine/queens/verdict.ts';
import {explainFault, explainRemark, formatMarks} from '../../text/checking.ts';
import {formatSize} from '../../text/words.ts';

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
		if (fault) throw new UsageError(`Line ${fault.line}: ${explainFault(fault)}.`);
	}
	for await (const lines of readLines(file)) {
		hasText ||= lines.some(({text}) => text.trim() !== '');
		yield* boardsOf(reader.read(lines));
	}
	yield* boardsOf(reader.end());
	if (hasBoards) return;
	throw new UsageError(
		`${nameOfInput(file)} ${hasText ? 'holds no board' : 'is empty'}: give rows of 0 and 1, rows of . and Q, or a list of columns.`,
	);
}

const reasonLine = (line: number, reason: string) => `Line ${line}: ${reason}.\n`;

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
			await write(process.stderr, reasonLine(line, reason));
		}
		await print(verdicts);
		if (isUnread && code === 1) break;
	}
	return code;
}

async function markAll(batches: Boards, asJson: boolean): Promise<ExitCode> {
	const markers = new Map<number, Marker>();
	for await (const boards of batches) {
		let remarks = '';
		for (const board of boards.filter(({queens}) => queens.length > 0)) {
			const {line, size} = board;
			if (size > MAX_MARKED_SIZE) {
				throw new UsageError(
					`Line ${line}: this board is ${formatSize(size)}, and --all marks sizes to ${MAX_MARKED_SIZE}: leave out --all to check each board.`,
				);
			}
			if (!markers.has(size)) markers.set(size, new Marker(size));
			const remark = markers.get(size)!.mark(board, line);
			if (remark) remarks += reasonLine(line, explainRemark(remark));
		}
		await write(process.stderr, remarks);
	}
	if (markers.size === 0) {
		throw new UsageError(
			'Every board is empty, so --all has none to mark: give boards with queens.',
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

export async function run({flags, argument}: Invocation): Promise<ExitCode> {
	const file = argument === '-' ? undefined : argument;
	if (file === undefined && process.stdin.isTTY) {
		const end = process.platform === 'win32' ? 'Ctrl+Z and Enter' : 'Ctrl+D';
		await explain(`Type or paste boards, then press ${end}`);
	}
	return (flags.all ? markAll : judgeEach)(readBoards(file), flags.json === true);
}
