/** Lays out a subtree as a textbook does, with each parent centred over its children. */
import {hierarchy, tree, type HierarchyPointNode} from 'd3-hierarchy';
import {isFolded, type TreeNode} from '../../../engine/search/tree.ts';
import type {Point, Rect} from '../../geometry.ts';
import {centredLabel, leafFate, nameLink, widthOf, type Label, type Moment} from './labels.ts';
import type {Sketch} from './sketch.ts';

export interface Twig extends Label {
	/** The step that placed the node. On each level, earlier steps are further left. */
	readonly step: number;
	/**
	 * An outcome goes directly under its node's name. It is laid out as a child, to reserve space.
	 */
	readonly isFate?: boolean;
	readonly children: readonly Twig[];
}

/** The free area under a parent. The parent is on the first line, at the column `stem`. */
export interface Room extends Rect {
	readonly stem: number;
}

export interface Spacing {
	/** The lines per level: `pitch` if the level has a fork, and `straight` if it has none. */
	readonly pitch: number;
	readonly straight: number;
}

/** Positioned labels, under a parent that is already drawn. */
export type Drawing = ReadonlyArray<Point & {twig: Twig; parent: Point | undefined}>;

const layOut = tree<Twig>()
	.nodeSize([1, 1])
	.separation(({data: a}, {data: b}) => {
		const [left, right] = a.step < b.step ? [a, b] : [b, a];
		return widthOf(left) - left.stem + 1 + right.stem;
	});

type Placed = HierarchyPointNode<Twig>;

/**
 * How far to shift some labels to centre them in `room`. If a label would then miss its parent's
 * column by only one or two, the shift lines the two up instead.
 */
export function shiftInto(
	room: Room,
	left: number,
	width: number,
	stems: readonly number[],
): number {
	const spare = room.width - width;
	const margins = stems.map(stem => room.stem - room.x - (stem - left));
	const meeting = margins.find(
		margin => Math.abs(margin - (spare >> 1)) <= 2 && margin >= 0 && margin <= spare,
	);
	return room.x + (meeting ?? spare >> 1) - left;
}

/**
 * The column of each label, with gaps widened up to `spread` times. The first label is the parent.
 */
function columnsFor(
	[top, ...labels]: Placed[],
	room: Room,
	spread: number,
): Map<Placed, number> | undefined {
	for (let halves = 2 * spread; halves >= 2; halves--) {
		const stemOf = ({x}: Placed) => Math.round((x * halves) / 2);
		const startOf = (label: Placed) => stemOf(label) - label.data.stem;
		const left = Math.min(...labels.map(startOf));
		const width = Math.max(...labels.map(label => startOf(label) + widthOf(label.data))) - left;
		if (width > room.width) continue;
		const shift = shiftInto(room, left, width, [top!, ...top!.children!].map(stemOf));
		return new Map(labels.map(label => [label, stemOf(label) + shift]));
	}
	return undefined;
}

/** Positions the nodes in `room`. Returns `undefined` if they do not fit. */
export function placeTwigs(
	twigs: readonly Twig[],
	room: Room,
	{pitch, straight}: Spacing,
	spread = pitch,
): Drawing | undefined {
	const top = layOut(
		hierarchy<Twig>({lines: [[]], stem: 0, step: 0, children: twigs}, twig => twig.children),
	);
	const labels = top.descendants().slice(1);
	const forking = new Set(
		labels.filter(({parent}) => parent!.children!.length > 1).map(({depth}) => depth),
	);
	const lines = new Map<Placed | null, number>([[top, room.y]]);
	for (const label of labels) {
		const drop = label.data.isFate ? 1 : forking.has(label.depth) ? pitch : straight;
		const y = lines.get(label.parent)! + drop;
		if (y + label.data.lines.length > room.y + room.height) return undefined;
		lines.set(label, y);
	}
	const columns = columnsFor([top, ...labels], room, spread);
	if (!columns) return undefined;
	const pointOf = (label: Placed) => ({x: columns.get(label)!, y: lines.get(label)!});
	return labels.map(label => ({
		...pointOf(label),
		twig: label.data,
		parent: label.parent === top ? undefined : pointOf(label.parent!),
	}));
}

/** Writes a label with its stem at `to`, and draws the edge that leads to it. */
export function drawLabel(
	sketch: Sketch,
	{lines, stem}: Label,
	from: Point,
	to: Point,
	isLit: boolean,
): void {
	sketch.connect(from, to, from.y + Math.ceil((to.y - from.y) / 2), isLit);
	for (const [index, line] of lines.entries()) {
		sketch.write({x: to.x - stem, y: to.y + index}, line);
	}
}

/** Counts the leaves of a branch. Returns `Infinity` if part of the branch is folded. */
const leavesOf = (node: TreeNode): number =>
	isFolded(node) ? Infinity : node.children.reduce((sum, child) => sum + leavesOf(child), 0) || 1;

/** Makes the layout node for a tree node. `convertChild` makes those of its children. */
export function twigFor(node: TreeNode, moment: Moment, twigOf: (child: TreeNode) => Twig): Twig {
	const {step} = node;
	const fates = leafFate(node, moment).map(fate => ({
		...centredLabel(fate),
		step,
		isFate: true,
		children: [],
	}));
	return {
		...centredLabel(nameLink(node, moment)),
		step,
		children: [...fates, ...node.children.map(twigOf)],
	};
}

/** Positions the whole subtree under a node, if it fits. */
export function placeWhole(
	node: TreeNode,
	moment: Moment,
	room: Room,
	spacing: Spacing,
): Drawing | undefined {
	// A leaf needs at least two columns, so a subtree with too many leaves cannot fit.
	if (2 * leavesOf(node) > room.width) return undefined;
	const whole = (child: TreeNode): Twig => twigFor(child, moment, whole);
	return placeTwigs(node.children.map(whole), room, spacing);
}
