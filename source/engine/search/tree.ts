/**
 * The tree of a search: a node for each placement, under a root for the position it began from.
 *
 * Only the path to the present position is open. A branch that is done with hangs from a node of
 * that path and never changes again, so copies of a run share it. A large one keeps just its counts,
 * which is why the tree of any search fits in a little memory.
 */
import type {Square} from '../square.ts';
import type {SearchEvent} from './search.ts';

export interface TreeNode {
	/** The root has none. */
	readonly square: Square | undefined;
	/** The step that placed it, or pruned it. */
	readonly step: number;
	/** The placements in this branch, its own among them. A pruned move has none. */
	readonly size: number;
	readonly solutions: number;
	/** Empty for a leaf, and for a branch that has been folded. */
	readonly children: readonly TreeNode[];
}

/** The open nodes, from the root down. Each holds and counts only its children that are done with. */
export type Path = readonly TreeNode[];

/** The largest finished branch that is kept whole unless asked. No window could show more. */
export const WHOLE_BRANCH = 64;

const NONE: readonly TreeNode[] = [];

const leaf = (square: Square | undefined, step: number, size: number): TreeNode => ({
	square,
	step,
	size,
	solutions: 0,
	children: NONE,
});

export const startPath = (): TreeNode[] => [leaf(undefined, 0, 1)];

export const fold = (node: TreeNode): TreeNode => ({...node, children: NONE});

const withChild = ({square, step, size, solutions, children}: TreeNode, child: TreeNode) => ({
	square,
	step,
	size: size + child.size,
	solutions: solutions + child.solutions,
	children: [...children, child],
});

/** Records an event. A finished branch of more than `whole` nodes is folded. */
export function growPath(path: TreeNode[], event: SearchEvent, step: number, whole: number): void {
	const last = path.length - 1;
	if (event.kind === 'place') {
		path.push(leaf(event.square, step, 1));
	} else if (event.kind === 'backtrack') {
		const branch = path.pop()!;
		path[last - 1] = withChild(path[last - 1]!, branch.size > whole ? fold(branch) : branch);
	} else if (event.kind === 'solution') {
		path[last] = {...path[last]!, solutions: 1};
	}
}

/** Records a legal move that was not taken. It is shown in the tree, but is not one of its nodes. */
export function prunePath(path: TreeNode[], square: Square | undefined, step: number): void {
	path.push(withChild(path.pop()!, leaf(square, step, 0)));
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
