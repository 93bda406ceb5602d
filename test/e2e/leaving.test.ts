import {spawnSync} from 'node:child_process';
import {existsSync, readFileSync} from 'node:fs';
import path from 'node:path';
import {describe, expect, test, vi} from 'vitest';
import {folder, start} from '../support/play.ts';
import {run} from '../support/run.ts';
import {CLI, KEYS} from '../support/terminal.js';

const PROMPT = 'ready>';
const NODE = `"${process.execPath}"`;
/** Makes the program throw from outside any handler of its own. */
const FAULT = `--import 'data:text/javascript,process.on("SIGUSR2",()=>{throw Error("boom")})'`;

async function inShell(line) {
	const shell = await start(
		[],
		{command: ['bash', '--norc', '--noprofile', '--noediting'], env: {PS1: PROMPT}, rows: 40},
		PROMPT,
	);
	await shell.press(`${line}\r`, '? help');
	return shell;
}

const childOf = ({process: {pid}}) =>
	Number(spawnSync('pgrep', ['-P', String(pid)], {encoding: 'utf8'}).stdout);

/** The game itself, however many programs stand between it and the shell. */
function positionIn(shell) {
	const pid = childOf(shell);
	return pid ? positionIn({process: {pid}}) : shell.process.pid;
}

const stateOf = pid =>
	spawnSync('ps', ['-o', 'stat=', '-p', String(pid)], {encoding: 'utf8'}).stdout.trim();
const isAlive = pid => /^[^Z]/.test(stateOf(pid));
const isStopped = pid => stateOf(pid).startsWith('T');

/** Checks the terminal's modes and line settings, and gives the exit code of the last command. */
async function expectRestored(shell) {
	await shell.until(text => text.trimEnd().endsWith(PROMPT));
	const {modes, buffer} = shell.emulator;
	expect(buffer.active.type).toBe('normal');
	expect(modes).toMatchObject({
		mouseTrackingMode: 'none',
		bracketedPasteMode: false,
		wraparoundMode: true,
	});
	expect(shell.output.lastIndexOf('\x1b[?25h')).toBeGreaterThan(
		shell.output.lastIndexOf('\x1b[?25l'),
	);
	const text = await shell.press('echo code $?; stty -a; echo end $((1+1))\r', 'end 2');
	expect(text).toMatch(/\sicanon\s[^]*\secho\s/);
	return Number(/code (\d+)/.exec(text)[1]);
}

