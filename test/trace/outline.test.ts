import fc from 'fast-check';
import {expect, test} from 'vitest';
import {ALGORITHMS, findAlgorithm} from '../../source/engine/algorithms.ts';
import {Outline} from '../../source/trace/outline.ts';
import {pathToTree} from '../../source/engine/search/tree.ts';
import {runTo} from '../support/searches.ts';

const searches = [
	...ALGORITHMS.queens
		.filter(({tree}) => tree)
		.flatMap(algorithm => [1, 2, 4, 5].map(size => [algorithm, {size, fixed: []}])),
	[findAlgorithm(ALGORITHMS.queens, 'forward'), {size: 8, fixed: [{row: 3, col: 1}]}],
	...ALGORITHMS.knight.flatMap(algorithm =>
		[1, 5].map(size => [algorithm, {size, fixed: [{row: 0, col: 0}]}]),
	),
];

/** A whole tree, listed by recursion. */
function listed(node, options, level = 0, parent = undefined) {
	const children = node.children.filter(
		({size}) => level < options.depth && (size > 0 || options.withPruned),
	);
	const counts = children.length > 0 ? undefined : [node.size, node.solutions];
	return [
		{step: node.step, square: node.square, level, parent, counts},
		...children.flatMap(child => listed(child, options, level + 1, node.step)),
	];
}

test('the entries are those of the whole tree, at any step and any depth', () => {
	const options = fc.record({
		depth: fc.constantFrom(0, 1, 2, 3, Infinity),
		withPruned: fc.boolean(),
	});
	const steps = fc.oneof(fc.nat(40), fc.nat(600), fc.constant(Infinity));
	fc.assert(
		fc.property(fc.constantFrom(...searches), options, steps, (search, options, steps) => {
			const outline = new Outline(...search, options);
			const entries = [
				...outline.advance(Math.min(7, steps)),
				...outline.advance(steps),
				...outline.close(),
			];
			expect(
				entries.map(({node: {step, square, size, solutions}, level, parent, status}) => ({
					...{step, square, level, parent},
					counts: status === 'parent' ? undefined : [size, solutions],
				})),
			).toEqual(listed(pathToTree(runTo(...search, steps, Infinity).path), options));
		}),
		{numRuns: 300},
	);
});

test('no entry holds on to the branches under it', () => {
	const outline = new Outline(findAlgorithm(ALGORITHMS.queens), {size: 8, fixed: []}, {depth: 1});
	const branches = outline.advance(Infinity).slice(1);
	expect(branches.map(({node}) => node.size)).toEqual([227, 265, 265, 271, 271, 265, 265, 227]);
	expect(branches.flatMap(({node}) => node.children)).toEqual([]);
});
