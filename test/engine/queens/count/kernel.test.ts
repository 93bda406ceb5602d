import fc from 'fast-check';
import {expect, test} from 'vitest';
import {loadKernel} from '../../../../source/threads/count-here.ts';

const range = length => [...Array(length).keys()];
const maskOf = bits => bits.reduce((mask, bit) => mask | (1 << bit), 0);
const someOf = (items, count) => fc.shuffledSubarray(items, {minLength: count, maxLength: count});

/** Plain backtracking, where each row may use only its own set of columns. */
function countWithin(allowed, row = 0, columns = 0, left = 0, right = 0) {
	if (row === allowed.length) return 1;
	let total = 0;
	for (let open = allowed[row] & ~(columns | left | right); open; open &= open - 1) {
		const queen = open & -open;
		total += countWithin(
			allowed,
			row + 1,
			columns | queen,
			(left | queen) << 1,
			(right | queen) >>> 1,
		);
	}
	return total;
}

/** The columns that each row of a half may use, from the cut outward. */
function allowedIn(size, {leftRows, rightRows, columns}) {
	const half = size >> 1;
	const left = columns & (2 ** half - 1);
	return range(half).map(depth => {
		if (leftRows & (1 << depth)) return left;
		return rightRows & (1 << depth) ? columns ^ left : 1 << half;
	});
}

/** A half on these columns. If they are one too few, a row is left for the middle column. */
function halfOn(size, columns) {
	const half = size >> 1;
	const onLeft = columns.filter(column => column < half).length;
	return someOf(range(half), columns.length).map(rows => ({
		leftRows: maskOf(rows.slice(0, onLeft)),
		rightRows: maskOf(rows.slice(onLeft)),
		columns: maskOf(columns),
	}));
}

/** One kind of top and a few kinds of bottom, on the columns that are left. */
function matches(size) {
	const half = size >> 1;
	return someOf(range(size), size).chain(shuffled => {
		const middle = size % 2 === 1 ? shuffled[0] : undefined;
		const rest = shuffled.filter(column => size % 2 === 0 || ![middle, half].includes(column));
		const bottom = fc.record({half: halfOn(size, rest.slice(half)), tied: fc.boolean()});
		return fc.record({
			middleRow: fc.constant(middle === undefined ? [] : [1 << middle]),
			top: halfOn(size, rest.slice(0, half)),
			topIsTied: fc.boolean(),
			bottoms: fc.array(bottom, {minLength: 8, maxLength: 8}),
		});
	});
}

// One kernel serves every size, which shows too that nothing of a board outlives it.
const kernel = loadKernel();

function kernelScore(size, {middleRow, top, topIsTied, bottoms}) {
	kernel.begin(size, middleRow[0] ?? 0);
	for (const {half, tied} of bottoms) {
		kernel.addBottoms(half.leftRows, half.rightRows, half.columns, tied);
	}
	kernel.indexBottoms();
	return kernel.matchTops(top.leftRows, top.rightRows, top.columns, topIsTied);
}

function plainScore(size, {middleRow, top, topIsTied, bottoms}) {
	const above = [...allowedIn(size, top).reverse(), ...middleRow];
	return bottoms
		.map(
			({half, tied}) =>
				(tied || topIsTied ? 1 : 2) * countWithin([...above, ...allowedIn(size, half)]),
		)
		.reduce((sum, score) => sum + score);
}

test.each([
	...[7, 8, 11, 12, 15, 16, 17, 18].map(size => [size, 200]),
	...[19, 20, 21, 22, 23, 24].map(size => [size, 30]),
])('scores halves of size %i as plain backtracking does', (size, numRuns) => {
	const cases = fc.sample(matches(size), {numRuns, unbiased: true});
	const expected = cases.map(match => plainScore(size, match));
	expect(Math.max(...expected)).toBeGreaterThan(0);
	expect(cases.map(match => kernelScore(size, match))).toEqual(expected);
});
