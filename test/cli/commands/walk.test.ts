import {once} from 'node:events';
import {readFileSync} from 'node:fs';
import {expect, test} from 'vitest';
import {formatSquares} from '../../../source/engine/notation.ts';
import {REFERENCE_WALK} from '../../support/known.ts';
import {naiveMoves} from '../../support/naive.ts';
import {call} from '../../support/run.ts';
import {start, untilOutput} from '../../support/start.ts';

const sample = name => readFileSync(new URL(`../../fixtures/${name}`, import.meta.url), 'utf8');
const [input, output] = [sample('walk.in'), sample('walk.out')];
const START = 'Enter starting position (col row): ';

test.each([
	['as it is', input],
	['with CRLF and a BOM', `\uFEFF${input.replaceAll('\n', '\r\n')}`],
	['in UTF-16', Buffer.from(`\uFEFF${input}`, 'utf16le')],
	['without spaces or a last newline', input.replaceAll(' ', '').trimEnd()],
	['with extra blanks', input.replaceAll(' ', ' \t ').replaceAll('\n', ' \n\n  ')],
	['with several squares a line', input.replace(/(?<=[A-Z] \d)\n/g, ' ')],
	['with more after the end', `${input}A 0\nrubbish\n`],
])('the sample, %s, gives the sample transcript', async (_, text) => {
	expect(await call(['walk'], text)).toEqual({status: 0, stdout: output, stderr: ''});
});

test('each prompt comes before its answer, and the end does not wait for the input to close', async () => {
	const child = start(['walk', '-n', '3']);
	await untilOutput(child, START);
	child.stdin.write('A 0\n');
	await untilOutput(child, 'Move the knight (col row): ');
	child.stdin.write('B 2\n');
	expect(await once(child, 'exit')).toEqual([0, null]);
});

test('a long line gets one answer for each square, and one for the rest', async () => {
	const {stdout} = await call(
		['walk'],
		`${'A0 A 0A0,'.repeat(20_000)}${'(no) C1 '.repeat(20_000)}\nC1`,
	);
	expect(stdout.match(/Invalid/g)).toHaveLength(60_000);
	expect(stdout.match(/Steps: \d/g)).toEqual(['Steps: 0', 'Steps: 1']);
});

test('--explain adds the reasons on stderr, and nothing else', async () => {
	const {stdout, stderr} = await call(['walk', '--explain'], input);
	expect(stdout).toBe(output);
	expect(stderr.split('\n')).toEqual([
		'G1 is off the 6×6 board, which ends at F5.',
		'"D -1" is not a square: write a column letter and a row number, like C3.',
		'"f 2" has a lowercase column: write a capital letter, like C3.',
		'E4 would turn back: the knight just came from D5.',
		'D1 was already visited, at step 4.',
		"B4 is not a knight's leap from B3.",
		'',
	]);
});

test('text that is no square gets one warning, and takes the rest of its line with it', async () => {
	const {stdout} = await call(['walk'], 'D5 what now C3\nC3\n');
	expect(stdout.match(/Invalid.*|Steps.*/g)).toEqual([
		'Steps: 0',
		'Invalid move. Try again!',
		'Steps: 1',
	]);
});

test.each([
	[1, 'A0', 'Well done!'],
	[2, 'B1', 'Still drunk? Walk wiser!'],
	[3, 'B1', 'Still drunk? Walk wiser!'],
])('on size %i, %s finishes at once', async (size, square, verdict) => {
	const {status, stdout} = await call(['walk', '-n', `${size}`], square);
	expect(status).toBe(0);
	expect(stdout.split('\n').slice(-4)).toEqual([
		'Steps: 0',
		'Finished. No more moves!',
		verdict,
		'',
	]);
});

function finishedWalk(size, length, path = [{row: 0, col: 0}]) {
	const moves = naiveMoves(size, path);
	if (path.length === length) return moves.length === 0 ? path : undefined;
	return moves.reduce(
		(found, move) => found ?? finishedWalk(size, length, [...path, move]),
		undefined,
	);
}

test.each([
	[6, 18, 'Still drunk? Walk wiser!'],
	[6, 19, 'Well done!'],
	[7, 24, 'Still drunk? Walk wiser!'],
	[7, 25, 'Well done!'],
])('on size %i, %i squares is %j', async (size, length, verdict) => {
	const {stdout} = await call(['walk', '-n', `${size}`], formatSquares(finishedWalk(size, length)));
	expect(stdout.split('\n').slice(-4, -1)).toEqual([
		`Steps: ${length - 1}`,
		'Finished. No more moves!',
		verdict,
	]);
});

test('cells and labels widen above 10×10', async () => {
	const lines = async size =>
		(await call(['walk', '-n', size], 'A9')).stdout.slice(START.length).split('\n');
	expect((await lines('10'))[10]).toBe(`9  k${'  .'.repeat(9)}`);
	expect((await lines('11'))[0]).toBe('     A   B   C   D   E   F   G   H   I   J   K');
	expect((await lines('11')).slice(10, 12)).toEqual([
		` 9   k${'   .'.repeat(10)}`,
		`10${'   .'.repeat(11)}`,
	]);
});

test.each([
	['', 'The input ended before the walk began.\n'],
	[REFERENCE_WALK.slice(0, -3), 'The input ended before the walk was finished.\n'],
])('input that ends early is exit 1 (%j)', async (text, stderr) => {
	expect(await call(['walk'], text)).toMatchObject({status: 1, stderr});
});
