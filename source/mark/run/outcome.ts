/** What goes into one run of a program, what comes out, and how to say what went wrong. */
import {quote} from '../../describe/words.ts';
import type {FailureKind} from '../results.ts';

/** `flood`: it printed too much. `children`: it exited, but left other processes running. */
export type RunEnding =
	| {readonly kind: 'exit' | 'children'}
	| {readonly kind: 'flood'; readonly bytes: number; readonly stream: 'stdout' | 'stderr'}
	| {readonly kind: 'hang'; readonly seconds: number}
	| {readonly kind: 'crash'; readonly cause: string | number};

export interface RunOutcome {
	/** Standard output, without colours. A line ends with LF, and a byte that is not text is U+FFFD. */
	readonly output: string;
	/** The end of standard error. */
	readonly errors: string;
	/** The start of standard error. */
	readonly firstErrors: string;
	/** What our own C++ reported: see build/cpp/channel.h. */
	readonly channel: string;
	readonly errorBytes: number;
	readonly ending: RunEnding;
	/** True only if it is certain that the program read none of its input. */
	readonly hasIgnoredInput: boolean;
}

export interface RunOptions {
	/** More standard output than this is a flood. */
	readonly bytes: number;
	/** A time limit for this run, if it is less than the usual one. */
	readonly mostSeconds?: number;
	/** Whether to give the input a line at a time, with pauses, as a person would type it. */
	readonly isTyped?: boolean;
}

/** Runs the program once on this standard input. */
export type RunProgram = (input: string, options: RunOptions) => Promise<RunOutcome>;

/** Signals, and the exit codes that Windows uses in their place. */
const CRASHES: Record<string, string> = {
	SIGSEGV: 'a segmentation fault',
	SIGFPE: 'an arithmetic fault',
	0xc0000005: 'an access violation',
	0xc0000094: 'a division by zero',
	0xc00000fd: 'a stack overflow',
};
const FIRST_WINDOWS_CRASH = 0xc0000000;

const isExitCode = (cause: string | number) =>
	typeof cause === 'number' && cause < FIRST_WINDOWS_CRASH;

/** Whether the program ended by its own choice, with any exit code. */
export const hasExited = ({ending}: RunOutcome): boolean =>
	ending.kind === 'crash' ? isExitCode(ending.cause) : ['exit', 'children'].includes(ending.kind);

function describeCrash(cause: string | number): string {
	if (isExitCode(cause)) return `exited with code ${cause}`;
	if (cause === 'SIGXFSZ') return 'wrote a file larger than 16 MB';
	if (typeof cause === 'string') return `crashed with ${CRASHES[cause] ?? cause}`;
	return `crashed with ${CRASHES[cause] ?? `Windows error 0x${cause.toString(16).toUpperCase()}`}`;
}

const formatBytes = (bytes: number) =>
	bytes < 2 ** 20 ? `${Math.floor(bytes / 2 ** 10)} KB` : `${Math.floor(bytes / 2 ** 20)} MB`;

/** Says how a run ended badly, in words that follow "you". A normal exit gives `undefined`. */
export function describeFailure({ending, errors}: RunOutcome): string | undefined {
	switch (ending.kind) {
		case 'exit':
			return undefined;
		case 'flood':
			return `printed without end, or more than ${formatBytes(ending.bytes)}, on ${ending.stream}`;
		case 'children':
			return 'left another process running';
		case 'hang':
			return `hung, or needed more than ${ending.seconds} s`;
		case 'crash': {
			const said = errors.split('\n').findLast(line => /error|exception|what\(\)/i.test(line));
			const words = (said ?? errors.trim().split('\n').at(-1)!).trim();
			const how = describeCrash(ending.cause);
			return words ? `${how}, saying ${quote(words, 100)}` : how;
		}
	}
}

/** The kind of a failure that tells how this run ended. */
export const findFailureKind = ({ending}: RunOutcome): FailureKind | undefined =>
	ending.kind === 'hang' ? 'hang' : undefined;

/** What to say of a program that is right when it is typed to, and wrong on the same input at once. */
export const LOSES_INPUT = {
	sentence: 'you lose input that comes all at once, but not when it is typed slowly',
	notes: [
		"The likely cause is a new reader for each line, such as a new Scanner in Java, or Node's rl.question. Read all the input through one reader.",
	],
};

export const NOT_TEXT = 'printed bytes that are not text';

export const isText = (output: string): boolean => !/[^\P{Cc}\t\n\r]|\uFFFD/u.test(output);
