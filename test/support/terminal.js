/** The built program in a real pseudo-terminal, with a terminal emulator to read its screen. */
import {mkdtempSync, rmSync} from 'node:fs';
import {tmpdir} from 'node:os';
import path from 'node:path';
import {fileURLToPath} from 'node:url';
import pty from '@lydell/node-pty';
import xterm from '@xterm/headless';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));
export const CLI = path.join(ROOT, 'dist/cli.cjs');

export const KEYS = {
	up: '\x1b[A',
	down: '\x1b[B',
	right: '\x1b[C',
	left: '\x1b[D',
	enter: '\r',
	escape: '\x1b',
	pageUp: '\x1b[5~',
	pageDown: '\x1b[6~',
	ctrlC: '\x03',
	ctrlZ: '\x1a',
};

const PATIENCE_MS = 60_000;
/** What the machine's own settings must not decide. */
const UNSET = ['CI', 'NO_COLOR', 'FORCE_COLOR', 'LC_ALL', 'LC_CTYPE', 'INK_SCREEN_READER'];

export const temporaryFolder = () => mkdtempSync(path.join(tmpdir(), 'queens-knight-'));

function environment(home, overrides) {
	const inherited = Object.entries(process.env).filter(([name]) => !UNSET.includes(name));
	return {
		...Object.fromEntries(inherited),
		...{HOME: home, XDG_DATA_HOME: home, LOCALAPPDATA: home},
		...{TERM: 'xterm-256color', COLORTERM: 'truecolor', LANG: 'C.UTF-8'},
		...overrides,
	};
}

export class TerminalSession {
	/** Everything that the program has written. */
	output = '';
	#ownHome;
	#waiters = new Set();
	#hasExited = false;

	/** `command` replaces the built program; `home` is where games are saved, or else a new folder. */
	constructor(
		args,
		{columns = 80, rows = 24, env = {}, home, command = [process.execPath, CLI]} = {},
	) {
		this.#ownHome = home ? undefined : temporaryFolder();
		this.emulator = new xterm.Terminal({
			cols: columns,
			rows,
			allowProposedApi: true,
			logLevel: 'off',
		});
		const options = {cols: columns, rows, cwd: ROOT, env: environment(home ?? this.#ownHome, env)};
		this.startedAt = performance.now();
		this.process = pty.spawn(command[0], [...command.slice(1), ...args], {
			...options,
			name: options.env.TERM,
		});
		this.process.onData(data => {
			this.output += data;
			this.emulator.write(data, () => this.#check());
		});
		this.exited = new Promise(resolve => {
			this.process.onExit(({exitCode, signal}) => {
				this.#hasExited = true;
				this.emulator.write('', () => resolve(signal ? 128 + signal : exitCode));
			});
		});
	}

	get lines() {
		const {active} = this.emulator.buffer;
		return Array.from({length: this.emulator.rows}, (_, y) =>
			active
				.getLine(active.baseY + y)
				.translateToString(true)
				.trimEnd(),
		);
	}

	get text() {
		return this.lines.join('\n');
	}

	cell(x, y) {
		const {active} = this.emulator.buffer;
		return active.getLine(active.baseY + y).getCell(x);
	}

	/** Where a text first stands on the screen. */
	find(text) {
		const y = this.lines.findIndex(line => line.includes(text));
		if (y < 0) throw new Error(`"${text}" is not on the screen:\n${this.text}`);
		return {x: this.lines[y].indexOf(text), y};
	}

	send(keys) {
		this.process.write(keys);
	}

	click({x, y}) {
		this.send(`\x1b[<0;${x + 1};${y + 1}M\x1b[<0;${x + 1};${y + 1}m`);
	}

	resize(columns, rows) {
		this.emulator.resize(columns, rows);
		this.process.resize(columns, rows);
	}

	/** Waits until a whole frame shows a text, matches a pattern or passes a test, and gives its text. */
	until(wanted) {
		const test =
			typeof wanted === 'string'
				? text => text.includes(wanted)
				: wanted.test
					? text => wanted.test(text)
					: wanted;
		return new Promise((resolve, reject) => {
			const timer = setTimeout(
				() => reject(new Error(`The screen never showed ${wanted}:\n${this.text}`)),
				PATIENCE_MS,
			);
			const waiter = () => {
				if (this.emulator.modes.synchronizedOutputMode || !test(this.text)) return;
				clearTimeout(timer);
				this.#waiters.delete(waiter);
				resolve(this.text);
			};
			this.#waiters.add(waiter);
			waiter();
		});
	}

	/** Sends keys, and waits for what they should bring about. */
	press(keys, wanted) {
		this.send(keys);
		return this.until(wanted);
	}

	async close() {
		if (!this.#hasExited) this.process.kill('SIGKILL');
		await this.exited;
		if (this.#ownHome) rmSync(this.#ownHome, {recursive: true, force: true});
	}

	#check() {
		for (const waiter of this.#waiters) waiter();
	}
}
