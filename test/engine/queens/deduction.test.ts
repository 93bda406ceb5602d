import fc from 'fast-check';
import {expect, test} from 'vitest';
import {LEVELS} from '../../../source/engine/levels.ts';
import {deduceSolution, nextDeduction} from '../../../source/engine/queens/deduction.ts';
import {dealGradedQueens} from '../../../source/engine/queens/graded.ts';
import {findGradedTip} from '../../../source/engine/queens/tip.ts';
import {includesSquare, sameSquare, squareAt} from '../../../source/engine/square.ts';
import {naiveBoard, naiveQueensLevel, naiveStep} from '../../support/grading.ts';
import {square, squares} from '../../support/known.ts';
import {sweep} from '../../support/sweep.ts';
import {safeQueens} from './positions.ts';

/** Checks that a deduction is by the easiest rule, and that every word of its reason is true. */
function check(size, queens, crosses, {kind, square, lane, forced}) {
	const safeIn = (lane, supposed) =>
		naiveBoard(size, [...queens, ...supposed], crosses).find(
			({kind, index}) => kind === lane.kind && index === lane.index,
		).safe;
	const {rule} = naiveStep(naiveBoard(size, queens, crosses));
	if (kind === 'place') return expect([rule, safeIn(lane, [])]).toEqual(['easy', [square]]);

	expect(rule).toBe(['medium', 'hard', 'hard'][forced.length]);
	expect(safeIn({kind: 'row', index: square.row}, [])).toContainEqual(square);
	const supposed = [square];
	for (const queen of forced) {
		expect(safeIn(queen.lane, supposed)).toEqual([queen.square]);
		supposed.push(queen.square);
	}
	expect(safeIn(lane, supposed)).toEqual([]);
}

/** Follows tips until there are no more, and gives the queens. */
function follow(size, given, queens, crosses, onTip = () => {}) {
	for (let tip; (tip = findGradedTip({size}, queens, given, crosses));) {
		onTip(size, queens, crosses, tip);
		const isOther = square => !sameSquare(square, tip.square);
		if (tip.kind === 'place') queens = [...queens, tip.square];
		if (tip.kind === 'cross') crosses = [...crosses, tip.square];
		if (tip.kind === 'lift') queens = queens.filter(isOther);
		if (tip.kind === 'uncross') crosses = crosses.filter(isOther);
	}
	return queens;
}

function expectSolved(size, given, queens) {
	expect(queens).toHaveLength(size);
	expect(queens).toEqual(expect.arrayContaining(given));
	for (const [index, queen] of queens.entries()) {
		const board = naiveBoard(size, queens.slice(0, index));
		expect(board.some(({safe}) => includesSquare(safe, queen))).toBe(true);
	}
}

test('the rules solve what a simple solver does, and no more', () => {
	fc.assert(
		fc.property(safeQueens(4, 9, 3), ({size, queens}) => {
			const level = LEVELS.find(level => deduceSolution({size}, queens, level));
			expect(level).toBe(naiveQueensLevel(size, queens));
		}),
		{numRuns: 500},
	);
	expect(deduceSolution({size: 4}, squares('A0 B1 C2 D3'), 'hard')).toBeUndefined();
});

test.for(LEVELS)('tips solve %s puzzles of every size, within the level', level => {
	for (let size = level === 'easy' ? 4 : 6; size <= 26; size++) {
		for (let seed = 0; seed < sweep({quick: 1, slow: 3}); seed++) {
			const given = dealGradedQueens(size, String(seed), level);
			let hardest = 0;
			const queens = follow(size, given, given, [], (_size, queens, crosses, tip) => {
				if (size <= 12) check(size, queens, crosses, tip);
				if (tip.kind === 'cross') hardest = Math.max(hardest, tip.forced.length > 0 ? 2 : 1);
			});
			expect(LEVELS[hardest]).toBe(level);
			expect(queens.toSorted((a, b) => a.row - b.row)).toEqual(
				deduceSolution({size}, given, level),
			);
		}
	}
});

test('tips solve a puzzle from any queens and crosses', () => {
	const puzzles = fc.tuple(fc.integer({min: 6, max: 26}), fc.string(), fc.constantFrom(...LEVELS));
	const marks = maxLength => fc.array(fc.nat(), {maxLength, size: 'max'});
	fc.assert(
		fc.property(puzzles, marks(10), marks(150), ([size, seed, level], queens, crosses) => {
			const given = dealGradedQueens(size, seed, level);
			const loose = marks =>
				[...new Set(marks.map(mark => mark % size ** 2))]
					.map(index => squareAt(index, size))
					.filter(square => !includesSquare(given, square));
			expectSolved(size, given, follow(size, given, [...given, ...loose(queens)], loose(crosses)));
		}),
		{numRuns: sweep({quick: 15, slow: 60})},
	);
});

test('a wrong queen comes first, then a wrong cross, then a deduction', () => {
	const tip = (queens, crosses) =>
		findGradedTip({size: 4}, squares(queens), squares('B0'), squares(crosses));
	expect(tip('B0 C2', 'C3')).toMatchObject({kind: 'lift', square: square('C2')});
	expect(tip('B0', 'C3 C2')).toEqual({kind: 'uncross', square: square('C3')});
	expect(tip('B0', 'C2')).toEqual({
		kind: 'place',
		square: square('D1'),
		lane: {kind: 'row', index: 1},
	});
});

test('a cross counts as an unsafe square', () => {
	expect(nextDeduction({size: 8}, [], squares('C0 C1 C2 C3 C5 C6 C7'))).toEqual({
		kind: 'place',
		square: square('C4'),
		lane: {kind: 'column', index: 2},
	});
});

test('where one cross would force a queen, the tip is such a cross', () => {
	const forces = (given, cross) => naiveStep(naiveBoard(12, given, [cross])).rule === 'easy';
	let met = 0;
	for (let seed = 0; seed < 40; seed++) {
		const given = dealGradedQueens(12, String(seed), 'medium');
		const board = naiveBoard(12, given);
		const {rule, next} = naiveStep(board);
		const isCrossed = square => !next.some(({safe}) => includesSquare(safe, square));
		const crosses = board.flatMap(({safe}) => safe.filter(isCrossed));
		if (rule !== 'medium' || !crosses.some(cross => forces(given, cross))) continue;
		expect(forces(given, nextDeduction({size: 12}, given, []).square)).toBe(true);
		met++;
	}
	expect(met).toBeGreaterThan(5);
});

test('there is no tip where reasoning cannot solve the given queens', () => {
	expect(nextDeduction({size: 8}, [], [])).toBeUndefined();
	expect(findGradedTip({size: 8}, squares('A0'), squares('A0'), [])).toBeUndefined();
});
