import fc from 'fast-check';
import {expect, test} from 'vitest';
import {isSolved} from '../../../source/engine/queens/rules.ts';
import {QUICK_SEARCH_WORK} from '../../../source/engine/queens/completions.ts';
import {findGradedTip, findTip} from '../../../source/engine/queens/tip.ts';
import {allSquares, includesSquare, sameSquare} from '../../../source/engine/square.ts';
import {square, squares} from '../../support/known.ts';
import {naiveSolutions} from '../../support/naive.ts';
import {anyQueens, safeQueens} from './positions.ts';

/** Follows tips until there are no more. */
function follow(size, queens, given, work = QUICK_SEARCH_WORK) {
	let lifts = 0;
	for (let tip; (tip = findTip({size}, queens, given, work));) {
		expect(includesSquare(given, tip.square)).toBe(false);
		expect(includesSquare(queens, tip.square)).toBe(tip.kind === 'lift');
		if (tip.kind === 'lift') lifts++;
		queens =
			tip.kind === 'lift'
				? queens.filter(queen => !sameSquare(queen, tip.square))
				: [...queens, tip.square];
	}
	return {solved: isSolved(size, queens), lifts};
}

test('tips reach a solution, if there is one, with the fewest lifts possible', () => {
	const positions = fc.oneof(safeQueens(1, 8, 8), anyQueens(1, 8, 14));
	fc.assert(
		fc.property(positions, fc.nat(2), ({size, queens}, pins) => {
			const given = queens.slice(0, pins);
			const lifts = naiveSolutions(size, given).map(
				columns => queens.filter(({row, col}) => columns[row] !== col).length,
			);
			expect(follow(size, queens, given)).toEqual(
				lifts.length > 0 ? {solved: true, lifts: Math.min(...lifts)} : {solved: false, lifts: 0},
			);
		}),
		{numRuns: 300},
	);
});

test('tips reach a solution on large boards, on little work', () => {
	fc.assert(
		fc.property(fc.oneof(safeQueens(20, 26, 26), anyQueens(20, 26, 40)), ({size, queens}) => {
			expect(follow(size, queens, [], QUICK_SEARCH_WORK / 20).solved).toBe(true);
		}),
		{numRuns: 16},
	);
});

test('a board full of queens gets a tip', () => {
	expect(findTip({size: 26}, allSquares(26), [], QUICK_SEARCH_WORK / 20).kind).toBe('lift');
});

test('of two queens that attack each other, the later is lifted', () => {
	expect(findTip({size: 8}, squares('A0 A5'), [], QUICK_SEARCH_WORK)).toMatchObject({
		kind: 'lift',
		square: square('A5'),
	});
});

test.each([
	['a free game', queens => findTip({size: 8}, queens, squares('A5 B7'), QUICK_SEARCH_WORK)],
	['a graded puzzle', queens => findGradedTip({size: 8}, queens, squares('A5 B7'), [])],
])('in %s an attacked queen is lifted before a later one that is only in the way', (_, tip) => {
	// A5 and B7 have one solution, which holds neither A0 nor E2. Only A0 is attacked.
	expect(naiveSolutions(8, squares('A5 B7 E2'))).toEqual([]);
	expect(tip(squares('A5 B7 A0 E2'))).toMatchObject({kind: 'lift', square: square('A0')});
	expect(tip(squares('A5 B7 E2'))).toMatchObject({kind: 'lift', square: square('E2')});
});

test('there is no tip when the work runs out', () => {
	expect(findTip({size: 26}, squares('A0'), [], 10)).toBeUndefined();
});
