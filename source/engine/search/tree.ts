/**
 * The tree of a search: a node for each placement, under a root for the position it began from.
 *
 * Only the path to the present position is open. A branch that is done with hangs from a node of
 * that path, and copies of a run share it. Once the search has gone on to the next, a large one
 * keeps just its top and its counts, which is why the tree of any search fits in a little memory.
 */
import type {Square} from '../square.ts';
import type {SearchEvent} from './search.ts';

export interface TreeNode {
	/** The root has none. */
	readonly square: Square | undefined;
	/** The step that placed it, or pruned it. */
	readonly step: number;
	/** The step that lifted it, once it is done with. */
	readonly lastStep: number;
	/** The placements in this branch, its own among them. A pruned move has none. */
	readonly size: number;
	readonly solutions: number;
	/** Empty for a leaf, and for a branch that has been folded. */
	readonly children: readonly TreeNode[];
}

/** The open nodes, from the root down. Each holds and counts only its children that are done with. */
export type Path = readonly TreeNode[];

/** The largest finished branch that is kept whole unless asked. Few windows could show more. */
export const WHOLE_BRANCH = 64;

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

/** How many whole levels under a branch come to no more than `most` nodes. */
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

/** Whether it had placements under it, which have not been kept. */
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
 * Makes way for another child of the newest node, by folding a last one of more than `whole` nodes.
 * It keeps its own children. One of the root's keeps more, since the search ends with those on show.
 */
function moveOn(path: TreeNode[], whole: number): void {
	const {square, step, lastStep, size, solutions, children} = path.at(-1)!;
	const last = children.at(-1);
	if (!last || last.size <= whole) return;
	const top = cutBelow(last, path.length > 1 ? 1 : levelsWithin(last, whole));
	path[path.length - 1] = {
		square,
		step,
		lastStep,
		size,
		solutions,
		children: children.with(-1, top),
	};
}

/** Records an event. A rejection is one only if the move was legal, and is shown but not counted. */
export function growPath(path: TreeNode[], event: SearchEvent, step: number, whole: number): void {
	const last = path.length - 1;
	if (event.kind === 'place') {
		moveOn(path, whole);
		path.push(leaf(event.square, step, 1));
	} else if (event.kind === 'reject') {
		moveOn(path, whole);
		path[last] = withChild(path[last]!, leaf(event.square, step, 0));
	} else if (event.kind === 'backtrack') {
		const {square, step: first, size, solutions, children} = path.pop()!;
		const branch = {square, step: first, lastStep: step, size, solutions, children};
		path[last - 1] = withChild(path[last - 1]!, branch);
	} else if (event.kind === 'solution') {
		path[last] = {...path[last]!, solutions: 1};
	}
}

/** The tree under the first node of a path, with each open node as its parent's last child. */
export const treeOf = (path: Path): TreeNode =>
	path.reduceRight((child, parent) => withChild(parent, child));

/** What became of a node that is done with. A branch is a node that had placements under it. */
export function fateOf({size, solutions}: TreeNode): 'pruned' | 'dead-end' | 'solution' | 'branch' {
	if (size === 0) return 'pruned';
	if (size > 1) return 'branch';
	return solutions > 0 ? 'solution' : 'dead-end';
}
