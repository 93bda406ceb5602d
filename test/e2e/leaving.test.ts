import {spawnSync} from 'node:child_process';
import {describe, expect, test, vi} from 'vitest';
import {start} from '../support/play.ts';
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

function isAlive(pid) {
	const {stdout} = spawnSync('ps', ['-o', 'stat=', '-p', String(pid)], {encoding: 'utf8'});
	return /^\s*[^Z\s]/.test(stdout);
}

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
		['an internal error', 70, shell => process.kill(childOf(shell), 'SIGUSR2')],
	])('the terminal is restored after %s', async (_, code, leave) => {
		const shell = await inShell(`${NODE} ${FAULT} "${CLI}" queens -n 14 --watch`);
		await shell.press('G', 'Running to the end');
		leave(shell);
		expect(await expectRestored(shell)).toBe(code);
		expect(shell.output.includes('internal error: boom')).toBe(code === 70);
	});

	test.each([`${NODE} "${CLI}"`, 'npm start --silent --'])(
		'Ctrl+Z suspends %s, and fg redraws it',
		async command => {
			const shell = await inShell(`${command} knight --moves "D5 C3"`);
			const before = await shell.until('Best possible');
			await shell.press(KEYS.ctrlZ, 'Stopped');
			await expectRestored(shell);
			expect(await shell.press('fg\r', '? help')).toBe(before);
			await shell.press('u', 'Steps: 0');
			shell.send('q');
			await shell.until('To open this position again');
		},
	);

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
	[['--theme', 'pink'], {}, 2, 'dark, light or high-contrast'],
	[[], {TERM: 'dumb'}, 2, 'use a line command'],
])('%j with %j never touches the terminal', async (args, env, code, words) => {
	const app = await start(args, {env, columns: 200, rows: 60}, words);
	expect(await app.exited).toBe(code);
	expect(app.output).not.toContain('\x1b');
});

test('without a terminal it says so in one sentence', () => {
	expect(run([])).toEqual({
		status: 2,
		stdout: '',
		stderr: expect.stringMatching(/^The full screen needs a terminal.*\n$/),
	});
});
