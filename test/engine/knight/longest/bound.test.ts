import fc from 'fast-check';
import {expect, test} from 'vitest';
import {UpperBound} from '../../../../source/engine/knight/longest/bound.ts';
import {ClashCounter} from '../../../../source/engine/knight/longest/clashes.ts';
import {searchLongest} from '../../../../source/engine/knight/longest/index.ts';
import {cutLinks, linkPosition, leapOffsets} from '../../../../source/engine/knight/links.ts';
import {indexOfSquare} from '../../../../source/engine/square.ts';
import {LONGEST_WALKS, squares} from '../../../support/known.ts';
import {naiveMoves} from '../../../support/naive.ts';
import {walks} from './positions.ts';

const allows = (bound, walk, total) => bound.allows(linkPosition(walk), total - walk.path.length);

/** Tries every walk, and checks the bound at every position on the way. Gives the longest. */
function checkEveryPosition(bound, {size, path}) {
	const lengths = naiveMoves(size, path).map(move =>
		checkEveryPosition(bound, {size, path: [...path, move]}),
	);
	const longest = Math.max(path.length, ...lengths);
	const position = linkPosition({size, path});
	for (let wanted = 0; wanted <= longest - path.length; wanted++) {
		if (!bound.allows(position, wanted)) expect.fail(JSON.stringify({size, path, wanted}));
	}
	return longest;
}

test('the bound allows every walk that exhaustive search finds', () => {
	const positions = fc.oneof(walks([3, 4, 5], 3), walks([6], 12, 6), walks([7], 26, 20));
	fc.assert(
		fc.property(positions, walk => void checkEveryPosition(new UpperBound(walk.size), walk)),
		{numRuns: 60},
	);
});

test('on larger boards, the bound allows a long walk from each of its own positions', () => {
	fc.assert(
		fc.property(walks([8, 9, 10, 13], 20), walk => {
			const {size} = walk;
			const {path} = searchLongest(walk, {work: 20_000});
			const bound = new UpperBound(size);
			const refused = path.filter(
				(_, step) => !allows(bound, {size, path: path.slice(0, step + 1)}, path.length),
			);
			expect(refused).toEqual([]);
		}),
		{numRuns: 30},
	);
});

test.for([7, 8, 9, 10])('the bound alone rules out beating the known optima of size %i', size => {
	for (const [start, longest] of Object.entries(LONGEST_WALKS)) {
		const walk = {size, path: squares(start)};
		expect(allows(new UpperBound(size), walk, longest[size])).toBe(true);
		expect(allows(new UpperBound(size), walk, longest[size] + 1)).toBe(false);
	}
});

test('the four squares beside a corner that cannot be used are a clash', () => {
	const size = 8;
	const {links, knight} = linkPosition({size, path: squares('H7')});
	const group = Int32Array.from(squares('B0 A1 C1 B2'), square => indexOfSquare(square, size));
	const counter = new ClashCounter(size * size, leapOffsets(size));
	expect(counter.passable(links, knight, group)).toBe(4);
	cutLinks(links, leapOffsets(size), 0, links[0]);
	expect(counter.passable(links, knight, group)).toBe(3);
});
