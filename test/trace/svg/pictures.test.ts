import {describe, expect, test} from 'vitest';
import {Outline} from '../../../source/trace/outline.ts';
import {positionPicture, stepPicture} from '../../../source/trace/svg/positions.ts';
import {formatPicture} from '../../../source/trace/svg/svg.ts';
import {layOutSvgTree, NODE} from '../../../source/trace/svg/tree-layout.ts';
import {treePicture} from '../../../source/trace/svg/tree.ts';
import {SOLVERS} from '../../../source/describe/solvers.ts';
import {runTo} from '../../support/searches.ts';
import {elementsOf, textsOf} from '../../support/svg.ts';

function searchOf(name, id, size) {
	const solver = SOLVERS[name];
	const algorithm = solver.algorithms.find(algorithm => algorithm.id === id);
	return {solver, algorithm, problem: solver.problem({size, fixed: []}).value};
}

function grow({algorithm, problem}, step, depth = Infinity) {
	const outline = new Outline(algorithm, problem, {depth, withPruned: true});
	const entries = [...outline.advance(step), ...outline.close()];
	return {entries, counters: outline.counters, open: outline.openSteps()};
}

describe.each(Object.values(SOLVERS))('$name', solver => {
	test.each(solver.algorithms)('by $id is XML with a title at sizes 1 to 26', algorithm => {
		for (let size = 1; size <= 26; size++) {
			const search = searchOf(solver.name, algorithm.id, size);
			const frame = runTo(algorithm, search.problem, 7 * size);
			const pictures = [
				positionPicture(solver, {size, fixed: frame.pieces}),
				stepPicture(search, frame),
				...(algorithm.tree ? [treePicture(search, grow(search, frame.step))] : []),
			];
			for (const svg of pictures) {
				const [root, title] = elementsOf(svg);
				expect([root.name, root.role, title.name]).toEqual(['svg', 'img', 'title']);
				expect(title.text).toContain(String(size));
				expect(svg).not.toMatch(/[♔-♟]/);
			}
		}
	});

	test.each(solver.algorithms)('by $id has a picture of one size for each step', algorithm => {
		const search = searchOf(solver.name, algorithm.id, 5);
		const boxes = new Set();
		for (let step = 0; step < 150; step++) {
			boxes.add(elementsOf(stepPicture(search, runTo(algorithm, search.problem, step)))[0].viewBox);
		}
		expect(boxes.size).toBe(1);
	});
});

test('text stays text', () => {
	const text = '<a href="x">&amp;</a>';
	const svg = formatPicture({
		title: text,
		description: text,
		width: 900,
		height: 9,
		shapes: [],
		caption: [text],
	});
	expect(['title', 'desc', 'text'].flatMap(name => textsOf(svg, name))).toEqual([text, text, text]);
});

test.each([
	['small', 'queens', 'plain', 4, Infinity, Infinity],
	['wide', 'queens', 'plain', 10, Infinity, 2],
	['wide and pruned', 'queens', 'forward', 7, Infinity, Infinity],
	['full', 'queens', 'brute', 4, Infinity, Infinity],
	['deep', 'knight', 'fewest', 26, 700, Infinity],
	['all trunk', 'queens', 'brute', 26, 25, Infinity],
])('the nodes of a %s tree are on the page and apart', (_, name, id, size, step, depth) => {
	const {entries} = grow(searchOf(name, id, size), step, depth);
	const {nodes, width, height} = layOutSvgTree(entries);
	const touches = (a, b) =>
		a !== b && Math.abs(a.x - b.x) <= NODE.width && Math.abs(a.y - b.y) <= NODE.height;
	const isOnPage = ({x, y}) =>
		Math.min(x, width - x) > NODE.width / 2 && Math.min(y, height - y) > NODE.height / 2;
	expect(nodes.length).toBe(entries.length);
	expect(
		nodes.filter(node => !isOnPage(node) || nodes.some(other => touches(node, other))).length,
	).toBe(0);
	expect(nodes.every(({entry, parent}) => entry.parent === parent?.entry.node.step)).toBe(true);
});

test('a picture explains its dots, and only if it has some', () => {
	const search = searchOf('queens', 'plain', 4);
	const textsAt = step =>
		textsOf(stepPicture(search, runTo(search.algorithm, search.problem, step)));
	expect([0, 17].map(step => textsAt(step).includes('attacked'))).toEqual([false, true]);
});

test('an exercise states its rule', () => {
	const {solver, problem} = searchOf('knight', 'plain', 6);
	expect(textsOf(positionPicture(solver, problem, 1, 'Puzzle 1.')).join(' ')).toContain(
		solver.rule(problem),
	);
});
