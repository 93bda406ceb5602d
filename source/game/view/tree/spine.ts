/**
 * The tree in a tight panel. The current path runs straight down, and beside each of its nodes
 * stand the earlier siblings, each folded into its size.
 */
import type {TreeNode} from '../../../engine/search/tree.ts';
import type {Extent, Point} from '../../geometry.ts';
import {span} from '../../puzzles/spans.ts';
import {lengthOf, type Link} from '../links.ts';
import {DOWN, fateLink, LEFT, nameLink, nameOf, RIGHT, Sketch, UP} from './sketch.ts';
import type {TreeMoment} from './tidy.ts';

const GAP = 2;
const WIDEST = 52;

const entryOf = (node: TreeNode, {liftedAt}: TreeMoment): Link[] => [
	nameLink(node, node.step === liftedAt ? 'lifted' : 'done'),
	{...fateLink(node), text: ` ${fateLink(node).text}`},
];

/** A run of siblings as one entry, such as `A1..D1 ★2/310`. */
function mergedEntry(nodes: readonly TreeNode[]): Link[] {
	const total = (key: 'size' | 'solutions') => nodes.reduce((sum, node) => sum + node[key], 0);
	const fate = fateLink({...nodes[0]!, size: total('size'), solutions: total('solutions')});
	const names = `${nameOf(nodes[0]!)}..${nameOf(nodes.at(-1)!)}`;
	return [
		{...span(names, 'muted'), intent: fate.intent},
		{...fate, text: ` ${fate.text}`},
	];
}

/** The entries for some siblings, with as few of the oldest merged as will make them fit. */
function entriesOf(
	nodes: readonly TreeNode[],
	moment: TreeMoment,
	fit: (entries: Link[][]) => boolean,
) {
	const entries = nodes.map(node => entryOf(node, moment));
	if (fit(entries)) return entries;
	for (let merged = 2; merged <= nodes.length; merged++) {
		const fewer = [mergedEntry(nodes.slice(0, merged)), ...entries.slice(merged)];
		if (fit(fewer)) return fewer;
	}
	return [];
}

const widthOf = (entries: Link[][]) => lengthOf(entries.flat()) + GAP * entries.length;

function writeEntry(sketch: Sketch, x: number, y: number, [name, fate]: Link[]): void {
	sketch.write(x, y, name!);
	sketch.write(x + name!.text.length, y, fate!);
}

/** The last level, a node a line, hanging from the line `top`. */
function drawList(sketch: Sketch, entries: Link[][], spine: number, top: number): void {
	const x = Math.max(0, spine - 2 - Math.max(...entries.map(lengthOf)));
	for (const [index, entry] of entries.entries()) {
		const y = top + 1 + index;
		writeEntry(sketch, x, y, entry);
		sketch.join(spine - 1, y, LEFT | RIGHT, false);
		sketch.join(spine, y, UP | LEFT | (index < entries.length - 1 ? DOWN : 0), false);
	}
}

/** One level's finished nodes, on the line `y`. Branches reach them if there is a line in between. */
function drawRow(sketch: Sketch, entries: Link[][], parent: Point, y: number): void {
	let x = parent.x - 1 - widthOf(entries);
	for (const entry of entries) {
		writeEntry(sketch, x, y, entry);
		if (y > parent.y + 1) sketch.connect(parent, {x: x + 1, y}, y - 1, false);
		x += lengthOf(entry) + GAP;
	}
	if (y === parent.y + 1 && entries.length > 0) {
		for (const along of [x - 1, x]) sketch.join(along, y, LEFT | RIGHT, false);
		sketch.join(parent.x, y, LEFT | UP, false);
	}
}

/**
 * A level takes one line, and the path must fit the height at that. Spare lines go to drawing the
 * branches: first where they fork, from the bottom up, and then everywhere.
 */
export function drawSpine(moment: TreeMoment, {width, height}: Extent): Sketch {
	const {path, isAtLeaf} = moment;
	const sketch = new Sketch();
	const x = Math.min(width, (width + WIDEST) >> 1) - 2;
	const fitsLine = (entries: Link[][]) => widthOf(entries) < Math.min(x, WIDEST);
	const spare = height - path.length - 1;
	const forks = path.filter(({children}) => children.length > 0);
	const branching = spare >= path.length ? path : forks.slice(Math.max(0, forks.length - spare));

	let y = 0;
	for (const node of path) {
		const [isNewest, linesLeft] = [node === path.at(-1), height - y - 1];
		const below = y + (branching.includes(node) ? 2 : 1);
		sketch.centre(x, y, nameLink(node, 'open'));
		if (!isNewest && below > y + 1) sketch.join(x, y + 1, UP | DOWN, true);
		if (linesLeft === 0) break;
		if (isNewest && isAtLeaf) sketch.centre(x, y + 1, fateLink(node));

		if (
			isNewest &&
			linesLeft > 3 &&
			!fitsLine(node.children.map(child => entryOf(child, moment)))
		) {
			drawList(
				sketch,
				entriesOf(node.children, moment, ({length}) => length <= linesLeft),
				x,
				y,
			);
		} else {
			drawRow(sketch, entriesOf(node.children, moment, fitsLine), {x, y}, below);
		}
		y = below;
	}
	return sketch;
}
