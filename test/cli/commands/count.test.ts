import {constants} from 'node:os';
import {spawn} from '@lydell/node-pty';
import {describe, expect, onTestFinished, test} from 'vitest';
import {SOLUTIONS} from '../../support/known.ts';
import {CLI, call} from '../../support/run.ts';
import {sweep} from '../../support/sweep.ts';

const count = flags => call(['count', ...flags.split(' ').filter(Boolean)]);

test.each([
	['', '92'],
	['-n 1', '1'],
	['-n 3', '0'],
	['-n 12 --unique', '1787'],
	['-n 16 --threads 2', '14772512'],
	['-n 15 --threads 99999999999999999999', '2279184'],
	['--json', '{"size":8,"solutions":92}'],
	['--unique --json', '{"size":8,"solutions":92,"unique":12}'],
	['--shard 1/1 --json', '{"size":8,"solutions":92,"shard":{"index":1,"count":1}}'],
])('count %s', async (flags, output) => {
	expect(await count(flags)).toEqual({status: 0, stdout: `${output}\n`, stderr: ''});
});

test('shards add up, and draw no progress into a pipe', async () => {
	const size = sweep({quick: 15, slow: 17});
	const parts = [
		await count(`-n ${size} --threads 1 --shard 1/2`),
		await count(`-n ${size} --threads 2 --shard 2/2`),
	];
	expect(Number(parts[0].stdout) + Number(parts[1].stdout)).toBe(SOLUTIONS[size]);
	expect(parts.map(part => part.stderr)).toEqual(['', '']);
});

test.each([
	['-n 25', '--size must be a whole number from 1 to 24, not "25".'],
	['--threads 0', '--threads must be a whole number from 1 up, not "0".'],
	['--unique --shard 1/2', '--unique needs the whole count: leave out either --unique or --shard.'],
	...['3', '0/4', '5/4', '1/0', '1/2/3', 'a/b', '1.5/3', '1/99999999999999999999'].map(shard => [
		`--shard ${shard}`,
		`--shard must be I/K with I from 1 to K, such as 3/100, not "${shard}".`,
	]),
])('refuses %s', async (flags, sentence) => {
	expect(await count(flags)).toEqual({status: 2, stdout: '', stderr: `${sentence}\n`});
});

// Windows rewrites a pseudo-terminal's output, and has no signals to die of.
describe.skipIf(process.platform === 'win32')('on a terminal', () => {
	/** Runs to the end, pressing Ctrl+C once the output matches `interruptAt`. */
	function inTerminal(size, interruptAt?) {
		const terminal = spawn(process.execPath, [CLI, 'count', '-n', size], {name: 'xterm-256color'});
		let output = '';
		let ended = false;
		onTestFinished(() => {
			if (!ended) terminal.kill('SIGKILL');
		});
		terminal.onData(data => {
			output += data;
			if (!interruptAt?.test(output)) return;
			interruptAt = undefined;
			terminal.write('\u0003');
		});
		return new Promise(resolve =>
			terminal.onExit(({signal}) => {
				ended = true;
				resolve({signal, output});
			}),
		);
	}

	test('a quick count prints only its number', async () => {
		expect((await inTerminal('8')).output).toBe('92\r\n');
	});

	test('a long one shows the time left, until Ctrl+C erases the bar and stops it', async () => {
		const {signal, output} = await inTerminal('22', /░ +\d+\.\d% {2}\d.* left/);
		expect(signal).toBe(constants.signals.SIGINT);
		expect(output.endsWith('\r\u001B[K')).toBe(true);
	});
});
