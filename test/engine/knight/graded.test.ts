import {describe, expect, test} from 'vitest';
import {findBestEnding} from '../../../source/engine/knight/ending.ts';
import {dealGradedKnight} from '../../../source/engine/knight/graded.ts';
import {formatSquares} from '../../../source/engine/notation.ts';
import {naiveEndings} from '../../support/grading.ts';
import {naiveMoves} from '../../support/naive.ts';
import {sweep} from '../../support/sweep.ts';

describe.for([
	['easy', 2, 4],
	['medium', 5, 8],
	['hard', 9, Infinity],
])('%s puzzles', ([level, fewest, most]) => {
	test.for([6, 7, 8, 9, 10, 11, 12])('of size %i have that level and one best ending', size => {
		for (let seed = 0; seed < sweep({quick: 2, slow: size > 10 ? 10 : 25}); seed++) {
			const {path, ending} = dealGradedKnight(size, String(seed), level);
			for (let step = 1; step < path.length; step++) {
				expect(naiveMoves(size, path.slice(0, step))).toContainEqual(path[step]);
			}
			const endings = naiveEndings(size, path);
			expect(endings.map(({moves}) => moves)).toEqual([ending]);
			expect(endings[0].choices).toBeGreaterThanOrEqual(fewest);
			expect(endings[0].choices).toBeLessThanOrEqual(most);
			expect(naiveMoves(size, path).length).toBeGreaterThan(1);
			expect(path.length + ending.length).toBeGreaterThan((size * size) / 2);
			expect(findBestEnding({size, path})).toEqual({kind: 'unique', moves: ending});
		}
	});

	test('differ on every day of a month', () => {
		const month = Array.from(
			{length: 31},
			(_, day) => `2026-12-${String(day + 1).padStart(2, '0')}`,
		);
		const paths = month.map(seed => formatSquares(dealGradedKnight(8, seed, level).path));
		expect(new Set(paths).size).toBe(31);
	});
});

// People share seeds, so these must never change.
test.for([
	[6, '2026-12-25', 'easy', 'D3 C1 A2 B4', 23, 'E3 C4 A5'],
	[6, '2026-12-25', 'medium', 'E1 C0 B2 D3', 13, 'C4 E3 F1 D0 C2 B4 D5 F4 E2 C3 A2 B0 D1 F0'],
	[
		6,
		'2026-12-25',
		'hard',
		'B3 D4 F3 E1',
		5,
		'B2 A4 C5 D3 C1 E0 F2 E4 C3 A2 B0 D1 E3 C4 A3 B1 D0 E2 F4 D5 B4 C2 A1',
	],
	[8, '♞ daily 🎲', 'medium', 'A7 B5 C3 E4', 36, 'H4 F3 D2 E0 G1 H3 F4 E2 C1 B3 C5 D7 F6 H7'],
	[
		12,
		'42',
		'hard',
		'A3 C4 E3 G2',
		102,
		'G5 F3 H2 I4 H6 J7 L8 K10 I11 H9 F8 G6 H4 J5 K3 I2 G3 E4 C5 D7 C9 A10',
	],
])('size %i with the seed "%s" at level %s opens %s', ([size, seed, level, ...expected]) => {
	const {path, ending} = dealGradedKnight(size, seed, level);
	expect([formatSquares(path.slice(0, 4)), path.length, formatSquares(ending)]).toEqual(expected);
});

test.for([5, 13])('size %i is refused', size => {
	expect(() => dealGradedKnight(size, '1', 'easy')).toThrow('sizes 6 to 12');
});
