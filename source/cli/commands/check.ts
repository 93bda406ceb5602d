import {UsageError, type ExitCode, type Flags, type Invocation} from '../command.ts';
import {readCount} from '../flag-values.ts';
import {nameOfInput, readLines} from '../input.ts';
import {explain, print, write} from '../output.ts';
import {BoardReader, type Reading} from '../../check/parse/reader.ts';
import {isExact, judgeBoard, MAX_MARKED_SIZE} from '../../check/diagnose/tally.ts';
import {explainRemark, onLine} from '../../check/diagnose/sentences.ts';
import {Diagnoser} from '../../check/diagnose/diagnoser.ts';
import {Transcript} from '../../check/diagnose/reading-log.ts';

interface Job {
	readonly file: string | undefined;
	readonly sizes: readonly number[];
	readonly asJson: boolean;
	readonly transcript: Transcript;
}

/** What a shell reports for a program that a closed pipe has ended. */
const CLOSED_PIPE_CODE = 141;
const GRACE_MS = 500;
let isUnread = false;

/** The exit code is a verdict, so it gets a moment to come, and an unfinished check never passes. */
export function onClosedPipe(): void {
	if (!isUnread) setTimeout(() => process.exit(CLOSED_PIPE_CODE), GRACE_MS).unref();
	isUnread = true;
}

async function* readings({file, sizes}: Job): AsyncIterable<Reading> {
	const reader = new BoardReader({sizes});
	for await (const lines of readLines(file)) yield reader.read(lines);
	yield reader.read([], true);
}

const noBoard = ({file, transcript}: Job) =>
	new UsageError(
		`${nameOfInput(file)} ${transcript.hasPassedLines ? 'holds no board' : 'is empty'}: give a grid, a list of columns or a list of squares, or count what is missing with --all --size N.`,
	);

async function judgeEach(job: Job): Promise<ExitCode> {
	const {asJson, transcript} = job;
	let code: ExitCode = 0;
	for await (const reading of readings(job)) {
		transcript.add(reading);
		let verdicts = '';
		for (const board of reading.boards) {
			const {line, size, remedy} = board;
			const flaw = judgeBoard(board, job.sizes);
			const reason = flaw && explainRemark(flaw, remedy);
			const told = transcript.tell(line);
			if (asJson) verdicts += `${JSON.stringify({line, size, solution: !flaw, reason})}\n`;
			else verdicts += flaw ? '0\n' : '1\n';
			if (reason) code = 1;
			else if (!told) continue;
			// On a terminal, each verdict should stand under its own board, and over its own reason.
			await write(process.stderr, told);
			await print(verdicts);
			if (isUnread && reason) return code;
			verdicts = '';
			if (reason) await explain(onLine(line, reason));
		}
		await print(verdicts);
		await write(process.stderr, transcript.tell());
		if (reading.fault) {
			throw new UsageError(`${onLine(reading.fault.line, reading.fault.message)}.`);
		}
		if (isUnread && code === 1) break;
	}
	if (!transcript.hasBoards) throw noBoard(job);
	return code;
}

async function markAll(job: Job): Promise<ExitCode> {
	const {file, sizes, asJson, transcript} = job;
	const diagnoser = new Diagnoser(sizes, reading => transcript.add(reading));
	let given = 0;
	const catchUp = async (reasons: readonly string[]) => {
		await write(process.stderr, transcript.tell());
		while (given < reasons.length) await explain(reasons[given++]!);
	};
	for await (const lines of readLines(file)) {
		diagnoser.read(lines);
		await catchUp(diagnoser.reasons);
		if (diagnoser.isStopped) break;
	}
	const diagnosis = diagnoser.finish();
	await catchUp(diagnosis.reasons);
	for (const {marks, summary, notes} of diagnosis.totals) {
		const {size, right, wrong, repeated, missing} = marks;
		const exact = isExact(marks) && !diagnosis.refusal;
		await print(
			`${asJson ? JSON.stringify({size, right, wrong, repeated, missing, exact}) : summary}\n`,
		);
		for (const note of notes) await explain(note);
	}
	if (diagnosis.refusal) throw new UsageError(`${diagnosis.refusal}.`);
	if (diagnosis.totals.length === 0) throw noBoard(job);
	return diagnosis.isExact ? 0 : 1;
}

function readSizes(flags: Flags): number[] {
	const sizes = flags.size?.split(',') ?? [];
	const most = flags.all ? MAX_MARKED_SIZE : undefined;
	return [...new Set(sizes.map(size => readCount({size: size.trim()}, 'size', most)!))];
}

export async function run({flags, argument}: Invocation): Promise<ExitCode> {
	const sizes = readSizes(flags);
	const file = argument === '-' ? undefined : argument;
	if (file === undefined && process.stdin.isTTY) {
		const end = process.platform === 'win32' ? 'Ctrl+Z and Enter' : 'Ctrl+D';
		await explain(`Type or paste boards, then press ${end}`);
	}
	const transcript = new Transcript(flags.explain === true);
	const job = {file, sizes, asJson: flags.json === true, transcript};
	const endsWithSummary = flags.explain === true || process.stderr.isTTY;
	try {
		const code = await (flags.all ? markAll(job) : judgeEach(job));
		if (endsWithSummary && !isUnread) await explain(transcript.summary);
		return code;
	} catch (error) {
		if (!(error instanceof UsageError && endsWithSummary && transcript.hasBoards)) throw error;
		throw new UsageError(`${error.message}\n${transcript.summary}.`);
	}
}
