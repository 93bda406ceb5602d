/** Puzzles of holes, checked by solvers that share no code with the engine. */
import {describe, expect, test} from 'vitest';
import {LEVELS} from '../../source/engine/levels.ts';
import {formatSquares} from '../../source/engine/notation.ts';
import {DEALERS, dealPuzzle} from '../../source/engine/puzzles.ts';
import {
	naiveBoard,
	naiveCount,
	naiveKnightGrade,
	naiveQueensLevel,
	naiveTours,
} from '../support/grading.ts';
import {sweep} from '../support/sweep.ts';

const CHECKS = {
	knight(puzzle, level) {
		const tours = naiveTours(puzzle, puzzle.fixed);
		expect([puzzle.fixed.length, tours.length]).toEqual([1, 1]);
		const grade = naiveKnightGrade(puzzle, tours[0]);
		expect(grade.level).toBe(level);
		expect(grade.choices).toBeGreaterThanOrEqual(puzzle.size === 6 ? 4 : 6);
	},
	queens({size, holes, fixed}, level) {
		expect(fixed).toEqual([]);
		expect(naiveCount(naiveBoard(size, [], holes))).toBe(1);
		expect(naiveQueensLevel(size, [], holes)).toBe(level);
	},
};

/** The same text for a board and for each of its rotations and reflections. */
function nameShape({size, holes}) {
	const images = [0, 1, 2, 3, 4, 5, 6, 7].map(flips =>
		holes
			.map(({row, col}) => (flips & 1 ? [col, row] : [row, col]))
			.map(([row, col]) => [flips & 2 ? size - 1 - row : row, flips & 4 ? size - 1 - col : col])
			.sort()
			.join(' '),
	);
	return images.sort()[0];
}

const dateAfter = days => new Date(Date.UTC(2027, 0, 1 + days)).toISOString().slice(0, 10);

describe.each(['knight', 'queens'])('%s', game => {
	const {dailySize, sizes} = DEALERS[game].holes;
	const deal = (size, seed, level) => dealPuzzle(game, {size, seed, level, kind: 'holes'});

	test.each(LEVELS)(
		'%s dailies have one answer and that level, and a year repeats at most two',
		level => {
			const shapes = Array.from({length: sweep({quick: 2, slow: 1000})}, (_, day) => {
				const puzzle = deal(dailySize, dateAfter(day), level);
				CHECKS[game](puzzle, level);
				return nameShape(puzzle);
			});
			for (const year of [shapes.slice(0, 365), shapes.slice(365, 730)]) {
				expect(year.length - new Set(year).size).toBeLessThanOrEqual(2);
			}
		},
	);

	test.each(LEVELS)('%s puzzles come in every size', level => {
		const {min, max} = sizes[level];
		for (let size = min; size <= sweep({quick: min, slow: max}); size++) {
			for (const seed of ['1', '2']) CHECKS[game](deal(size, seed, level), level);
		}
		expect(() => deal(max + 1, '1', level)).toThrow(RangeError);
	});
});

// People share seeds, so these must never change.
test.each([
	['knight', 'easy', 'G0 B0 C0 E0 F0 A1 B1 D1 E1 G1 A2 D2 G2 A3 E3 F3 C4 D4 F5 G5 A6 B6 G6'],
	[
		'knight',
		'hard',
		'B5 A0 B0 C0 D0 G0 A1 B1 E1 F1 G1 C2 D2 G2 A3 B3 F3 G3 C4 D4 A5 F5 G5 A6 B6 G6',
	],
	['queens', 'medium', 'A0 E0 F1 A2 E2 A3 E3 F3 A4 E4 F4 A6'],
	['queens', 'hard', 'A0 B0 A1 B1 E1 B2 C2 B5 B6 C6'],
])('the %s %s puzzle 42 is the same on every machine', (game, level, expected) => {
	const {fixed, holes} = dealPuzzle(game, {size: 7, seed: '42', level, kind: 'holes'});
	expect(formatSquares([...fixed, ...holes])).toBe(expected);
});
