import {describe, expect, test} from 'vitest';
import {LEVELS} from '../../../source/engine/levels.ts';
import {formatSquares} from '../../../source/engine/notation.ts';
import {dealGradedQueens} from '../../../source/engine/queens/graded.ts';
import {naiveBoard, naiveCount, naiveQueensLevel} from '../../support/grading.ts';
import {sweep} from '../../support/sweep.ts';

const range = (min, max) => Array.from({length: max - min + 1}, (_, index) => min + index);

describe.for(LEVELS)('%s puzzles', level => {
	test.for(range(level === 'easy' ? 4 : 6, 26))(
		'of size %i have that level and one solution',
		size => {
			for (const seed of range(1, sweep({quick: 2, slow: size > 12 ? 8 : 25}))) {
				const given = dealGradedQueens(size, String(seed), level);
				expect(naiveBoard(size, given)).toHaveLength(2 * (size - given.length));
				expect(naiveQueensLevel(size, given)).toBe(level);
				expect(naiveCount(naiveBoard(size, given))).toBe(1);
			}
		},
	);

	test('differ on every day of a month', () => {
		const month = range(1, 31).map(day => `2026-12-${String(day).padStart(2, '0')}`);
		expect(new Set(month.map(seed => formatSquares(dealGradedQueens(12, seed, level)))).size).toBe(
			31,
		);
	});

	test('pin no queen that the level can do without', () => {
		const upToLevel = LEVELS.slice(0, LEVELS.indexOf(level) + 1);
		for (const seed of range(1, 10)) {
			const given = dealGradedQueens(10, String(seed), level);
			for (const index of given.keys()) {
				expect(upToLevel).not.toContain(naiveQueensLevel(10, given.toSpliced(index, 1)));
			}
		}
	});
});

// People share seeds, so these must never change.
test.for([
	[4, '1', 'easy', 'B3'],
	[6, '', 'hard', 'D1'],
	[8, '2026-12-25', 'easy', 'F1 A3 D4'],
	[8, '2026-12-25', 'medium', 'A1 H3 D5'],
	[8, '2026-12-25', 'hard', 'D0 G1 B4'],
	[14, '♛ daily 🎲', 'medium', 'M0 H4 C6 A7 K12 F13'],
	[26, '42', 'hard', 'K0 O2 A4 J5 W9 M10 V12 B14 Y16 G17 C19 E22 S23 T25'],
])('size %i with the seed "%s" at level %s is %s', ([size, seed, level, given]) => {
	expect(formatSquares(dealGradedQueens(size, seed, level))).toBe(given);
});

test.for([
	[3, 'easy', 'sizes 4 to 26'],
	[5, 'medium', 'sizes 6 to 26'],
	[5, 'hard', 'sizes 6 to 26'],
	[27, 'easy', 'sizes 4 to 26'],
	[NaN, 'easy', 'sizes 4 to 26'],
])('size %d at level %s is refused', ([size, level, message]) => {
	expect(() => dealGradedQueens(size, '1', level)).toThrow(message);
});
