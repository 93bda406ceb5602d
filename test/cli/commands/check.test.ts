import {once} from 'node:events';
import {mkdtempSync, rmSync, writeFileSync} from 'node:fs';
import {tmpdir} from 'node:os';
import {join} from 'node:path';
import {text} from 'node:stream/consumers';
import {setTimeout} from 'node:timers/promises';
import {afterAll, describe, expect, test} from 'vitest';
import {constructSolution} from '../../../source/engine/queens/construct.ts';
import {call} from '../../support/run.ts';
import {start, untilOutput} from '../../support/start.ts';

const folder = mkdtempSync(join(tmpdir(), 'queens-check-'));
afterAll(() => rmSync(folder, {recursive: true}));

const solved = async line => (await call(['solve', ...line.split(' ')])).stdout;
const GRID = '.♛..\r\n...♛\r\n♛...\r\n..♛.\r\n';
const MIXED = 'Mine:\n1 3 0 2\n0 3 2 1\n\n.Q..\n...Q\nQ...\n....\n';

test('each board gets a verdict, and each failure a reason', async () => {
	expect(await call(['check'], MIXED)).toEqual({
		status: 1,
		stdout: '1\n0\n0\n',
		stderr: 'Line 3: A0 attacks C2 on a diagonal.\nLine 5: 3 queens, 4 needed.\n',
	});
});

describe('with nobody reading its output', () => {
	const checkUnread = (...flags) => {
		const child = start(['check', ...flags]);
		child.stdout.destroy();
		return child;
	};

	test.each([
		['1 3 0 2\n2 0 3 1\n', 0],
		['1 3 0 2\n0 1 2 3\n', 1],
	])('%j still exits %i', async (input, code) => {
		for (const flags of [[], ['--all']]) {
			const child = checkUnread(...flags);
			child.stdin.end(input);
			expect(await once(child, 'exit')).toEqual([code, null]);
		}
	});

	test.each([
		['1 3 0 2\n', 141],
		['0 1 2 3\n', 1],
	])('input that starts with %j and never ends exits %i, quietly', async (input, code) => {
		const child = checkUnread();
		const stderr = text(child.stderr);
		child.stdin.write(input.repeat(2));
		expect(await once(child, 'exit')).toEqual([code, null]);
		expect(await stderr).toBe('');
	});
});

test('--json gives an object a board', async () => {
	expect(
		(await call(['check', '--json'], MIXED)).stdout.trim().split('\n').map(JSON.parse),
	).toEqual([
		{line: 2, size: 4, solution: true},
		{line: 3, size: 4, solution: false, reason: 'A0 attacks C2 on a diagonal'},
		{line: 5, size: 4, solution: false, reason: '3 queens, 4 needed'},
	]);
});

test.each([
	['UTF-8 with a BOM', Buffer.from(`\uFEFF${GRID}`)],
	['UTF-16LE', Buffer.from(`\uFEFF${GRID}`, 'utf16le')],
	['UTF-16BE', Buffer.from(`\uFEFF${GRID}`, 'utf16le').swap16()],
	['UTF-16LE without a BOM', Buffer.from(GRID.replaceAll('♛', 'Q'), 'utf16le')],
	['Windows-1252', Buffer.from(GRID.replaceAll('♛', 'Q').replaceAll('.', '·'), 'latin1')],
	[
		'UTF-8 after a title in GBK',
		Buffer.concat([Buffer.from('b7bdb0b8310a', 'hex'), Buffer.from(GRID)]),
	],
	['Latin-1', Buffer.from('Lösung\n1\u00A03\u00A00\u00A02', 'latin1')],
	['one byte', Buffer.from('0')],
])('a file in %s is read, and so is a pipe that brings a byte at a time', async (name, bytes) => {
	const file = join(folder, name);
	writeFileSync(file, bytes);
	expect(await call(['check', file])).toEqual({status: 0, stdout: '1\n', stderr: ''});

	const child = start(['check']);
	const [output, exit] = [text(child.stdout), once(child, 'exit')];
	await setTimeout(300);
	for (const byte of bytes) await setTimeout(2, child.stdin.write(Buffer.of(byte)));
	child.stdin.end();
	expect([await output, await exit]).toEqual(['1\n', [0, null]]);
});

test.each(['matrix', 'list', 'json'])(
	'all that solve writes as %s is marked exact',
	async format => {
		let text = '';
		for (const size of [1, 4, 10]) text += await solved(`-n ${size} --format ${format}`);
		expect(await call(['check', '-'], text)).toEqual({
			status: 0,
			stdout: '1\n'.repeat(727),
			stderr: '',
		});
		expect(await call(['check', '--all'], text)).toMatchObject({
			status: 0,
			stdout: expect.stringContaining('10×10: 724 right'),
		});
	},
);

test('the constructed solution passes for every size from 4 to 300', async () => {
	const lists = Array.from({length: 297}, (_, index) => constructSolution(index + 4).join(' '));
	expect(await call(['check'], lists.join('\n'))).toMatchObject({
		status: 0,
		stdout: '1\n'.repeat(297),
	});
});

test('a verdict comes as soon as its board is whole', async () => {
	const child = start(['check']);
	child.stdin.write(GRID);
	expect(await untilOutput(child, '\n')).toBe('1\n');
	child.stdin.end();
	expect(await once(child, 'exit')).toEqual([0, null]);
});

test('the boards before a fault keep their verdicts', async () => {
	expect(await call(['check'], '1 3 0 2\n\n0 1 x 0\n')).toEqual({
		status: 2,
		stdout: '1\n',
		stderr: expect.stringMatching(/^Line 3: "0 1 x 0" looks like a damaged row: .*\n$/),
	});
});