describe.skipIf(process.platform === 'win32')('in a shell', () => {
	test.each([
		['q', 0, shell => shell.send('q')],
		['Ctrl+C', 0, shell => shell.send(KEYS.ctrlC)],
		['SIGTERM', 143, shell => process.kill(childOf(shell), 'SIGTERM')],
		['SIGQUIT', 131, shell => process.kill(childOf(shell), 'SIGQUIT')],
		['SIGALRM', 142, shell => process.kill(childOf(shell), 'SIGALRM')],
		['an internal error', 70, shell => process.kill(childOf(shell), 'SIGUSR2')],
	])('the terminal is restored after %s', async (_, code, leave) => {
		const shell = await inShell(`${NODE} ${FAULT} "${CLI}" queens -n 14 --watch`);
		await shell.press('G', 'Running to the end');
		leave(shell);
		expect(await expectRestored(shell)).toBe(code);
		expect(/internal error\.\s+Error: boom\s+at /.test(shell.output)).toBe(code === 70);
	});

	test.each([`${NODE} "${CLI}"`, 'npm start --silent --'])(
		'Ctrl+Z suspends %s, and fg redraws it',
		async command => {
			const shell = await inShell(`${command} knight --moves "D5 C3"`);
			const before = await shell.until(/Goal: 30\s/);
			await shell.press(KEYS.ctrlZ, 'Stopped');
			await expectRestored(shell);
			expect(await shell.press('fg\r', '? help')).toBe(before);
			await shell.press('u', 'Squares: 0');
			shell.send('q');
			await shell.until('To open this position again');
		},
	);

	test.each([
		['the game', `${NODE} "${CLI}"`, 1],
		['npm and the game', 'npm start --silent --', -1],
	])('SIGTSTP to %s restores the terminal, and fg takes it again', async (_, command, sign) => {
		const shell = await inShell(`${command} knight`);
		const reset = shell.until(() => shell.emulator.buffer.active.type === 'normal');
		process.kill(sign * childOf(shell), 'SIGTSTP');
		await reset;
		await vi.waitUntil(() => isStopped(positionIn(shell)), {timeout: 60_000});
		shell.send('\r');
		await expectRestored(shell);
		await shell.press('fg\r', '? help');
		await shell.press('4', '4×4');
	});

	test('after SIGSTOP, fg takes the keyboard back and redraws', async () => {
		const shell = await inShell(`${NODE} "${CLI}" knight`);
		process.kill(childOf(shell), 'SIGSTOP');
		await shell.until('Stopped');
		await shell.press('fg\r', text => text.includes('? help') && !text.includes('Stopped'));
		await shell.press('4', '4×4');
	});

	test('a window resized during a suspension is drawn at its new size', async () => {
		const shell = await inShell(`${NODE} "${CLI}" knight`);
		await shell.press(KEYS.ctrlZ, 'Stopped');
		shell.resize(60, 20);
		await shell.press('fg\r', '? help');
		expect([shell.find('? help').y, shell.find('6×6').x]).toEqual([19, 54]);
	});

	test.each([
		['a suspended game', 'kill %1'],
		['one sent to the background', 'bg; wait %1; kill %1'],
	])('kill ends %s', async (_, line) => {
		const shell = await inShell(`${NODE} "${CLI}" knight`);
		const pid = childOf(shell);
		await shell.press(KEYS.ctrlZ, 'Stopped');
		shell.send(`${line}\r`);
		await vi.waitUntil(() => !isAlive(pid), {timeout: 60_000});
		await expectRestored(shell);
	});

	test('a closed terminal saves the game, and exits with 129 and no complaint', async () => {
		const home = folder();
		const outcome = path.join(home, 'outcome');
		const script = `trap : HUP; "$@" 2>"$0.part"; echo $? >>"$0.part"; mv "$0.part" "$0"`;
		const command = ['sh', '-c', script, outcome, process.execPath, CLI];
		const app = await start(['knight'], {home, command});
		await app.press(':D5 C3\r', 'Squares: 2');
		app.process.destroy();
		await vi.waitUntil(() => existsSync(outcome), {timeout: 60_000});
		expect(readFileSync(outcome, 'utf8')).toBe('129\n');
		expect((await start(['knight'], {home})).text).toContain('D5 → C3');
	});

	test('a closed terminal ends the process, workers and all', async () => {
		const shell = await inShell(`${NODE} "${CLI}" queens -n 22 --watch`);
		await shell.press('G', 'Running to the end');
		const pid = childOf(shell);
		expect(isAlive(pid)).toBe(true);
		shell.process.destroy();
		await vi.waitUntil(() => !isAlive(pid), {timeout: 60_000});
	});
});

test.each([
	[['--help'], {}, 0, 'Examples'],
	[['--version'], {}, 0, /\d+\.\d+/],
	[['knight', '-n', '27'], {}, 2, 'from 1 to 26'],
	[['knight', '--moves', 'B1 C3 A2'], {}, 2, 'A2 would turn back'],
	[['queens', '--place', 'J0'], {}, 2, 'J0 is off the 8×8 board'],
	[['queens', '-n', '3', '--puzzle', '1'], {}, 2, 'sizes 4 to 14'],
	[['queens', '--puzzle', '$(x)'], {}, 2, '--puzzle must be'],
	[['--theme', 'pink'], {}, 2, 'dark, light, high-contrast or terminal'],
	[[], {TERM: 'dumb'}, 2, 'use a line command'],
])('%j with %j never touches the terminal', async (args, env, code, words) => {
	const app = await start(args, {env, columns: 200, rows: 60}, words);
	expect(await app.exited).toBe(code);
	expect(app.output).not.toContain('\x1b');
});

test('without an alternate screen, the farewell stands alone', async () => {
	const app = await start(['knight']);
	app.send('q');
	await app.exited;
	app.emulator.reset();
	const withoutIt = app.output.replaceAll('[?1049', '[?9999');
	await new Promise(resolve => app.emulator.write(withoutIt, resolve));
	expect(app.text).toMatch(/^ +A +B[^]*To open this position again/);
	expect(app.text).not.toContain('? help');
});

test('NO_COLOR with FORCE_COLOR draws no warning from Node', async () => {
	const app = await start(['knight'], {env: {NO_COLOR: '1', FORCE_COLOR: '1'}});
	app.send('\rq');
	await app.exited;
	expect(app.output).not.toContain('Warning');
});

test('without a terminal it says so in one sentence', () => {
	expect(run([])).toEqual({
		status: 2,
		stdout: '',
		stderr: expect.stringMatching(/^The full screen needs a terminal.*\n$/),
	});
});
