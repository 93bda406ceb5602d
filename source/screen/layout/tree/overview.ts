/**
 * The top levels of a finished tree that is too large to draw whole. The last are indented lists.
 */
import type {TreeNode} from '../../../engine/search/tree.ts';
import {
	centredLabel,
	columnLines,
	foldedSpans,
	listLabel,
	totalWidth,
	type TreePosition,
} from './labels.ts';
import {
	placeNodes,
	toLayoutNode,
	type PlacedNodes,
	type FreeArea,
	type LayoutNode,
} from './subtree.ts';

/** An indented list with more levels than these is hard to read. */
const LIST_LEVELS = [0, 1, 2];
const SIDE_BY_SIDE_LEVELS = [6, 5, 4, 3, 2, 1];

/**
 * Lays out `sideBySide` levels side by side, and `listed` more levels as a list under each leaf.
 */
function layOutLevels(
	node: TreeNode,
	position: TreePosition,
	sideBySide: number,
	listed: number,
): LayoutNode {
	if (sideBySide > 1) {
		return toLayoutNode(node, position, child =>
			layOutLevels(child, position, sideBySide - 1, listed),
		);
	}
	const label = listed > 0 ? listLabel(node, listed) : centredLabel(...foldedSpans(node));
	return {...label, step: node.step, children: []};
}

/** Puts several siblings in each column, when there is no room for a column each. */
function stackSiblings(nodes: readonly TreeNode[], levels: number, room: FreeArea): LayoutNode[] {
	const lengths = nodes.map(node => columnLines([node], levels).length);
	for (let limit = Math.max(...lengths); ; limit++) {
		const groups: TreeNode[][] = [];
		let used = Infinity;
		for (const [index, node] of nodes.entries()) {
			if (used + lengths[index]! > limit) used = 0;
			if (used === 0) groups.push([]);
			groups.at(-1)!.push(node);
			used += lengths[index]!;
		}
		const columns = groups.map(group => ({
			lines: columnLines(group, levels),
			stem: 0,
			step: group[0]!.step,
			children: [],
		}));
		if (totalWidth(columns, 1) <= room.width || limit >= room.height) return columns;
	}
}

const countNodes = (drawing: PlacedNodes) =>
	drawing.flatMap(({layoutNode}) => layoutNode.lines.flat()).filter(({text}) => /^[A-Z]/.test(text))
		.length;

/** Tries every layout that fits under `node`, and returns the first that shows the most nodes. */
export function placeOverview(
	node: TreeNode,
	position: TreePosition,
	room: FreeArea,
): PlacedNodes | undefined {
	const forms = [
		...LIST_LEVELS.flatMap(listed =>
			SIDE_BY_SIDE_LEVELS.map(sideBySide =>
				node.children.map(child => layOutLevels(child, position, sideBySide, listed)),
			),
		),
		...LIST_LEVELS.map(listed => stackSiblings(node.children, listed + 1, room)),
	];
	const drawings = forms.flatMap(layoutNodes =>
		[4, 2].flatMap(pitch => [placeNodes(layoutNodes, room, {pitch, straight: pitch}, 2) ?? []]),
	);
	const best = drawings.reduce((best, drawing) =>
		countNodes(drawing) > countNodes(best) ? drawing : best,
	);
	return best.length > 0 ? best : undefined;
}
