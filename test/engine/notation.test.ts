import fc from 'fast-check';
import {expect, test} from 'vitest';
import {
	formatColumn,
	formatSquares,
	parseSquare,
	parseSquares,
	scanSquares,
} from '../../source/engine/notation.ts';

test.each(['F5', 'F 5', 'f5', '  f   5 ', 'F5\r\n'])('%j is the square F5', text => {
	expect(parseSquare(text)).toEqual({row: 5, col: 5});
});

test.each(['', 'F', '5', '5F', 'F-1', 'F5.5', 'F5x', 'F5 G6', 'é1', 'hello 1'])(
	'%j is not one square',
	text => {
		expect(parseSquare(text)).toBeUndefined();
	},
);

test('columns go on after Z as in a spreadsheet', () => {
	expect([0, 25, 26, 31, 701, 702].map(formatColumn)).toEqual(['A', 'Z', 'AA', 'AF', 'ZZ', 'AAA']);
});

test('a list names the first word that is no square', () => {
	expect(parseSquares('D5, c3 oops A2')).toEqual({ok: false, reason: {word: 'oops'}});
});

test('a scan for capitals stops at a lowercase column', () => {
	expect(scanSquares('D5C3 f 2', {capitalsOnly: true}).rest).toBe('f 2');
});

test('squares survive a round trip', () => {
	const square = fc.record({row: fc.nat(99), col: fc.nat(99)}, {noNullPrototype: true});
	fc.assert(
		fc.property(fc.array(square), list => {
			expect(parseSquares(formatSquares(list))).toEqual({ok: true, value: list});
		}),
	);
});

test('any text is read as far as it holds squares, and the rest is handed back', () => {
	const text = fc.oneof(fc.string({unit: 'binary'}), fc.stringMatching(/^[a-cA-C0-9 ,;-]*$/));
	fc.assert(
		fc.property(text, text => {
			const {squares, rest} = scanSquares(text);
			expect(text.endsWith(rest)).toBe(true);
			expect(squares.every(({row, col}) => Number.isInteger(row) && row >= 0 && col >= 0)).toBe(
				true,
			);
		}),
		{numRuns: 1000},
	);
});
