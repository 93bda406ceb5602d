import {MAX_DIAGNOSED_SIZE} from '../../check/diagnose/counter.ts';
import {ReadingLog} from '../../check/diagnose/reading-log.ts';
import {checkAll, checkEach} from '../../check/run.ts';
import {UsageError, type ExitCode, type Flags, type Invocation} from '../command.ts';
import {readCount} from '../flag-values.ts';
import {nameOfInput, readLines} from '../input.ts';
import {explain, print, write} from '../output.ts';

/** What a shell reports for a program that a closed pipe has ended. */
const CLOSED_PIPE_CODE = 141;
const GRACE_MS = 500;
let isPipeClosed = false;

/** The exit code is a verdict, so the check gets a moment to finish. Unfinished, it never passes. */
export function onClosedPipe(): void {
	if (!isPipeClosed) setTimeout(() => process.exit(CLOSED_PIPE_CODE), GRACE_MS).unref();
	isPipeClosed = true;
}

function readSizes(flags: Flags): number[] {
	const sizes = flags.size?.split(',') ?? [];
	const most = flags.all ? MAX_DIAGNOSED_SIZE : undefined;
	return [...new Set(sizes.map(size => readCount({size: size.trim()}, 'size', most)!))];
}

export async function run({flags, argument}: Invocation): Promise<ExitCode> {
	const sizes = readSizes(flags);
	const file = argument === '-' ? undefined : argument;
	if (file === undefined && process.stdin.isTTY) {
		const end = process.platform === 'win32' ? 'Ctrl+Z and Enter' : 'Ctrl+D';
		await explain(`Type or paste boards, then press ${end}`);
	}
	const log = new ReadingLog(flags.explain === true);
	const endsWithSummary = flags.explain === true || process.stderr.isTTY;
	try {
		const outcome = await (flags.all ? checkAll : checkEach)({
			input: readLines(file),
			inputName: nameOfInput(file),
			sizes,
			asJson: flags.json === true,
			log,
			printResults: print,
			printReasons: text => write(process.stderr, text),
			isOutputClosed: () => isPipeClosed,
		});
		if ('refusal' in outcome) throw new UsageError(`${outcome.refusal}.`);
		if (endsWithSummary && !isPipeClosed) await explain(log.summary);
		return outcome.passed ? 0 : 1;
	} catch (error) {
		if (!(error instanceof UsageError && endsWithSummary && log.boardCount > 0)) throw error;
		throw new UsageError(`${error.message}\n${log.summary}.`);
	}
}
