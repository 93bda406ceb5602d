import fc from 'fast-check';
import {describe, expect, test} from 'vitest';
import {describeQueensEvent} from '../../../source/describe/steps.ts';
import {plainQueens} from '../../../source/engine/queens/backtracking.ts';
import {bruteForce} from '../../../source/engine/queens/brute-force.ts';
import {
	forwardChecking,
	orderingQueens,
	pruningQueens,
} from '../../../source/engine/queens/prune-and-order.ts';
import {minConflicts} from '../../../source/engine/queens/min-conflicts.ts';
import {emptyRows, isSolved, safeSquares} from '../../../source/engine/queens/rules.ts';
import {measureSearch} from '../../../source/engine/search/stats.ts';
import {SOLUTIONS, squares} from '../../support/known.ts';
import {naiveSolutions} from '../../support/naive.ts';
import {eventsOf, runTo} from '../../support/searches.ts';
import {safeQueens} from './positions.ts';

function solutionsOf(algorithm, size, fixed = []) {
	const found = [];
	for (const {event, pieces} of eventsOf(algorithm, {size, fixed})) {
		if (event.kind === 'solution') {
			found.push(pieces.toSorted((a, b) => a.row - b.row).map(({col}) => col));
		}
	}
	return found;
}

const safePosition = safeQueens(1, 9, 4).map(({size, queens}) => ({size, fixed: queens}));

test('plain backtracking meets the solutions in search order', () => {
	expect(solutionsOf(plainQueens, 4)).toEqual([
		[1, 3, 0, 2],
		[2, 0, 3, 1],
	]);
	expect(solutionsOf(plainQueens, 8)).toEqual(naiveSolutions(8));
});

test.each([
	[6, 'the end', [152, 86, 118, 82]],
	[8, 'the first solution', [113, 53, 75, 52]],
	[8, 'the end', [2056, 1164, 1360, 1068]],
	[10, 'the end', [35_538, 17_488, 19_744, 14_752]],
])('%i queens, to %s: plain, pruned, ordered and both place %j', (size, goal, known) => {
	const placements = [plainQueens, pruningQueens, orderingQueens, forwardChecking].map(
		algorithm => {
			const stats = measureSearch(algorithm, {size, fixed: []}, () => false);
			return (goal === 'the end' ? stats : stats.first).placements;
		},
	);
	expect(placements).toEqual(known);
});

test.each([pruningQueens, forwardChecking])(
	'$name names the top row of those left with no safe square',
	algorithm => {
		for (const {event, pieces} of eventsOf(algorithm, {size: 8, fixed: []})) {
			if (event.kind !== 'reject') continue;
			const queens = [...pieces, event.square];
			const safe = safeSquares({size: 8}, queens);
			expect(event.row).toBe(
				emptyRows(8, queens).find(row => safe.every(square => square.row !== row)),
			);
		}
	},
);

test('pruning alone meets the solutions in the same order as plain backtracking', () => {
	expect(solutionsOf(pruningQueens, 8)).toEqual(naiveSolutions(8));
});

test.each([
	[
		pruningQueens,
		['try A0', 'A0 is safe: place a queen', 'try C1', 'C1 leaves row 2 no safe square'],
	],
	[
		orderingQueens,
		[
			'try A0: row 0 has the fewest safe squares, 4',
			'A0 is safe: place a queen',
			'try C1: row 1 has the fewest safe squares, 2',
			'C1 is safe: place a queen',
			'row 2 has no safe square: back to row 1',
		],
	],
])('the log of $0.name speaks only of its own idea', (algorithm, lines) => {
	const {events} = runTo(algorithm, {size: 4, fixed: []}, lines.length);
	expect(events.map(describeQueensEvent)).toEqual(lines);
});

test.each([
	[4, 139, 60],
	[8, 33_589, 15_720],
])('%i queens take %i steps, and %i tries', (size, step, tried) => {
	expect(runTo(plainQueens, {size, fixed: []})).toMatchObject({step, tried, depth: 0});
});

test.each([1, 2, 3, 4, 5, 6])('brute force tests every board of size %i', size => {
	const {solutions, deadEnds} = runTo(bruteForce, {size, fixed: []});
	expect([solutions, solutions + deadEnds]).toEqual([SOLUTIONS[size], size ** size]);
	expect(solutionsOf(bruteForce, size)).toEqual(naiveSolutions(size));
});

describe.each([plainQueens, pruningQueens, orderingQueens, forwardChecking])('$name', algorithm => {
	test.each([1, 2, 3, 4, 5, 6, 7, 8, 9])('finds every solution of size %i', size => {
		const found = solutionsOf(algorithm, size);
		expect(found).toHaveLength(SOLUTIONS[size]);
		expect(found.sort()).toEqual(naiveSolutions(size).sort());
	});

	test('finds every completion of queens given in any rows', () => {
		fc.assert(
			fc.property(safePosition, ({size, fixed}) => {
				expect(solutionsOf(algorithm, size, fixed).sort()).toEqual(
					naiveSolutions(size, fixed).sort(),
				);
			}),
		);
	});

	test('has an estimate that never falls, and is half way at the mirror', () => {
		let estimate = 0;
		for (const {event, state} of eventsOf(algorithm, {size: 6, fixed: []})) {
			expect(algorithm.tree.estimateExplored(state)).toBeGreaterThanOrEqual(estimate - 1e-9);
			estimate = algorithm.tree.estimateExplored(state);
			if (event.kind === 'try' && event.square.row === 0 && event.square.col === 3) {
				expect(estimate).toBeCloseTo(0.5);
			}
		}
		expect(estimate).toBeCloseTo(1);
	});
});

describe('min-conflicts', () => {
	test('stops at one solution, for every size that has one', () => {
		for (let size = 4; size <= 26; size++) {
			const {pieces, solutions} = runTo(minConflicts, {size, fixed: []});
			expect([size, solutions, isSolved(size, pieces)]).toEqual([size, 1, true]);
		}
	});

	test.each([
		[2, ''],
		[3, ''],
		[4, 'A0'],
	])('gives up on size %i with %j', (size, pins) => {
		const {events, solutions} = runTo(minConflicts, {size, fixed: squares(pins)});
		expect([solutions, events.at(-1)]).toEqual([0, {kind: 'end', why: 'gave-up'}]);
	});

	test('moves a queen to a safe square whenever her row has another that is', () => {
		const clash = (a, b) => a.col === b.col || Math.abs(a.row - b.row) === Math.abs(a.col - b.col);
		let chances = 0;
		for (let size = 2; size <= 26; size++) {
			let lifted;
			for (const {event, pieces} of eventsOf(minConflicts, {size, fixed: []})) {
				if (event.kind === 'backtrack') lifted = event.square;
				if (event.kind !== 'place') continue;
				const {row} = event.square;
				const safe = [...Array(size).keys()].filter(
					col =>
						col !== lifted?.col && !pieces.slice(0, -1).some(queen => clash(queen, {row, col})),
				);
				if (safe.length > 0) expect(safe).toContain(event.square.col);
				if (safe.length > 0 && lifted) chances++;
			}
		}
		expect(chances).toBeGreaterThan(50);
	});

	test('keeps the pins, and calls only a solution a solution', () => {
		fc.assert(
			fc.property(safePosition, problem => {
				const {pieces, solutions} = runTo(minConflicts, problem);
				expect(pieces.slice(0, problem.fixed.length)).toEqual(problem.fixed);
				expect(isSolved(problem.size, pieces)).toBe(solutions === 1);
			}),
		);
	});
});
