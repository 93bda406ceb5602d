import fc from 'fast-check';
import {expect, test} from 'vitest';
import {constructSolution} from '../../../source/engine/queens/construct.ts';
import {QUICK_SEARCH_WORK, countCompletions} from '../../../source/engine/queens/completions.ts';
import {isSolved} from '../../../source/engine/queens/rules.ts';
import {
	flattenBatches,
	solutionBatches,
	uniqueBatches,
} from '../../../source/engine/queens/solutions.ts';
import {squareAt} from '../../../source/engine/square.ts';
import {SOLUTIONS, squares, UNIQUE_SOLUTIONS} from '../../support/known.ts';
import {naiveSolutions} from '../../support/naive.ts';
import {sweep} from '../../support/sweep.ts';

const all = batches => [...flattenBatches(batches)];
const queensOf = columns => columns.map((col, row) => ({row, col}));

const placings = (size, maxLength) =>
	fc.uniqueArray(fc.nat(size * size - 1), {maxLength}).map(places => ({
		size,
		queens: places.map(place => squareAt(place, size)),
	}));

function firstOfEachClass(solutions) {
	const seen = new Set();
	return solutions.filter(columns => {
		if (seen.has(String(columns))) return false;
		for (let turn = 0, image = columns; turn < 4; turn++) {
			image = image.map((_, row) => image.length - 1 - image.indexOf(row));
			seen.add(String(image)).add(String(image.toReversed()));
		}
		return true;
	});
}

test.each([1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12])('size %i has the known counts', size => {
	const solutions = all(solutionBatches({size}));
	expect(new Set(solutions.map(String)).size).toBe(SOLUTIONS[size]);
	expect(solutions).toHaveLength(SOLUTIONS[size]);
	const unique = all(uniqueBatches({size}));
	expect(unique).toHaveLength(UNIQUE_SOLUTIONS[size]);
	expect(unique).toEqual(firstOfEachClass(solutions));
});

test.each([1, 4, 5, 8, 11])('placed queens on size %i filter the plain listing', size => {
	const everything = naiveSolutions(size);
	fc.assert(
		fc.property(placings(size, 3), listing => {
			const expected = everything.filter(columns =>
				listing.queens.every(({row, col}) => columns[row] === col),
			);
			expect(all(solutionBatches(listing))).toEqual(expected);
			expect(all(uniqueBatches(listing))).toEqual(firstOfEachClass(expected));
		}),
		{numRuns: 30},
	);
});

// Columns count from 1 here.
const FIRST_SOLUTIONS = {
	20: '1 3 5 2 4 13 15 12 18 20 17 9 16 19 8 10 7 14 6 11',
	32: '1 3 5 2 4 9 11 13 15 6 18 24 26 30 25 31 28 32 27 29 16 19 10 8 17 12 21 7 14 23 20 22',
};

test.each(sweep({quick: [20], slow: [20, 32]}))('the first solution of size %i', size => {
	const [first] = flattenBatches(solutionBatches({size}));
	expect(first.map(col => col + 1).join(' ')).toBe(FIRST_SOLUTIONS[size]);
});

const comesBefore = (a, b) => a.map((col, row) => col - b[row]).find(Boolean) < 0;

test('with queens in any rows of a large board, every completion is listed, in order', () => {
	const positions = fc.integer({min: 17, max: 32}).chain(size =>
		fc.record({
			size: fc.constant(size),
			queens: fc.shuffledSubarray(queensOf(constructSolution(size)), {
				minLength: size - 14,
				maxLength: size - 10,
			}),
		}),
	);
	fc.assert(
		fc.property(positions, ({size, queens}) => {
			const solutions = all(solutionBatches({size, queens}));
			expect(solutions).toHaveLength(countCompletions({size}, queens, QUICK_SEARCH_WORK).count);
			const isRight = (columns, index) =>
				isSolved(size, queensOf(columns)) &&
				queens.every(({row, col}) => columns[row] === col) &&
				(index === 0 || comesBefore(solutions[index - 1], columns));
			expect(solutions.every(isRight)).toBe(true);
		}),
		{numRuns: sweep({quick: 8, slow: 30})},
	);
});

test('pins on the way to an answer add no searching', () => {
	// Each empty batch stands for a bounded piece of work.
	function search(queens) {
		let waits = 0;
		for (const [first] of solutionBatches({size: sweep({quick: 28, slow: 32}), queens})) {
			if (first) return {first, waits};
			waits++;
		}
	}
	const free = search([]);
	const given = search(queensOf(free.first).slice(0, 10));
	expect(given.first).toEqual(free.first);
	expect(given.waits).toBeLessThanOrEqual(free.waits);
});

test('queens in the last rows and columns of the largest board are kept', () => {
	const queens = squares('AF30 A31 Q29');
	const [first] = flattenBatches(solutionBatches({size: 32, queens}));
	expect(isSolved(32, queensOf(first))).toBe(true);
	expect(queensOf(first)).toEqual(expect.arrayContaining(queens));
});

test('a dead end in the last rows of a large board is seen without filling the first', () => {
	expect(all(solutionBatches({size: 32, queens: squares('A30 B31')}))).toEqual([]);
});

test('a solution is constructed for every size that has one', () => {
	for (let size = 1; size <= 60; size++) {
		const columns = constructSolution(size);
		expect(columns && isSolved(size, queensOf(columns))).toBe(
			SOLUTIONS[size] === 0 ? undefined : true,
		);
	}
});
