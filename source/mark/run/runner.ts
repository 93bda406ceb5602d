/** Runs somebody else's program: with no shell, for a limited time and output, leaving nothing behind. */
import {spawn} from 'node:child_process';
import {randomUUID} from 'node:crypto';
import {once} from 'node:events';
import {
	closeSync,
	fstatSync,
	futimesSync,
	mkdtempSync,
	openSync,
	readSync,
	rmSync,
	unlinkSync,
	writeSync,
} from 'node:fs';
import {tmpdir} from 'node:os';
import path from 'node:path';
import type {Writable} from 'node:stream';
import {setTimeout as delay} from 'node:timers/promises';
import {stripVTControlCharacters} from 'node:util';
import type {Ending, Limits, Outcome} from './outcome.ts';

const KEPT_ERRORS = 2048;
/** Standard error is for debugging, so its limit is far above that of any answer. */
const MOST_ERROR_BYTES = 32 * 2 ** 20;
const TICK_MS = 20;
const TYPING_PAUSE_MS = 60;
const HAS_GROUPS = process.platform !== 'win32';
/** A program's children get this many waits to follow it, which a busy machine only makes longer. */
const GRACE = {waits: 40, milliseconds: 5};

/** The program that is running. It leads a group of processes, which holds all that it starts. */
let leader: number | undefined;

function signalGroup(signal: NodeJS.Signals | 0): boolean {
	try {
		return leader !== undefined && process.kill(HAS_GROUPS ? -leader : leader, signal);
	} catch {
		return false;
	}
}

const scratchFolders = new Set<string>();

function removeScratchFolder(folder: string): void {
	scratchFolders.delete(folder);
	try {
		rmSync(folder, {recursive: true, force: true});
	} catch {
		// A program can make a file that cannot be removed. That must not stop the marking.
	}
}

/** Lends a new, empty folder to a job, and removes it afterwards. */
export async function withScratchFolder<T>(job: (folder: string) => Promise<T>): Promise<T> {
	const folder = mkdtempSync(path.resolve(tmpdir(), 'queens-knight-'));
	scratchFolders.add(folder);
	return job(folder).finally(() => removeScratchFolder(folder));
}

function cleanUp(): void {
	signalGroup('SIGKILL');
	scratchFolders.forEach(removeScratchFolder);
}

/** Ctrl+C does not reach that group, so however this process ends, it must take the group along. */
export function stopProgramsOnExit(): void {
	process.on('exit', cleanUp);
	for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGQUIT'] as const) {
		process.once(signal, () => {
			cleanUp();
			process.kill(process.pid, signal);
		});
	}
}

/** A nameless file. Unlike Node's pipes it opens as /dev/stdin, and it shows whether it was read. */
function fileOf(text: string): number {
	const name = path.join(tmpdir(), `queens-knight-${randomUUID()}`);
	const file = openSync(name, 'wx+', 0o600);
	unlinkSync(name);
	writeSync(file, text, 0);
	futimesSync(file, 0, 1);
	return file;
}

/** Whether it is certain that nobody has read such a file, which has this many bytes. */
function isUnread(file: number, bytes: number): boolean {
	const wasOpened = fstatSync(file).atimeMs > 0;
	if (readSync(file, Buffer.allocUnsafe(bytes), 0, bytes, null) < bytes) return false;
	// On Linux a read of /dev/stdin moves only the access time, if the disk keeps that at all.
	return process.platform !== 'linux' || (!wasOpened && fstatSync(file).atimeMs > 0);
}

/** Writes a line at a time, and gives the program time to start before the second. */
async function typeLines(stdin: Writable, text: string, startMs: number): Promise<void> {
	// The program may end before it has read everything.
	stdin.on('error', () => {});
	for (const [index, line] of text.split(/(?<=\n)/).entries()) {
		stdin.write(line);
		await delay(TYPING_PAUSE_MS + (index === 0 ? startMs : 0), undefined, {ref: false});
	}
	stdin.end();
}

/** A timer that counts ticks, so that the time for which Ctrl+Z stops this process is left out. */
function startTimer(limitMs: number, onLimit: () => void) {
	let elapsedMs = 0;
	const interval = setInterval(() => (elapsedMs += TICK_MS) >= limitMs && onLimit(), TICK_MS);
	return {elapsedMs: () => elapsedMs, stop: () => clearInterval(interval)};
}