test.each([
	['is empty', [], ' \n'],
	['holds no board', [], 'No solution exists.\n'],
	['binary', [], Buffer.from([0x89, 0x50, 0x4e, 0x47, 13, 10, 26, 10, 0, 0])],
	['binary', [], Buffer.alloc(100)],
	['more than 32 MB', [], Buffer.alloc(33 * 2 ** 20, '2 ')],
	['does not exist', [join(folder, 'missing')], ''],
	['is a folder', [folder], ''],
	['marks sizes to 14', ['--all'], constructSolution(15).join(' ')],
	['from 1 up', ['--size', '0'], ''],
	['from 1 to 14', ['--all', '--size', '4,15'], ''],
	['Every board is empty', ['--all'], '00\n00'],
])('unreadable input: %s', async (cause, args, input) => {
	const {status, stdout, stderr} = await call(['check', ...args], input);
	expect([status, stdout]).toEqual([2, '']);
	expect(stderr).toMatch(new RegExp(`^.*${cause}.*\\.\n$`));
});

describe('--all', () => {
	const EMPTY = '0 0 0 0\n'.repeat(4);

	test('skips empty boards, and takes the solutions in any order and form', async () => {
		expect(await call(['check', '--all'], `${EMPTY}3 1 4 2\n${GRID}`)).toEqual({
			status: 0,
			stdout: '4×4: 2 right, 0 wrong, 0 repeated, 0 missing\n',
			stderr: '',
		});
	});

	test('says what is wrong, repeated and missing', async () => {
		expect(await call(['check', '--all'], '1 3 0 2\n0 3 2 1\n2 4 1 3\nQ\n')).toEqual({
			status: 1,
			stdout:
				'1×1: 1 right, 0 wrong, 0 repeated, 0 missing\n4×4: 1 right, 1 wrong, 1 repeated, 1 missing\n',
			stderr:
				'Line 2: A0 attacks C2 on a diagonal.\nLine 3: repeats the solution on line 1.\nThe first missing solution is 2 0 3 1.\n',
		});
	});

	test.each([
		['1 3 0 2', {right: 1, missing: 1}],
		['1 3 0 2\n2 0 3 1\n1 3 0 2', {right: 2, repeated: 1}],
		['1 3 0 2\n2 0 3 1\n0 1 2 3', {right: 2, wrong: 1}],
	])('%j is not exact', async (text, counts) => {
		const {status, stdout} = await call(['check', '--all', '--json'], text);
		expect(status).toBe(1);
		expect(JSON.parse(stdout)).toEqual({
			size: 4,
			wrong: 0,
			repeated: 0,
			missing: 0,
			exact: false,
			...counts,
		});
	});

	test.each(['', 'No solution.', EMPTY])(
		'counts the sizes that --size names, given %j',
		async text => {
			expect(await call(['check', '--all', '--size', '4, 3'], text)).toEqual({
				status: 1,
				stdout:
					'3×3: 0 right, 0 wrong, 0 repeated, 0 missing\n4×4: 0 right, 0 wrong, 0 repeated, 2 missing\n',
				stderr: `${text === EMPTY ? '1 board was empty, and --all skips empty boards.\n' : ''}The first missing solution is 1 3 0 2.\n`,
			});
			expect((await call(['check', '--all', '-n', '2,3'], text)).status).toBe(0);
		},
	);

	test('remarks on an empty board of a size that has solutions but gets none', async () => {
		const text = `${await solved('-n 4')}${'000\n'.repeat(3)}${'00000\n'.repeat(5)}`;
		expect(await call(['check', '--all'], text)).toMatchObject({
			status: 0,
			stderr: expect.stringMatching(/^Line 13: this 5×5 board is empty.* --size 5\.\n$/),
		});
	});

	test.each([
		['is on a ↙ diagonal', (a, b) => a.row + a.col === b.row + b.col],
		['is on a ↘ diagonal', (a, b) => a.row - a.col === b.row - b.col],
		['is on a column', (a, b) => a.col === b.col],
		['involves the last row', (_, b) => b.row === 5],
		['is between neighbours', (a, b) => b.row === a.row + 1],
	])('gives five reasons, and then that every attack %s', async (trait, isOverlooked) => {
		const attacks = (a, b) => [0, b.row - a.row].includes(Math.abs(a.col - b.col));
		const search = queens =>
			queens.length === 6
				? [JSON.stringify(queens.map(({row, col}) => [row, col]))]
				: [0, 1, 2, 3, 4, 5]
						.map(col => ({row: queens.length, col}))
						.filter(next =>
							queens.every(queen => !attacks(queen, next) || isOverlooked(queen, next)),
						)
						.flatMap(next => search([...queens, next]));
		const boards = search([]).filter(board => board.includes(',0]'));
		const {stderr} = await call(['check', '--all'], boards.join('\n'));
		expect(stderr.split('\n').slice(5)).toEqual([
			`${boards.length - 9} more boards are wrong: every attack ${trait}.`,
			'',
		]);
	});

	test('sums up repeats and boards that lack a queen', async () => {
		const {stderr} = await call(
			['check', '--all'],
			'1Q2/3Q/Q3/4\n'.repeat(6) + (await solved('-n 4')).repeat(2),
		);
		expect(stderr.split('\n')[5]).toBe(
			'1 more board is wrong, and 2 more boards are repeated: every board with the wrong number of queens has 1 queen too few.',
		);
	});
});
