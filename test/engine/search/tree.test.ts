import fc from 'fast-check';
import {expect, test} from 'vitest';
import {ALGORITHMS} from '../../../source/engine/algorithms.ts';
import {pathToTree, MAX_UNFOLDED_NODES} from '../../../source/engine/search/tree.ts';
import {squares} from '../../support/known.ts';
import {NAIVE_TREES} from '../../support/naive-trees.ts';
import {runTo} from '../../support/searches.ts';
import {knightProblems, queensProblems} from '../positions.ts';

const algorithmOf = (game, id) => ALGORITHMS[game].find(algorithm => algorithm.id === id);
const wholeTree = (algorithm, problem, steps = Infinity) =>
	pathToTree(runTo(algorithm, problem, steps, Infinity).path);
const placed = ({children}) => children.filter(({size}) => size !== 0);
const shapeOf = node => [node.square?.row, node.square?.col, ...placed(node).map(shapeOf)];
const nodesOf = node => [node, ...node.children.flatMap(nodesOf)];

function levelsOf(root) {
	const counts = [];
	for (let level = [root]; level.length > 0; level = level.flatMap(placed)) {
		counts.push(level.length);
	}
	return counts;
}

// Knuth's profiles, OEIS A319284.
test.each([
	['plain', 4, [1, 4, 6, 4, 2]],
	['plain', 8, [1, 8, 42, 140, 344, 568, 550, 312, 92]],
	['brute', 4, [1, 4, 16, 64, 256]],
])('the %s tree of %i queens has the known nodes by level', (id, size, levels) => {
	const tree = wholeTree(algorithmOf('queens', id), {size, fixed: []});
	expect(levelsOf(tree)).toEqual(levels);
	expect(tree.size).toBe(levels.reduce((sum, count) => sum + count));
});

test.each([
	['queens', 'plain', queensProblems(8), {size: 7, fixed: []}],
	['queens', 'prune', queensProblems(8), {size: 8, fixed: []}],
	['queens', 'order', queensProblems(8), {size: 8, fixed: []}],
	['queens', 'forward', queensProblems(8), {size: 8, fixed: []}],
	['queens', 'brute', queensProblems(5), {size: 4, fixed: []}],
	['knight', 'plain', knightProblems, {size: 5, fixed: squares('A0')}],
	['knight', 'prune', knightProblems, {size: 5, fixed: squares('A0')}],
	['knight', 'order', knightProblems, {size: 5, fixed: squares('A0')}],
	['knight', 'fewest', knightProblems, {size: 5, fixed: squares('A0')}],
])('the tree of the %s by %s is that of a plain recursion', (game, id, problems, example) => {
	fc.assert(
		fc.property(problems, problem => {
			const tree = wholeTree(algorithmOf(game, id), problem);
			const naive = NAIVE_TREES[game][id](problem.size, problem.fixed);
			expect(levelsOf(tree)).toEqual(levelsOf(naive));
			expect(JSON.stringify(shapeOf(tree))).toBe(JSON.stringify(shapeOf(naive)));
		}),
		{numRuns: 30, examples: [[example]]},
	);
});

test('a folded branch has the size and the solutions of the whole one, at any step', () => {
	const problem = {size: 8, fixed: []};
	fc.assert(
		fc.property(fc.constantFrom('plain', 'forward'), fc.nat(34_000), (id, steps) => {
			const frame = runTo(algorithmOf('queens', id), problem, steps);
			const whole = nodesOf(wholeTree(algorithmOf('queens', id), problem, steps));
			const byStep = new Map(whole.map(node => [node.step, node]));
			for (const {step, size, solutions} of nodesOf(pathToTree(frame.path))) {
				const nodes = nodesOf(byStep.get(step)).filter(node => node.size > 0);
				const solved = nodes.filter(node => node.size === 1 && node.solutions > 0);
				expect([size, solutions]).toEqual([nodes.length, solved.length]);
			}
			expect(pathToTree(frame.path).size).toBe(frame.placements + 1);
		}),
		{numRuns: 20},
	);
});

test('a branch knows its last step, and is folded only when the search moves on', () => {
	const [plain, problem] = [algorithmOf('queens', 'plain'), {size: 8, fixed: []}];
	const firstAt = steps => runTo(plain, problem, steps).path[0].children[0];
	const {lastStep} = firstAt(Infinity);
	expect([firstAt(lastStep - 1), nodesOf(firstAt(lastStep)).length]).toEqual([undefined, 227]);
	// Its top is the levels that fit 64 nodes.
	expect(levelsOf(firstAt(Infinity))).toEqual(levelsOf(firstAt(lastStep)).slice(0, 3));
});

test('two million steps keep only small branches whole', () => {
	const {path} = runTo(algorithmOf('queens', 'plain'), {size: 16, fixed: []}, 2_000_000);
	expect(pathToTree(path).size).toBeGreaterThan(50_000);
	expect(nodesOf(pathToTree(path)).length).toBeLessThan(16 * MAX_UNFOLDED_NODES);
});

test('repair has no tree, and charts its conflicts', () => {
	const {path, samples} = runTo(algorithmOf('queens', 'repair'), {size: 8, fixed: []});
	expect([path, samples.at(-1)]).toEqual([undefined, 0]);
	expect(Math.max(...samples)).toBeGreaterThan(0);
});
