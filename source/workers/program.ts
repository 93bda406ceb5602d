/** Runs somebody else's program: with no shell, for a limited time and output, leaving nothing behind. */
import {spawn} from 'node:child_process';
import {randomUUID} from 'node:crypto';
import {once} from 'node:events';
import {closeSync, openSync, readSync, unlinkSync, writeSync} from 'node:fs';
import {tmpdir} from 'node:os';
import path from 'node:path';
import {setTimeout as delay} from 'node:timers/promises';
import type {Ending, Limits, Outcome} from '../text/marking/outcome.ts';

const KEPT_ERRORS = 2048;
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

/** Ctrl+C does not reach that group, so however this process ends, it must take the group along. */
export function stopProgramsOnExit(): void {
	process.on('exit', () => signalGroup('SIGKILL'));
	for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGQUIT'] as const) {
		process.once(signal, () => {
			signalGroup('SIGKILL');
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
	return file;
}

/** One run must end before the next begins. A run that cannot start throws `spawn`'s error. */
export class Program {
	readonly #command: readonly string[];
	readonly #seconds: number;
	/** A copy is much quicker to read than `process.env`. */
	readonly #env = {...process.env};
	/** The longest that it has taken to print anything. */
	#slowestMs = 0;
	#waits = GRACE.waits;

	constructor(command: readonly string[], seconds: number) {
		this.#command = command;
		this.#seconds = seconds;
	}

	readonly run = async (input: string, limits: Limits): Promise<Outcome> => {
		const stdin = fileOf(input);
		try {
			const outcome = await this.#runOn(stdin, limits);
			const unread = readSync(stdin, Buffer.allocUnsafe(input.length), 0, input.length, null);
			return {...outcome, hasRead: unread < input.length};
		} finally {
			closeSync(stdin);
		}
	};

	async #runOn(stdin: number, {bytes, isHurried}: Limits) {
		const [name, ...args] = this.#command;
		const began = performance.now();
		const child = spawn(name!, args, {
			stdio: [stdin, 'pipe', 'pipe'],
			detached: HAS_GROUPS,
			env: this.#env,
		});
		if (child.pid === undefined) await once(child, 'spawn');
		leader = child.pid;
		const [stdout, stderr] = [child.stdout!, child.stderr!];
		const tenTimesUsual = Math.ceil(2 + this.#slowestMs / 10) / 10;
		const seconds = Math.min(this.#seconds, isHurried ? tenTimesUsual : Infinity);

		let cutShort: Ending | undefined;
		const stop = (ending: Ending) => {
			cutShort ??= ending;
			signalGroup('SIGKILL');
		};
		const chunks: Buffer[] = [];
		let errors = '';
		const hasRoom = (chunk: Buffer) => {
			const had = bytes >= 0;
			if ((bytes -= chunk.length) < 0) stop({kind: 'flood'});
			return had;
		};
		stdout.once(
			'data',
			() => (this.#slowestMs = Math.max(this.#slowestMs, performance.now() - began)),
		);
		stdout.on('data', (chunk: Buffer) => hasRoom(chunk) && chunks.push(chunk));
		stderr.on('data', (chunk: Buffer) => {
			if (hasRoom(chunk)) errors = (errors + chunk.toString()).slice(-KEPT_ERRORS);
		});
		const closed = once(child, 'close');
		const timer = setTimeout(stop, seconds * 1000, {
			kind: 'hang',
			seconds: isHurried ? undefined : seconds,
		});
		const [code, signal] = (await once(child, 'exit')) as [number | null, string | null];
		clearTimeout(timer);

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
		return {output: Buffer.concat(chunks).toString().replaceAll('\r\n', '\n'), errors, ending};
	}
}
