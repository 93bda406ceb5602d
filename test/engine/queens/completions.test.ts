import fc from 'fast-check';
import {expect, test} from 'vitest';
import {
	startCompletionSearch,
	findCompletions,
	QUICK_SEARCH_WORK,
	countCompletions,
} from '../../../source/engine/queens/completions.ts';
import {isSolved} from '../../../source/engine/queens/rules.ts';
import {SOLUTIONS, squares} from '../../support/known.ts';
import {naiveSolutions} from '../../support/naive.ts';
import {sweep} from '../../support/sweep.ts';
import {anyQueens, safeQueens} from './positions.ts';

function expectCompletion(size, queens, example) {
	expect(isSolved(size, example)).toBe(true);
	expect(example).toEqual(expect.arrayContaining(queens));
}

test('counts all the solutions of an empty board', () => {
	for (let size = 1; size <= sweep({quick: 11, slow: 13}); size++) {
		expect(countCompletions({size}, [], QUICK_SEARCH_WORK)).toMatchObject({
			count: SOLUTIONS[size],
			exact: true,
		});
	}
});

test('agrees with the plain solver, and claims no more than it knows on little work', () => {
	const positions = fc.oneof(safeQueens(1, 9, 9), safeQueens(6, 9, 2), anyQueens(1, 8, 4));
	fc.assert(
		fc.property(positions, fc.nat(300), ({size, queens}, work) => {
			const count = naiveSolutions(size, queens).length;
			const study = countCompletions({size}, queens, QUICK_SEARCH_WORK);
			expect(study).toMatchObject({count, exact: true});
			if (count > 0) expectCompletion(size, queens, study.example);
			else expect(study.example).toBeUndefined();

			const glance = countCompletions({size}, queens, work);
			if (glance.exact) expect(glance.count).toBe(count);
			else expect(glance.count).toBeLessThanOrEqual(count);
		}),
		{numRuns: 300},
	);
});

test('a search that goes on where it was cut short finds each completion once', () => {
	fc.assert(
		fc.property(safeQueens(6, 10, 2), fc.integer({min: 60, max: 500}), ({size, queens}, work) => {
			const allowance = {work};
			const search = startCompletionSearch({size}, queens, Infinity, allowance);
			let result;
			while (!(result = search()).exact) allowance.work = work;
			expect(result).toEqual(countCompletions({size}, queens, QUICK_SEARCH_WORK));
		}),
	);
});

test('on large boards, finds a completion or proves that there is none', () => {
	fc.assert(
		fc.property(safeQueens(20, 26, 20), ({size, queens}) => {
			const {count, exact, example} = countCompletions({size}, queens, QUICK_SEARCH_WORK / 50);
			if (count > 0) expectCompletion(size, queens, example);
			else expect(exact).toBe(true);
		}),
		{numRuns: sweep({quick: 20, slow: 100})},
	);
});

test('settles positions of 26×26 where filling only rows takes too long', () => {
	const corner = squares('B0 E1 A2 D3 I4 C5');
	expectCompletion(26, corner, countCompletions({size: 26}, corner, QUICK_SEARCH_WORK).example);
	const centre = squares('M14 N12 K13 O10 P15 L16');
	expect(countCompletions({size: 26}, centre, QUICK_SEARCH_WORK)).toEqual({count: 0, exact: true});
});

test('uses all 32 bits on the largest board', () => {
	expectCompletion(32, [], findCompletions({size: 32}, [], 1, {work: QUICK_SEARCH_WORK}).example);
});

test('a solution is its own one completion, and attacking queens have none, without work', () => {
	const example = squares('B0 D1 A2 C3');
	expect(countCompletions({size: 4}, example.toReversed(), 0)).toEqual({
		count: 1,
		exact: true,
		example,
	});
	expect(countCompletions({size: 26}, squares('A0 Z25'), 0)).toEqual({count: 0, exact: true});
	expect(countCompletions({size: 26}, [], 0)).toEqual({count: 0, exact: false});
});
