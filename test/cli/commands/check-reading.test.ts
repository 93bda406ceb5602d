import {mkdtempSync, rmSync, writeFileSync} from 'node:fs';
import {tmpdir} from 'node:os';
import {join} from 'node:path';
import {describe, expect, test} from 'vitest';
import {isFirstOfItsFamily} from '../../../source/engine/queens/symmetry.ts';
import {naiveSolutions} from '../../support/naive.ts';
import {call} from '../../support/run.ts';
import {TerminalSession} from '../../support/terminal.js';

const check = (flags, input) => call(['check', ...flags.split(' ').filter(Boolean)], input);
const BOTH = '1 3 0 2\n2 0 3 1\n';
const EXACT = '4×4: 2 right, 0 wrong, 0 repeated, 0 missing\n';
const GRID = '0 1 0 0\n0 0 0 1\n1 0 0 0\n0 0 1 0\n';
const totals = (right, wrong, repeated = 0) =>
	`4×4: ${right} right, ${wrong} wrong, ${repeated} repeated, ${2 - right} missing\n`;
/** All 256 lists of four columns, counted from `base`. */
const everyList = base =>
	Array.from({length: 256}, (_, n) =>
		[6, 4, 2, 0].map(shift => ((n >> shift) & 3) + base).join(' '),
	).join('\n');
const subscripts = (...columns) => columns.map((col, row) => `x[${row + 1}] = ${col}\n`).join('');

test.each([
	['{0: 1, 1: 3, 2: 0, 3: 2}\n{0: 2, 1: 0, 2: 3, 3: 1}\n{0: 2, 1: 0, 2: 3, 3: 9}', 3],
	['Solution 1:\n3142\nSolution 2:\n2413\nSolution 3:\n2410', 6],
	[`One\n${subscripts(2, 4, 1, 3)}Two\n${subscripts(3, 1, 4, 2)}Three\n${subscripts(2, 4, 1)}`, 12],
])('--all gives the totals of %j, and then refuses line %i', async (input, line) => {
	const stderr = expect.stringMatching(new RegExp(`^Line ${line}: .*\\.\n$`));
	expect(await check('--all', input)).toEqual({status: 2, stdout: EXACT, stderr});
	expect(JSON.parse((await check('--all --json', input)).stdout)).toMatchObject({
		right: 2,
		exact: false,
	});
});

test.each([
	['', '[(0,2),(1,0),(2,3),(3,-1)]', 2, '', '"-1" is no row'],
	['--all', 'Solution 1:\n2410\nSolution 2:\n3142\nSolution 3:\n2413', 2, '', 'Line 2: "2410"'],
	['', 'output: 4\n1\n3\n2', 2, '', '--size'],
	['-n 4', 'output: 4\n1\n3\n2', 1, '0\n', 'attacks'],
	['', '1 2 2 4 3 1 4 3', 1, '0\n', 'add --size 4'],
	['-n 4', '1 2 2 4 3 1 4 3', 0, '1\n', ''],
	['-n 4', '1 2 2 4 3 1 3 3', 1, '0\n', '8×8, but the size is 4'],
	['', '1q11\n111q\nq111\n11q1', 0, '1\n', ''],
	['', `${BOTH}${'----\n'.repeat(4)}`, 0, '1\n1\n', ''],
	['', `${'----\n'.repeat(4)}${BOTH}`, 0, '1\n1\n', ''],
	['--all -n 4', `${BOTH}first:\n1\nsecond:\n0`, 0, EXACT, ''],
	['--all', `${BOTH}first:\n1\nsecond:\n0`, 1, expect.stringContaining('1×1'), '--size'],
	['--all -n 4', '2\n4\n1\n3\n3\n1\n4\n2\n', 0, EXACT, ''],
	['--all -n 4', 'n = 4\n2\n4\n1\n3\n\n3\n1\n4\n2\n\n2\n', 0, EXACT, ''],
	['-n 4', '2\n4\n1\n3\n\n3\n1\nNone\n2\n', 2, '1\n', 'damaged'],
	['-n 5', '2\n4\n1\n3\n', 2, '', 'no list of 5'],
	['-n 1,4', `1\n\n${BOTH}`, 0, '1\n1\n1\n', ''],
	['-n 4', `${BOTH}0 1 2 3 4`, 1, '1\n1\n0\n', 'Line 3'],
	['-n 100', BOTH, 1, '0\n0\n', 'Line 2: this board is 4×4, but the size is 100.'],
	['-n 6', '2 4 1 3 5\n2 4 6 1 3 5', 1, '0\n1\n', '5×5, but the size is 6.'],
	['-n 5,8', GRID, 1, '0\n', '4×4, but the size is 5 or 8.'],
	['-n 5', 'a2 b4 c1 d3', 1, '0\n', '4×4, but the size is 5.'],
	['--all -n 4', `${BOTH}2 4 1 3 5`, 1, totals(2, 1), '5×5, but the size is 4.'],
	['--all -n 4', `${BOTH}${'2 '.repeat(15)}`, 1, totals(2, 1), '15×15, but the size is 4.'],
	['-n 4', '1303', 1, '0\n', 'attacks'],

	['--all -n 4', `0 0 1 1\n0 0 3 1\n${BOTH}`, 1, totals(2, 2), 'Line 1: A0 attacks A1'],
	['--all -n 4', `${BOTH}1 0 1 0`, 1, totals(2, 1), 'Line 3'],
	['--all -n 4', `[[1, 1, 0, 0], [1, 3, 0, 2], [2, 0, 3, 1]]`, 1, totals(2, 1), 'attacks'],
	['--all -n 4', everyList(0), 1, totals(2, 254), '249 more boards'],
	['--all -n 4', everyList(1), 1, totals(2, 254), '249 more boards'],
	['-n 4', '0 1 0 0\n0 0 3 1\n1 0 0 0\n0 0 1 0', 2, '', 'damaged by a stray 3'],
	['-n 4', '0 1 0 0\n0 0 0 1', 2, '', 'cut off'],
	['-n 4', `2 0 3 1\n${GRID.replaceAll('\n', '\n-------\n')}`, 0, '1\n1\n', ''],

	['-n 4', GRID.replaceAll('\n', ' '), 0, '1\n', ''],
	['-n 4', `[${GRID.trim().split(/\s/)}]`, 0, '1\n', ''],
	['-n 4', '.Q.....QQ.....Q.\n----------------\nQ....Q....Q....Q', 1, '1\n0\n', 'Line 3'],
	['-n 4', '+---+---+---+---\noxoooooxxoooooxo\n................', 0, '1\n', ''],
	['', GRID.replaceAll('\n', ' '), 2, '', 'add --size 4 if each line is a whole board'],

	['--all -n 4', '0 0 0 0\n'.repeat(8), 1, totals(0, 0), '2 boards were empty'],

	['--all', `${GRID}Columns: 2 4 1 3\nB0 D1 A2 C3\n2 0 3 1`, 0, EXACT, ''],
	['--all', `${BOTH}2Q1/Q3/3Q/1Q2`, 0, EXACT, ''],
	['--all', `2 0 3 1\n${GRID}1 3 0 2\n${GRID}1 3 0 2`, 1, totals(2, 0, 1), 'repeats'],
	['--all', `${BOTH}${GRID}`, 1, totals(2, 0, 1), 'repeats the solution on line 1'],

	[
		'',
		"[\n[\n'.Q..', '...Q',\n'Q...', '..Q.'\n],\n... 1 more item\n]",
		2,
		'1\n',
		'console.log cut',
	],
	['', '[\n[ 1, 3, 0, 2 ], [ 2, 0, 3, 1 ],\n... 252 more items\n]', 2, '1\n1\n', 'console.log cut'],
	['', '[\n1, 3, 5, 7,\n... 20 more items\n]', 2, '', 'console.log cut'],
])('check %s, given %j, exits %i', async (flags, input, status, stdout, cause) => {
	const stderr = cause && expect.stringContaining(cause);
	expect(await check(flags, input)).toEqual({status, stdout, stderr});
});