export const decodeOutput = (bytes: Buffer): string =>
	stripVTControlCharacters(bytes.toString()).replaceAll('\r\n', '\n');

/** One run must end before the next begins. A run that cannot start throws `spawn`'s error. */
export class Program {
	readonly #command: readonly string[];
	readonly #seconds: number;
	readonly #folder: string | undefined;
	/** A copy is much quicker to read than `process.env`. */
	readonly #env = {...process.env};
	/** The longest that it has taken to print anything. */
	#slowestMs = 0;
	/** How long its last run took. */
	#lastMs = 0;
	#waits = GRACE.waits;

	constructor(command: readonly string[], seconds: number, folder?: string) {
		this.#folder = folder;
		this.#command = command;
		this.#seconds = seconds;
	}

	readonly run = async (input: string, limits: Limits): Promise<Outcome> => {
		if (limits.isTyped) return {...(await this.#runOn(input, limits)), hasIgnoredInput: false};
		const stdin = fileOf(input);
		try {
			const outcome = await this.#runOn(stdin, limits);
			return {...outcome, hasIgnoredInput: isUnread(stdin, input.length)};
		} finally {
			closeSync(stdin);
		}
	};

	/** `stdin` is an open file, or text to type. */
	async #runOn(stdin: number | string, {bytes, isHurried}: Limits) {
		const [name, ...args] = this.#command;
		const child = spawn(name!, args, {
			stdio: [typeof stdin === 'number' ? stdin : 'pipe', 'pipe', 'pipe'],
			cwd: this.#folder,
			detached: HAS_GROUPS,
			env: this.#env,
		});
		if (child.pid === undefined) await once(child, 'spawn');
		leader = child.pid;
		if (typeof stdin === 'string') void typeLines(child.stdin!, stdin, 2 * this.#lastMs);
		const [stdout, stderr] = [child.stdout!, child.stderr!];
		const tenTimesUsual = Math.ceil(2 + this.#slowestMs / 10) / 10;
		const seconds = Math.min(this.#seconds, isHurried ? tenTimesUsual : Infinity);

		let cutShort: Ending | undefined;
		const stop = (ending: Ending) => {
			cutShort ??= ending;
			signalGroup('SIGKILL');
		};
		const timer = startTimer(seconds * 1000, () =>
			stop({kind: 'hang', seconds: isHurried ? undefined : seconds}),
		);
		const chunks: Buffer[] = [];
		let outputBytes = 0;
		stdout.on('data', (chunk: Buffer) => {
			if (outputBytes === 0)
				this.#slowestMs = Math.max(this.#slowestMs, timer.elapsedMs() + TICK_MS);
			if (outputBytes <= bytes) chunks.push(chunk);
			if ((outputBytes += chunk.length) > bytes) stop({kind: 'flood', bytes, stream: 'stdout'});
		});
		let errors = Buffer.alloc(0);
		let errorBytes = 0;
		stderr.on('data', (chunk: Buffer) => {
			errors = Buffer.concat([errors, chunk.subarray(-KEPT_ERRORS)]).subarray(-KEPT_ERRORS);
			errorBytes += chunk.length;
			if (errorBytes > MOST_ERROR_BYTES)
				stop({kind: 'flood', bytes: MOST_ERROR_BYTES, stream: 'stderr'});
		});
		const closed = once(child, 'close');
		const [code, signal] = (await once(child, 'exit')) as [number | null, string | null];
		timer.stop();
		this.#lastMs = timer.elapsedMs();

		const isOpen = () => !stdout.readableEnded || !stderr.readableEnded;
		const lingers = () => isOpen() || (!cutShort && signalGroup(0));
		for (let waits = 0; waits < this.#waits && lingers(); waits++) {
			const wait = delay(GRACE.milliseconds);
			await (isOpen() ? Promise.race([closed, wait]) : wait);
		}
		const hasChildren = lingers();
		// Once is enough to know, and it would do the same on every run.
		if (hasChildren) this.#waits = 2;
		signalGroup('SIGKILL');
		leader = undefined;
		stdout.destroy();
		stderr.destroy();

		const cause = signal ?? code;
		const ending =
			cutShort ??
			(cause
				? {kind: 'crash' as const, cause}
				: {kind: hasChildren ? ('children' as const) : ('exit' as const)});
		return {
			output: decodeOutput(Buffer.concat(chunks)),
			errors: decodeOutput(errors),
			errorBytes,
			ending,
		};
	}
}
