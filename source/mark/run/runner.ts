/** Runs a student's program, with no shell, and with limits on its time and its output. */
import {spawn} from 'node:child_process';
import {once} from 'node:events';
import {closeSync} from 'node:fs';
import type {Readable} from 'node:stream';
import {setTimeout as delay} from 'node:timers/promises';
import {stripVTControlCharacters} from 'node:util';
import {HAS_GROUPS, runningIds, signalGroup} from './cleanup.ts';
import type {RunEnding, RunOptions, RunOutcome} from './outcome.ts';
import {isUnread, openInputFile, typeLines} from './stdin.ts';
import type {SystemUser} from './user.ts';

const KEPT_ERROR_BYTES = 2048;
/** Standard error is for debugging, so its limit is far above that of any answer. */
const MOST_ERROR_BYTES = 32 * 2 ** 20;
const FIRST_ERROR_BYTES = 2 ** 16;
const MOST_CHANNEL_BYTES = 8 * 2 ** 20;
const TICK_MS = 20;

/** After a program exits, its children get this many short waits in which to exit too. */
const CHILD_WAIT = {waits: 40, milliseconds: 5};

/** A timer that counts ticks, so that the time for which Ctrl+Z stops this process is left out. */
function startTimer(limitMs: number, onLimit: () => void) {
	let elapsedMs = 0;
	const interval = setInterval(() => (elapsedMs += TICK_MS) >= limitMs && onLimit(), TICK_MS);
	return {elapsedMs: () => elapsedMs, stop: () => clearInterval(interval)};
}

export const decodeOutput = (bytes: Buffer): string =>
	stripVTControlCharacters(bytes.toString()).replaceAll('\r\n', '\n');

/** Keeps the start of what a stream gives, and returns a function that reads it. */
function keepStart(stream: Readable | undefined, most: number): () => string {
	const chunks: Buffer[] = [];
	let bytes = 0;
	stream?.on('data', (chunk: Buffer) => {
		if (bytes < most) chunks.push(chunk);
		bytes += chunk.length;
	});
	return () => decodeOutput(Buffer.concat(chunks).subarray(0, most));
}

/** A compiler's cache may leave a server running, so children are no failure here. */
export const hasSucceeded = ({ending}: RunOutcome): boolean =>
	ending.kind === 'exit' || ending.kind === 'children';

interface RunnerOptions {
	readonly folder?: string;
	/** The program's whole environment, if it is not ours. */
	readonly env?: NodeJS.ProcessEnv;
	/** Whether the program gets file descriptor 3, on which our own C++ reports. */
	readonly hasChannel?: boolean;
	readonly user?: SystemUser | undefined;
}

/** Runs one command, as often as needed. If it cannot start, `run` throws the error of `spawn`. */
export class Runner {
	readonly #command: readonly string[];
	readonly #seconds: number;
	readonly #options: RunnerOptions;
	/** A copy is much quicker to read than `process.env`. */
	readonly #env: NodeJS.ProcessEnv;
	/** How long the last run took. */
	#lastMs = 0;
	#waits = CHILD_WAIT.waits;

	constructor(command: readonly string[], seconds: number, options: RunnerOptions = {}) {
		this.#options = options;
		this.#env = options.env ?? {...process.env};
		this.#command = command;
		this.#seconds = seconds;
	}

	readonly run = async (input: string, options: RunOptions): Promise<RunOutcome> => {
		if (options.isTyped) return {...(await this.#runOn(input, options)), hasIgnoredInput: false};
		const stdin = openInputFile(input);
		try {
			const outcome = await this.#runOn(stdin, options);
			return {...outcome, hasIgnoredInput: isUnread(stdin, input.length)};
		} finally {
			closeSync(stdin);
		}
	};

	/** `stdin` is an open file, or text to type. */
	async #runOn(stdin: number | string, {bytes, mostSeconds}: RunOptions) {
		const {folder, hasChannel, user} = this.#options;
		const [name, ...args] = this.#command;
		const child = spawn(name!, args, {
			stdio: [
				typeof stdin === 'number' ? stdin : 'pipe',
				'pipe',
				'pipe',
				hasChannel ? 'pipe' : 'ignore',
			],
			cwd: folder,
			...user,
			detached: HAS_GROUPS,
			env: this.#env,
		});
		if (child.pid === undefined) await once(child, 'spawn');
		const id = child.pid!;
		runningIds.add(id);
		if (typeof stdin === 'string') void typeLines(child.stdin!, stdin, 200 + 2 * this.#lastMs);
		const stdout = child.stdout!;
		const stderr = child.stderr!;
		const channel = (child.stdio[3] ?? undefined) as Readable | undefined;
		const readChannel = keepStart(channel, MOST_CHANNEL_BYTES);
		const readFirstErrors = keepStart(stderr, FIRST_ERROR_BYTES);
		const seconds = Math.min(this.#seconds, mostSeconds ?? Infinity);

		let stopReason: RunEnding | undefined;
		const stop = (ending: RunEnding) => {
			stopReason ??= ending;
			signalGroup(id, 'SIGKILL');
		};
		const timer = startTimer(seconds * 1000, () => stop({kind: 'hang', seconds}));
		const chunks: Buffer[] = [];
		let outputBytes = 0;
		stdout.on('data', (chunk: Buffer) => {
			if (outputBytes <= bytes) chunks.push(chunk);
			if ((outputBytes += chunk.length) > bytes) stop({kind: 'flood', bytes, stream: 'stdout'});
		});
		let errors = Buffer.alloc(0);
		let errorBytes = 0;
		stderr.on('data', (chunk: Buffer) => {
			errors = Buffer.concat([errors, chunk.subarray(-KEPT_ERROR_BYTES)]).subarray(
				-KEPT_ERROR_BYTES,
			);
			errorBytes += chunk.length;
			if (errorBytes > MOST_ERROR_BYTES) {
				stop({kind: 'flood', bytes: MOST_ERROR_BYTES, stream: 'stderr'});
			}
		});
		const closed = once(child, 'close');
		const [code, signal] = (await once(child, 'exit')) as [number | null, string | null];
		timer.stop();
		this.#lastMs = timer.elapsedMs();

		const isOpen = () => [stdout, stderr, channel].some(stream => stream && !stream.readableEnded);
		const isStillRunning = () => isOpen() || (!stopReason && signalGroup(id, 0));
		for (let waits = 0; waits < this.#waits && isStillRunning(); waits++) {
			const wait = delay(CHILD_WAIT.milliseconds);
			await (isOpen() ? Promise.race([closed, wait]) : wait);
		}
		const hasChildren = isStillRunning();
		// The program will leave children on every run, so later runs hardly wait for them.
		if (hasChildren) this.#waits = 2;
		signalGroup(id, 'SIGKILL');
		runningIds.delete(id);
		channel?.destroy();
		stdout.destroy();
		stderr.destroy();

		const cause = signal ?? code;
		const ending =
			stopReason ??
			(cause
				? {kind: 'crash' as const, cause}
				: {kind: hasChildren ? ('children' as const) : ('exit' as const)});
		return {
			output: decodeOutput(Buffer.concat(chunks)),
			errors: decodeOutput(errors),
			firstErrors: readFirstErrors(),
			channel: readChannel(),
			errorBytes,
			ending,
		};
	}
}
