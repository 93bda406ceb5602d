/**
 * Positions the nodes of a tree, top down, with d3's tidy tree layout. Two changes help it fit a
 * page. In a wide tree, the leaves of the last level are stacked in a column under each parent. In
 * a deep tree, the trunk (the path down to the first fork) is laid out in rows that zigzag.
 */
import {stratify, tree, type HierarchyNode} from 'd3-hierarchy';
import type {OutlineEntry} from '../outline.ts';
import {formatEntryResult} from '../text/tree-lines.ts';
import {estimateTextWidth, type SvgPoint} from './svg.ts';

export const NODE = {width: 38, height: 26, fontSize: 15};
/** The gap between a node and its result label, and between the nodes of a column. */
export const CLEARANCE = 6;
const GAP = 10;
const MARGIN = 20;
const WIDEST_PAGE = 1400;
/** Columns are harder to read, so they are used only if they cut the width to this fraction. */
const MAX_COLUMNS_WIDTH_RATIO = 0.8;
const LONGEST_STRAIGHT_TRUNK = 10;
const TRUNK_ROW = 40;

export interface PositionedNode extends SvgPoint {
	readonly entry: OutlineEntry;
	readonly parent: PositionedNode | undefined;
	readonly isInColumn: boolean;
	readonly leadsToSolution: boolean;
}

export interface SvgTreeLayout {
	readonly nodes: readonly PositionedNode[];
	readonly width: number;
	readonly height: number;
}

type Branch = HierarchyNode<OutlineEntry>;
/** For each parent, the leaves that are stacked in a column under it. */
type LeafColumns = ReadonlyMap<Branch, readonly Branch[]>;

const resultWidth = ({data}: Branch) => estimateTextWidth(formatEntryResult(data), NODE.fontSize);
const largest = (numbers: readonly number[]) => numbers.reduce((a, b) => Math.max(a, b));

/** How far a node, with its result label or its column, extends to each side of its centre. */
function measureExtent(branch: Branch, columns: LeafColumns): {left: number; right: number} {
	const half = Math.max(NODE.width, resultWidth(branch)) / 2;
	const column = columns.get(branch);
	const right = column ? GAP + NODE.width + CLEARANCE + largest(column.map(resultWidth)) : half;
	return {left: half, right};
}

function takeColumns(root: Branch): LeafColumns {
	const columns = new Map<Branch, Branch[]>();
	for (const branch of root.descendants()) {
		if (branch.depth !== root.height - 1 || !branch.children) continue;
		columns.set(branch, branch.children);
		delete branch.children;
	}
	return columns;
}

/** Lays the trunk out in rows that go left and right alternately, and end just above the origin. */
function layOutTrunk(trunk: readonly Branch[]): Array<[Branch, SvgPoint]> {
	const half = Math.max(4, Math.round(Math.sqrt(trunk.length / 2)));
	const perRow = 2 * half + 1;
	return trunk.map((branch, index) => {
		const fromEnd = trunk.length - 1 - index + half;
		const row = Math.floor(fromEnd / perRow);
		const x = ((fromEnd % perRow) - half) * (NODE.width + 2 * GAP);
		return [branch, {x: row % 2 === 0 ? -x : x, y: -(row + 1) * TRUNK_ROW}];
	});
}

/** The tidy layout of a branch, with its own node at the origin. */
function layOutBranch(top: Branch, columns: LeafColumns): Array<[Branch, SvgPoint]> {
	// d3 asks about neighbours in either order. The one that was placed first is on the left.
	function separation(a: Branch, b: Branch): number {
		const [left, right] = a.data.node.step < b.data.node.step ? [a, b] : [b, a];
		const gap = a.parent === b.parent ? GAP : 2 * GAP;
		return measureExtent(left, columns).right + gap + measureExtent(right, columns).left;
	}
	const branches = tree<OutlineEntry>().nodeSize([1, 1]).separation(separation)(top).descendants();
	const width = 2 * largest(branches.map(({x}) => Math.abs(x)));
	// Levels are closer in a deep tree, and further apart in a wide one to keep its edges steep.
	const least = top.height > 12 ? 2 * NODE.height : 64;
	const level = Math.max(least, Math.min(320, width / (4 * top.height || 1)));
	return branches.map(branch => [branch, {x: branch.x, y: (branch.depth - top.depth) * level}]);
}

function arrange(entries: readonly OutlineEntry[], useColumns: boolean): SvgTreeLayout {
	const root = stratify<OutlineEntry>()
		.id(({node}) => String(node.step))
		.parentId(({parent}) => parent?.toString())([...entries])
		.sum(({node, status}) => (status === 'parent' ? 0 : node.solutions));
	const columns: LeafColumns = useColumns ? takeColumns(root) : new Map();
	const fork = root.find(({children}) => children?.length !== 1)!;
	const points =
		fork.depth > LONGEST_STRAIGHT_TRUNK
			? [...layOutTrunk(root.path(fork.parent!)), ...layOutBranch(fork, columns)]
			: layOutBranch(root, columns);

	const left = MARGIN + largest(points.map(([one, {x}]) => measureExtent(one, columns).left - x));
	const right = MARGIN + largest(points.map(([one, {x}]) => measureExtent(one, columns).right + x));
	const top = MARGIN + NODE.height / 2 - points[0]![1].y;
	const placed = new Map<Branch | null, PositionedNode>();
	function place(branch: Branch, x: number, y: number, isInColumn: boolean): void {
		const known = {entry: branch.data, parent: placed.get(branch.parent), isInColumn};
		placed.set(branch, {...known, x: left + x, y: top + y, leadsToSolution: branch.value! > 0});
	}
	for (const [branch, {x, y}] of points) {
		place(branch, x, y, false);
		for (const [index, leaf] of (columns.get(branch) ?? []).entries()) {
			const drop = GAP + (index + 1) * (NODE.height + CLEARANCE);
			place(leaf, x + GAP + NODE.width / 2, y + drop, true);
		}
	}
	const nodes = [...placed.values()];
	const height = largest(nodes.map(({y}) => y)) + 1.5 * NODE.height + MARGIN;
	return {nodes, width: left + right, height};
}

export function layOutSvgTree(entries: readonly OutlineEntry[]): SvgTreeLayout {
	const tidy = arrange(entries, false);
	if (tidy.width <= WIDEST_PAGE) return tidy;
	const hung = arrange(entries, true);
	return hung.width < MAX_COLUMNS_WIDTH_RATIO * tidy.width ? hung : tidy;
}
