import fc from 'fast-check';
import {describe, expect, test} from 'vitest';
import {ALGORITHMS, findAlgorithm} from '../../../source/engine/algorithms.ts';
import {UNIQUE_SOLUTIONS} from '../../support/known.ts';
import {eventsOf, runTo} from '../../support/searches.ts';
import {queensProblems} from '../positions.ts';

const [brute, plain, forward] = ['brute', 'plain', 'forward'].map(id =>
	findAlgorithm(ALGORITHMS.queens, id),
);

const MOVES = {
	'left-right': (row, col, last) => [row, last - col],
	'top-bottom': (row, col, last) => [last - row, col],
	'half-turn': (row, col, last) => [last - row, last - col],
	clockwise: (row, col, last) => [col, last - row],
	anticlockwise: (row, col, last) => [last - col, row],
	diagonal: (row, col) => [col, row],
	antidiagonal: (row, col, last) => [last - col, last - row],
};
const keyOf = (queens, move = (row, col) => [row, col]) =>
	String(queens.map(({row, col}) => move(row, col, queens.length - 1)).sort());

/** Holds each announcement against a memory of every solution so far. */
function expectTrueAnnouncements(algorithm, problem) {
	const met = [];
	let families = 0;
	for (const {event, pieces} of eventsOf(algorithm, problem)) {
		if (event.kind !== 'solution') continue;
		const key = keyOf(pieces);
		const kin = met.filter(({images}) => Object.values(images).includes(key));
		if (kin.length === 0) families++;
		else expect(kin.map(({images}) => images[event.symmetry])).toContain(key);
		expect([event.familyCount, !event.symmetry]).toEqual([families, kin.length === 0]);

		const images = Object.entries(MOVES).map(([name, move]) => [name, keyOf(pieces, move)]);
		met.push({number: event.number, images: Object.fromEntries(images)});
		if (!event.family) continue;
		expect(event.family).toMatchObject({
			number: kin[0]?.number ?? event.number,
			met: kin.length + 1,
			members: new Set([key, ...images.map(([, image]) => image)]).size,
		});
		if (kin[0]) expect(kin[0].images[event.symmetry]).toBe(key);
	}
}

describe.each(
	[
		[plain, 9],
		[forward, 9],
		[brute, 6],
	].map(([algorithm, maxSize]) => [algorithm.name, algorithm, maxSize]),
)('%s', (_, algorithm, maxSize) => {
	test('says truly of each solution whether it is new, and what makes it of an earlier one', () => {
		fc.assert(
			fc.property(queensProblems(maxSize), problem => expectTrueAnnouncements(algorithm, problem)),
			{
				numRuns: 60,
				examples: [[{size: maxSize, fixed: []}], [{size: 5, fixed: [{row: 2, col: 2}]}]],
			},
		);
	});
});

test.each([plain, forward])('$name counts the families of a board too large to list', algorithm => {
	const {event} = runTo(algorithm, {size: 11, fixed: []}).finds.at(-1);
	expect([event.familyCount, event.families]).toEqual([UNIQUE_SOLUTIONS[11], []]);
	expectTrueAnnouncements(algorithm, {size: 11, fixed: [{row: 5, col: 5}]});
});

test('twelve families make 92, because one has only four members', () => {
	const {families} = runTo(plain, {size: 8, fixed: []}).finds.at(-1).event;
	expect(families.map(({met}) => met).sort()).toEqual([4, ...Array(11).fill(8)]);
});
