import {expect, test} from 'vitest';
import {formatSquares} from '../../../source/engine/notation.ts';
import {UNGRADED_QUEENS_SIZES, dealUngradedQueens} from '../../../source/engine/queens/ungraded.ts';
import {naiveSolutions} from '../../support/naive.ts';

const deals = (size, count) =>
	Array.from({length: count}, (_, seed) => dealUngradedQueens(size, String(seed)));

test.for([4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14])(
	'puzzles of size %i have a few queens and one completion',
	size => {
		for (const given of deals(size, size > 11 ? 10 : 50)) {
			expect(naiveSolutions(size, given)).toHaveLength(1);
			expect(given.length).toBeLessThan(size * 0.6);
		}
	},
);

test('no given queen is needless', () => {
	for (const given of deals(8, 20)) {
		for (const queen of given) {
			expect(
				naiveSolutions(
					8,
					given.filter(other => other !== queen),
				).length,
			).toBeGreaterThan(1);
		}
	}
});

test('seeds give different puzzles', () => {
	expect(new Set(deals(4, 100).map(formatSquares)).size).toBe(8);
	expect(new Set(deals(12, 100).map(formatSquares)).size).toBe(100);
});

// People share seeds, so these must never change.
test.for([
	[4, '1', 'B0'],
	[8, '42', 'H0 F3'],
	[8, '', 'G1 E4 C7'],
	[10, '42', 'G2 I5 C8'],
	[6, '2026-12-25', 'D4'],
	[8, '2026-12-25', 'D2 A6'],
	[12, '2026-12-25', 'J3 E7 A9 L11'],
	[14, '♛ daily 🎲', 'J0 K5 G6 E10 L12'],
])('size %i with the seed "%s" is %s', ([size, seed, given]) => {
	expect(formatSquares(dealUngradedQueens(size, seed))).toBe(given);
});

test('other sizes are refused', () => {
	expect(() => dealUngradedQueens(UNGRADED_QUEENS_SIZES.min - 1, '1')).toThrow('sizes 4 to 14');
	expect(() => dealUngradedQueens(UNGRADED_QUEENS_SIZES.max + 1, '1')).toThrow(RangeError);
});
