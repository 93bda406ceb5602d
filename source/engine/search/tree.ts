/**
 * The tree of a search. The root is the starting position, and each placement is a node.
 *
 * The tree is stored as the path from the root to the current position. Finished branches are
 * children of the nodes on that path, and copies of a run share them. When the search moves on, a
 * large finished branch is "folded": only its top nodes and its counts are kept. So the tree of any
 * search fits in a little memory.
 */
import type {Square} from '../square.ts';
import type {SearchEvent} from './search.ts';

export interface TreeNode {
	/** The root has none. */
	readonly square: Square | undefined;
	/** The step that placed it, or pruned it. */
	readonly step: number;
	/** The step that lifted it, once its branch is finished. */
	readonly lastStep: number;
	/** The number of placements in this branch, including its own. It is 0 for a pruned move. */
	readonly size: number;
	readonly solutions: number;
	/** Empty for a leaf, and for a branch that has been folded. */
	readonly children: readonly TreeNode[];
	/** Set, with a `size` of 0, for the move that a recorded program should have made. */
	readonly isMissing?: boolean;
}

/** The nodes from the root to the current position. Each holds only its finished children. */
export type TreePath = readonly TreeNode[];

/** By default, a finished branch with more nodes is folded. Few windows could show more. */
export const MAX_UNFOLDED_NODES = 64;

const NONE: readonly TreeNode[] = [];

const leaf = (square: Square | undefined, step: number, size: number): TreeNode => ({
	square,
	step,
	lastStep: step,
	size,
	solutions: 0,
	children: NONE,
});

export const startPath = (): TreeNode[] => [leaf(undefined, 0, 1)];

function cutBelow(node: TreeNode, levels: number): TreeNode {
	if (node.children.length === 0) return node;
	const {square, step, lastStep, size, solutions} = node;
	const children = levels > 0 ? node.children.map(child => cutBelow(child, levels - 1)) : NONE;
	return {square, step, lastStep, size, solutions, children};
}

/** How many whole levels under a branch fit in `most` nodes. */
function levelsWithin(branch: TreeNode, most: number): number {
	let levels = 0;
	let count = 1;
	let level = branch.children;
	while (level.length > 0 && (count += level.length) <= most) {
		levels++;
		if (level.some(isFolded)) break;
		level = level.flatMap(({children}) => children);
	}
	return levels;
}

/** Whether the node had children that were dropped to save memory. */
export const isFolded = ({size, children}: TreeNode): boolean => size > 1 && children.length === 0;

const withChild = (parent: TreeNode, child: TreeNode): TreeNode => ({
	square: parent.square,
	step: parent.step,
	lastStep: parent.lastStep,
	size: parent.size + child.size,
	solutions: parent.solutions + child.solutions,
	children: [...parent.children, child],
});

/**
 * Before the newest node gets another child, folds its last child if that has too many nodes. A
 * folded branch keeps one level. A child of the root keeps more, because it is still shown when the
 * search ends.
 */
function foldLastChild(path: TreeNode[], maxUnfolded: number): void {
	const {square, step, lastStep, size, solutions, children} = path.at(-1)!;
	const last = children.at(-1);
	if (!last || last.size <= maxUnfolded) return;
	const top = cutBelow(last, path.length > 1 ? 1 : levelsWithin(last, maxUnfolded));
	path[path.length - 1] = {
		square,
		step,
		lastStep,
		size,
		solutions,
		children: children.with(-1, top),
	};
}

/** Updates the path for an event. Pass a `reject` only for a legal move that was pruned. */
export function growPath(
	path: TreeNode[],
	event: SearchEvent,
	step: number,
	maxUnfolded: number,
): void {
	const last = path.length - 1;
	if (event.kind === 'place') {
		foldLastChild(path, maxUnfolded);
		path.push(leaf(event.square, step, 1));
	} else if (event.kind === 'reject') {
		foldLastChild(path, maxUnfolded);
		const skipped = leaf(event.square, step, 0);
		path[last] = withChild(
			path[last]!,
			'isMissing' in event ? {...skipped, isMissing: true} : skipped,
		);
	} else if (event.kind === 'backtrack') {
		const {square, step: first, size, solutions, children} = path.pop()!;
		const branch = {square, step: first, lastStep: step, size, solutions, children};
		path[last - 1] = withChild(path[last - 1]!, branch);
	} else if (event.kind === 'solution') {
		path[last] = {...path[last]!, solutions: 1};
	}
}

/** Joins a path into one tree, in which each node of the path is its parent's last child. */
export const pathToTree = (path: TreePath): TreeNode =>
	path.reduceRight((child, parent) => withChild(parent, child));

/** The result of a finished node. It is a `branch` if there were placements under it. */
export function classifyNode({size, solutions}: TreeNode) {
	if (size === 0) return 'pruned';
	if (size > 1) return 'branch';
	return solutions > 0 ? 'solution' : 'dead-end';
}
