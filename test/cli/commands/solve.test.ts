import {once} from 'node:events';
import {text} from 'node:stream/consumers';
import {describe, expect, onTestFinished, test} from 'vitest';
import {naiveSolutions} from '../../support/naive.ts';
import {call} from '../../support/run.ts';
import {start, untilOutput} from '../../support/start.ts';
import {KEYS, TerminalSession} from '../../support/terminal.js';

const solve = line => call(['solve', ...line.split(' ')]);

test.each([
	[
		'-n 4',
		'0  1  0  0\n0  0  0  1\n1  0  0  0\n0  0  1  0\n\n0  0  1  0\n1  0  0  0\n0  0  0  1\n0  1  0  0\n',
	],
	['-n 4 --format list', '1 3 0 2\n2 0 3 1\n'],
	['-n 4 --format json', '[1,3,0,2]\n[2,0,3,1]\n'],
	['-n 4 --format list --place b3', '2 0 3 1\n'],
	['-n 4 --format list --unique', '1 3 0 2\n'],
	['-n 4 --format list --unique --place C0', '2 0 3 1\n'],
	['-n 4 --format list --limit 9', '1 3 0 2\n2 0 3 1\n'],
	['-n 4 --format list --limit 99999999999999999999', '1 3 0 2\n2 0 3 1\n'],
	['--format list --limit 1', '0 4 7 5 2 6 1 3\n'],
	['-n 1 --one', '1\n'],
	['-n 6 --one --format json', '[1,3,5,0,2,4]\n'],
])('solve %s', async (line, stdout) => {
	expect(await solve(line)).toEqual({status: 0, stdout, stderr: ''});
});

test.each([
	['list', columns => columns.join(' ')],
	['json', JSON.stringify],
])('--format %s writes columns of one and two digits, batch after batch', async (format, write) => {
	const lines = naiveSolutions(11).map(columns => `${write(columns)}\n`);
	expect((await solve(`-n 11 --format ${format}`)).stdout).toBe(lines.join(''));
});

test('the order, the limit and the empty lines hold from one batch to the next', async () => {
	const boards = (await solve('-n 11 --limit 500')).stdout.trimEnd().split('\n\n');
	const columns = boards.map(board => board.split('\n').map(row => row.indexOf('1') / 3));
	expect(columns).toEqual(naiveSolutions(11).slice(0, 500));
});

test.each([
	['-n 3', 'There is no solution on the 3×3 board.'],
	['-n 2 --one', 'There is no solution on the 2×2 board.'],
	['-n 4 --place A0', 'There is no solution on the 4×4 board that holds A0.'],
	['--place A0,C2', 'There is no solution: A0 attacks C2 on a diagonal.'],
	[
		'--place A0,C2,A5',
		'There is no solution: A0 attacks C2 on a diagonal, and A0 attacks A5 on a column.',
	],
])('solve %s is a negative answer', async (line, sentence) => {
	expect(await solve(line)).toEqual({status: 1, stdout: '', stderr: `${sentence}\n`});
});

test.each([
	['-n 0', 'from 1 to 32'],
	['-n 33', 'add --one'],
	['-n 1000001 --one --format list', 'from 1 to 1,000,000'],
	['-n 1001 --one', 'add --format list'],
	['--one --limit 2', 'cannot take --limit'],
	['--one --unique', 'cannot take --unique'],
	['--one --place A0', 'use --limit 1'],
	['--limit 0', 'from 1 up'],
	['--format xml', 'matrix, list or json'],
	['--place I0', 'off the 8×8 board'],
])('solve %s is bad usage', async (line, cause) => {
	expect(await solve(line)).toEqual({
		status: 2,
		stdout: '',
		stderr: expect.stringContaining(cause),
	});
});

test('a closed pipe ends an endless listing quietly', async () => {
	const child = start(['solve', '-n', '24']);
	const stderr = text(child.stderr);
	await untilOutput(child, '\n');
	child.stdout.destroy();
	expect(await once(child, 'exit')).toEqual([0, null]);
	expect(await stderr).toBe('');
});

test('a slow listing shows its first solution, and Ctrl+C ends it', async () => {
	const child = start(['solve', '-n', '31', '--format', 'list']);
	await untilOutput(child, '\n');
	child.kill('SIGINT');
	expect(await once(child, 'exit')).toEqual([null, 'SIGINT']);
});

// Windows rewrites a pseudo-terminal's output, and has no signals to die of.
describe.skipIf(process.platform === 'win32')('on a terminal', () => {
	function inTerminal(line) {
		const terminal = new TerminalSession(['solve', ...line.split(' ')], {columns: 100});
		onTestFinished(() => terminal.close());
		return terminal;
	}

	test('a silent search shows that it is working, and Ctrl+C leaves no trace of that', async () => {
		const terminal = inTerminal('-n 32 --place D0,A1,I2,B3,F4,C5,K6,H7,E8');
		await terminal.until(/^Still searching: \d+ s\n/);
		terminal.send(KEYS.ctrlC);
		expect(await terminal.exited).toBe(130);
		expect(terminal.text.trim()).toBe('');
	});

	test('the line makes way for a solution', async () => {
		const terminal = inTerminal('-n 32 --limit 1 --format list');
		// Time passes for a stopped process, so the search is a silent one on the fastest machine too.
		const stall = setInterval(() => terminal.process.kill('SIGSTOP'), 50);
		const resume = setInterval(() => terminal.process.kill('SIGCONT'), 200);
		await terminal.until('Still searching').finally(() => [stall, resume].forEach(clearInterval));
		terminal.process.kill('SIGCONT');
		expect(await terminal.exited).toBe(0);
		expect(terminal.text.trim()).toMatch(/^0 2 4 1 3( \d+){27}$/);
	});

	test('Ctrl+C ends a listing that never pauses', async () => {
		const terminal = inTerminal('-n 20 --format list');
		await terminal.until(/\d/);
		terminal.send(KEYS.ctrlC);
		expect(await terminal.exited).toBe(130);
	});
});
