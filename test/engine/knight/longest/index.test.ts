import fc from 'fast-check';
import {expect, test} from 'vitest';
import {runBeam} from '../../../../source/engine/knight/longest/beam.ts';
import {UpperBound} from '../../../../source/engine/knight/longest/bound.ts';
import {BudgetMeter} from '../../../../source/engine/knight/longest/budget.ts';
import {searchLongest} from '../../../../source/engine/knight/longest/index.ts';
import {linkPosition} from '../../../../source/engine/knight/links.ts';
import {extendWalk, isFinished} from '../../../../source/engine/knight/rules.ts';
import {allSquares} from '../../../../source/engine/square.ts';
import {LONGEST_WALKS, REFERENCE_WALK, squares} from '../../../support/known.ts';
import {naiveWalks} from '../../../support/naive.ts';
import {sweep} from '../../../support/sweep.ts';
import {walks} from './positions.ts';

/** Searches, and checks all that must hold of any answer. */
function search(walk, budget = {work: 3_000_000}) {
	const {size} = walk;
	const longest = searchLongest(walk, budget);
	const {path, upperBound, proven} = longest;
	expect(path.slice(0, walk.path.length)).toEqual(walk.path);
	expect(extendWalk({size, path: []}, path).ok).toBe(true);
	expect(isFinished({size, path})).toBe(true);
	expect(upperBound).toBeGreaterThanOrEqual(path.length);
	expect(proven).toBe(path.length === upperBound);
	return {...longest, length: path.length};
}

const midGames = fc.oneof(walks([1, 2, 3, 4, 5], 8), walks([6], 14, 2), walks([7], 22, 14));

test.for([3, 4, 5, 6, 7, 8, 9, 10])('finds and proves the known optima of size %i', size => {
	for (const [start, longest] of Object.entries(LONGEST_WALKS)) {
		const found = search({size, path: squares(start)});
		expect(found).toMatchObject({length: longest[size], proven: true});
	}
});

test.for(sweep({quick: [7, 8], slow: [7, 8, 9, 10]}))(
	'proves the optimum from every distinct start of size %i',
	size => {
		const starts = allSquares(size).filter(({row, col}) => row <= col && col < size / 2);
		expect(starts.filter(start => !search({size, path: [start]}).proven)).toEqual([]);
	},
);

test.for([11, 14, 19, 26])('covers 95% of size %i from a corner with little work', size => {
	const {length} = search({size, path: squares('A0')}, {work: 200_000});
	expect(length).toBeGreaterThanOrEqual(0.95 * size * size);
});

test('agrees with exhaustive search in mid-game, and its bound holds on any budget', () => {
	fc.assert(
		fc.property(midGames, fc.nat(3000), (walk, work) => {
			const {longest} = naiveWalks(walk.size, walk.path);
			expect(search(walk)).toMatchObject({length: longest, proven: true});
			expect(search(walk, {work}).upperBound).toBeGreaterThanOrEqual(longest);
		}),
		{numRuns: sweep({quick: 40, slow: 200})},
	);
});

test('no beam, whatever its width and aim, proves something false', () => {
	const widths = fc.integer({min: 1, max: 40});
	fc.assert(
		fc.property(midGames, widths, fc.integer({min: -3, max: 3}), (walk, width, excess) => {
			const {size, path} = walk;
			const moves = naiveWalks(size, path).longest - path.length;
			const shared = {
				bound: new UpperBound(size),
				meter: new BudgetMeter({}),
				random: {seed: width},
			};
			const outcome = runBeam(
				{size, starts: [linkPosition(walk)], ...shared},
				width,
				moves + excess,
			);
			expect(outcome.mostMoves).toBeGreaterThanOrEqual(moves);
		}),
		{numRuns: sweep({quick: 40, slow: 200})},
	);
});

test.for([
	[1, 1],
	[2, 1],
	[3, 2],
	[4, 4],
	[5, 19],
	[6, 32],
	[9, 77],
])('picks the best start of size %i', ([size, length]) => {
	expect(search({size, path: []})).toMatchObject({length, proven: true});
});

test('a finished walk is its own best', () => {
	const path = squares(REFERENCE_WALK);
	expect(searchLongest({size: 6, path}, {work: 0})).toEqual({path, upperBound: 11, proven: true});
});

test('gives a finished walk on every size, wherever the budget ends', () => {
	const sizes = fc.integer({min: 1, max: 26});
	fc.assert(
		fc.property(sizes, fc.nat(20_000), (size, work) => void search({size, path: []}, {work})),
		{numRuns: sweep({quick: 10, slow: 40})},
	);
	expect(search({size: 26, path: []}, {work: 0}).upperBound).toBe(672);
});

test('stops at the first true from shouldStop', () => {
	let polls = 0;
	const {proven} = search({size: 26, path: squares('M12')}, {shouldStop: () => ++polls === 20});
	expect({polls, proven}).toEqual({polls: 20, proven: false});
});

test('the same work gives the same walk', () => {
	const walk = {size: 15, path: squares('C3 D5')};
	expect(search(walk, {work: 30_000})).toEqual(search(walk, {work: 30_000}));
});