describe('a pattern in what is missing', () => {
	const all = [...naiveSolutions(8)];
	test.each([
		['Only the first solution was printed', all.slice(0, 1)],
		['Only the first 10 solutions were printed', all.slice(0, 10)],
		['Only one solution was printed', all.slice(5, 6)],
		['None has a queen in the last column of the first row', all.filter(([col]) => col < 7)],
		['None has a queen in the first column of the last row', all.filter(cols => cols[7] > 0)],
		['None has a queen on E0, F0, G0 or H0', all.filter(([col]) => col < 4)],
		['None has a queen in the last column.', all.slice(0, 2).map(cols => cols.map(c => c % 7))],
		[
			'Every missing solution is a rotation',
			all.filter(cols => isFirstOfItsFamily(cols, [])).with(0, all.at(-1)),
		],
	])('%s', async (note, boards) => {
		const {status, stderr} = await check('--all', boards.map(cols => cols.join(' ')).join('\n'));
		expect([status, stderr]).toEqual([1, expect.stringContaining(note)]);
	});

	test('is not made up', async () => {
		const {stderr} = await check('--all', all.toSpliced(40, 1).join('\n'));
		expect(stderr).toBe(`The first missing solution is ${all[40].join(' ')}.\n`);
	});
});

describe('what was read', () => {
	const INPUT = 'Mine:\n[1, 3, 0, 2] (0.1 s)\n\nQ\nDone \u001B]0;x\n';

	test.each(['--explain', '--explain --all'])('is shown by %s, on stderr alone', async flags => {
		const {stdout, stderr} = await check(flags, INPUT);
		expect(stdout).toBe((await check(flags.replace('--explain', ''), INPUT)).stdout);
		expect(stderr.split('\n').filter(line => !line.includes('solution'))).toEqual([
			'Line 1: passed over "Mine:".',
			'Line 2: read a list of columns as 4×4, with 4 queens:',
			'   A  B  C  D',
			'0  .  Q  .  .',
			'1  .  .  .  Q',
			'2  Q  .  .  .',
			'3  .  .  Q  .',
			'Line 4: read a grid as 1×1, with 1 queen:',
			'   A',
			'0  Q',
			'Line 5: passed over "Done ]0;x".',
			'Read 1 board of 1×1 and 1 of 4×4, as lists of columns and grids; passed over 2 lines.',
			'',
		]);
	});

	test.each([
		[[], '', 0],
		[['--all'], '', 0],
		[['--all'], '0 1 x 0\n', 2],
	])('ends the output of %j on a terminal', async (flags, damage, code) => {
		const folder = mkdtempSync(join(tmpdir(), 'queens-check-'));
		const grids = (await call(['solve', '-n', '8'])).stdout.trim().split('\n\n');
		const file = join(folder, 'output.txt');
		writeFileSync(file, `${grids.map(grid => `Solution:\n${grid}\n`).join('')}Done\n${damage}`);
		const session = new TerminalSession(['check', ...flags, file]);
		expect(await session.exited).toBe(code);
		expect(session.text.trim().split('\n').at(-1)).toBe(
			'Read 92 boards of 8×8, as grids; passed over 93 lines.',
		);
		await session.close();
		rmSync(folder, {recursive: true});
	});
});
