/** Lays out a subtree as a textbook does, with each parent centred over its children. */
import {hierarchy, tree, type HierarchyPointNode} from 'd3-hierarchy';
import {isFolded, type TreeNode} from '../../../engine/search/tree.ts';
import type {Point, Rect} from '../../geometry.ts';
import {
	centredLabel,
	leafOutcome,
	nameSpan,
	measureLabel,
	type TreeLabel,
	type TreePosition,
} from './labels.ts';
import type {CharCanvas} from './char-canvas.ts';

export interface LayoutNode extends TreeLabel {
	/** The step that placed the node. On each level, earlier steps are further left. */
	readonly step: number;
	/**
	 * An outcome goes directly under its node's name. It is laid out as a child, to reserve space.
	 */
	readonly isOutcome?: boolean;
	readonly children: readonly LayoutNode[];
}

/** The free area under a parent. The parent is on the first line, at the column `stem`. */
export interface FreeArea extends Rect {
	readonly stem: number;
}

export interface Spacing {
	/** The lines per level: `pitch` if the level has a fork, and `straight` if it has none. */
	readonly pitch: number;
	readonly straight: number;
}

/** Positioned labels, under a parent that is already drawn. */
export type PlacedNodes = ReadonlyArray<
	Point & {layoutNode: LayoutNode; parent: Point | undefined}
>;

const layOut = tree<LayoutNode>()
	.nodeSize([1, 1])
	.separation(({data: a}, {data: b}) => {
		const [left, right] = a.step < b.step ? [a, b] : [b, a];
		return measureLabel(left) - left.stem + 1 + right.stem;
	});

type D3Node = HierarchyPointNode<LayoutNode>;

/**
 * How far to shift some labels to centre them in `room`. If a label would then miss its parent's
 * column by only one or two, the shift lines the two up instead.
 */
export function shiftInto(
	room: FreeArea,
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
	[top, ...labels]: D3Node[],
	room: FreeArea,
	spread: number,
): Map<D3Node, number> | undefined {
	for (let halves = 2 * spread; halves >= 2; halves--) {
		const findStem = ({x}: D3Node) => Math.round((x * halves) / 2);
		const findStart = (label: D3Node) => findStem(label) - label.data.stem;
		const left = Math.min(...labels.map(findStart));
		const width =
			Math.max(...labels.map(label => findStart(label) + measureLabel(label.data))) - left;
		if (width > room.width) continue;
		const shift = shiftInto(room, left, width, [top!, ...top!.children!].map(findStem));
		return new Map(labels.map(label => [label, findStem(label) + shift]));
	}
	return undefined;
}

/** Positions the nodes in `room`. Returns `undefined` if they do not fit. */
export function placeNodes(
	nodes: readonly LayoutNode[],
	room: FreeArea,
	{pitch, straight}: Spacing,
	spread = pitch,
): PlacedNodes | undefined {
	const top = layOut(
		hierarchy<LayoutNode>(
			{lines: [[]], stem: 0, step: 0, children: nodes},
			layoutNode => layoutNode.children,
		),
	);
	const labels = top.descendants().slice(1);
	const forking = new Set(
		labels.filter(({parent}) => parent!.children!.length > 1).map(({depth}) => depth),
	);
	const lines = new Map<D3Node | null, number>([[top, room.y]]);
	for (const label of labels) {
		const drop = label.data.isOutcome ? 1 : forking.has(label.depth) ? pitch : straight;
		const y = lines.get(label.parent)! + drop;
		if (y + label.data.lines.length > room.y + room.height) return undefined;
		lines.set(label, y);
	}
	const columns = columnsFor([top, ...labels], room, spread);
	if (!columns) return undefined;
	const toPoint = (label: D3Node) => ({x: columns.get(label)!, y: lines.get(label)!});
	return labels.map(label => ({
		...toPoint(label),
		layoutNode: label.data,
		parent: label.parent === top ? undefined : toPoint(label.parent!),
	}));
}

/** Writes a label with its stem at `to`, and draws the edge that leads to it. */
export function drawLabel(
	canvas: CharCanvas,
	{lines, stem}: TreeLabel,
	from: Point,
	to: Point,
	isLit: boolean,
): void {
	canvas.connect(from, to, from.y + Math.ceil((to.y - from.y) / 2), isLit);
	for (const [index, line] of lines.entries()) {
		canvas.write({x: to.x - stem, y: to.y + index}, line);
	}
}

/** Counts the leaves of a branch. Returns `Infinity` if part of the branch is folded. */
const countLeaves = (node: TreeNode): number =>
	isFolded(node)
		? Infinity
		: node.children.reduce((sum, child) => sum + countLeaves(child), 0) || 1;

/** Makes the layout node for a tree node. `convertChild` makes those of its children. */
export function toLayoutNode(
	node: TreeNode,
	position: TreePosition,
	convertChild: (child: TreeNode) => LayoutNode,
): LayoutNode {
	const {step} = node;
	const outcomes = leafOutcome(node, position).map(outcome => ({
		...centredLabel(outcome),
		step,
		isOutcome: true,
		children: [],
	}));
	return {
		...centredLabel(nameSpan(node, position)),
		step,
		children: [...outcomes, ...node.children.map(convertChild)],
	};
}

/** Positions the whole subtree under a node, if it fits. */
export function placeWhole(
	node: TreeNode,
	position: TreePosition,
	room: FreeArea,
	spacing: Spacing,
): PlacedNodes | undefined {
	// A leaf needs at least two columns, so a subtree with too many leaves cannot fit.
	if (2 * countLeaves(node) > room.width) return undefined;
	const whole = (child: TreeNode): LayoutNode => toLayoutNode(child, position, whole);
	return placeNodes(node.children.map(whole), room, spacing);
}
