import {afterEach, beforeEach, expect, test, vi} from 'vitest';
import {NQueens} from '../../source/index.ts';
import {SOLUTIONS, squares} from '../support/known.ts';
import {naiveSolutions} from '../support/naive.ts';
import {call} from '../support/run.ts';

let printed;
beforeEach(() => {
	printed = '';
	vi.spyOn(console, 'log').mockImplementation(text => (printed += `${text}\n`));
});
afterEach(() => vi.restoreAllMocks());

function withQueens(n, text) {
	const puzzle = new NQueens(n);
	for (const {row, col} of squares(text)) puzzle.chessboard[row][col] = 1;
	return puzzle;
}

test('a new board is all zeros, in rows of its own', () => {
	withQueens(2, 'B0').printChessboard();
	expect(printed).toBe('0  1\n0  0\n');
});

test.each([
	['C0 A1 D2 B3', 1],
	['A1 D2 B3', 0],
	['', 0],
	['C0 A1 D2 B3 A0', 0],
	['A0 B1 C2 D3', 0],
	['A0 A1 A2 A3', 0],
	['A0 B0 C0 D0', 0],
])('checkChessboard of %j is %i', (text, verdict) => {
	const puzzle = withQueens(4, text);
	expect(new NQueens(8).checkChessboard(puzzle.chessboard, 4)).toBe(verdict);
	expect(puzzle.checkChessboard()).toBe(verdict);
});

test.each([1, 2, 3, 6])('solveNQ prints what solve -n %i prints', async n => {
	expect(new NQueens(n).solveNQ()).toBe(SOLUTIONS[n]);
	expect(printed).toBe((await call(['solve', '-n', `${n}`])).stdout);
});

test.each([
	[0, 0],
	[0, 5],
	[1, 4],
	[2, 0],
	[2, 7],
])('solveNQ(%i, %i) keeps the queens above, ignores the rest and changes nothing', (row, col) => {
	const puzzle = withQueens(8, 'B0 E1 A2 A3');
	const expected = naiveSolutions(8, squares('B0 E1').slice(0, row)).filter(
		columns => columns[row] >= col,
	);
	expect(puzzle.solveNQ(row, col)).toBe(expected.length);
	const columns = printed
		.split('\n')
		.filter(Boolean)
		.map(line => line.indexOf('1') / 3);
	expect(columns).toEqual(expected.flat());
	expect(puzzle.chessboard).toEqual(withQueens(8, 'B0 E1 A2 A3').chessboard);
});

test.each([
	[() => new NQueens(0), RangeError, 'n must be a whole number from 1 to 1,000, not 0.'],
	[() => new NQueens('4'), TypeError, 'not "4"'],
	[() => new NQueens(33).solveNQ(), RangeError, 'from 1 to 32, not 33'],
	[() => new NQueens(4).solveNQ(0, 4), RangeError, 'col must be a whole number from 0 to 3'],
	[() => withQueens(4, 'A0').solveNQ(2), RangeError, 'row 1 holds 0 queens'],
	[() => withQueens(4, 'A0 C0').solveNQ(1), RangeError, 'row 0 holds 2 queens'],
	[() => withQueens(4, 'A0 B1').solveNQ(2), RangeError, 'A0 attacks B1 on a diagonal'],
	[() => new NQueens(1).checkChessboard('1', 1), TypeError, 'board must be an array'],
	[
		() => new NQueens(2).checkChessboard([[0, 1], [0]], 2),
		RangeError,
		'board[1] must be an array of 2',
	],
	[
		() => new NQueens(1).checkChessboard([[2]], 1),
		RangeError,
		'board[0][0] must be 0 or 1, not 2.',
	],
])('a bad argument says what is allowed (%#)', (call, kind, message) => {
	expect(call).toThrow(kind);
	expect(call).toThrow(message);
});
