/** The Tree view: which part of the drawing is visible, and its text for a screen reader. */
import {
	classifyNode,
	pathToTree,
	MAX_UNFOLDED_NODES,
	type TreePath,
	type TreeNode,
} from '../../../engine/search/tree.ts';
import {showsRejections} from '../../../engine/search/run.ts';
import type {Solver} from '../../../describe/solvers.ts';
import {formatNumber, plural} from '../../../describe/words.ts';
import {centreOffset, type Extent} from '../../geometry.ts';
import type {WatchedSearch} from '../../state/state.ts';
import type {Link} from '../links.ts';
import {visibleEvent} from '../watch.ts';
import {formatNodeName} from './labels.ts';
import {drawTree, LINES_PER_LEVEL, type DrawnTree, type TreeSnapshot} from './main-path.ts';

/** The top margin changes by this many lines at a time, so that the drawing seldom moves. */
const MARGIN_STEP = 4;
/** The most lines that a deep tree reserves under a fork, for nodes that are still to come. */
const MAX_RESERVED_LINES = 20;

/** The most levels that a search's tree could have under its root. A faulty program may place more. */
export const mostLevels = (solver: Solver, {search: {problem}, frame}: WatchedSearch): number =>
	Math.max(solver.mostPieces(problem), frame.deepest) - problem.fixed.length;

export function snapshotTree(solver: Solver, watch: WatchedSearch, path: TreePath): TreeSnapshot {
	const {frame, search} = watch;
	const kind = visibleEvent(watch)?.kind;
	const newest = path.at(-1)!;
	const most = mostLevels(solver, watch);
	const pruned = showsRejections(search.algorithm) ? 1 : 0;
	return {
		root: pathToTree(path),
		position: {
			open: new Set(path.map(({step}) => step)),
			focus: (kind === 'backtrack' ? newest.children.at(-1)! : newest).step,
			isAtLeaf: kind === 'solution' || kind === 'dead-end',
		},
		isFinished: frame.finished && path.length === 1,
		reached: Math.min(most, frame.deepest - search.problem.fixed.length + pruned),
		most,
	};
}

/**
 * The line of the drawing at the top of the panel. It is negative if there is a margin above.
 *
 * A deep tree's height changes at almost every step. To keep the picture still, scrolling uses the
 * likely height below the last large fork instead, and moves a quarter of the panel at a time.
 */
function topLine(drawn: DrawnTree, snapshot: TreeSnapshot, height: number): number {
	const {mainPath, fullHeight} = drawn;
	// When the search ends, the tree is centred again only if it has become clearly shorter.
	const hasShrunk = snapshot.isFinished && drawn.height <= (fullHeight ?? Infinity) - MARGIN_STEP;
	if (hasShrunk && drawn.height <= height) return -centreOffset(height, drawn.height);
	if (fullHeight) return -centreOffset(height, fullHeight);

	const forks = mainPath.map(({node}) => node.children.length > 1);
	const level = Math.max(
		forks.includes(true) ? forks.indexOf(true) : mainPath.length - 1,
		mainPath.findLastIndex(({node}, level) => forks[level] && node.size > MAX_UNFOLDED_NODES),
	);
	const growing = Math.min(
		LINES_PER_LEVEL * (snapshot.reached - level) + 2,
		height,
		MAX_RESERVED_LINES,
	);
	const stride = Math.ceil(height / 4);
	const likely = Math.max(drawn.height, mainPath[level]!.y + growing) - height;
	// Nothing is hidden while all of it fits.
	const over = drawn.height <= height ? Math.min(likely, 0) : likely;
	const top =
		over > 0 ? stride * Math.ceil(over / stride) : MARGIN_STEP * Math.ceil(over / 2 / MARGIN_STEP);
	const focus = mainPath.find(({node}) => node.step === snapshot.position.focus)!.y;
	const newest = mainPath[snapshot.position.open.size - 1]!.y;
	return Math.max(focus + 1 - height, Math.min(top, stride * Math.floor(newest / stride)));
}

export interface TreeView {
	readonly lines: Link[][];
	/** How many lines it can scroll back, and how many levels are hidden above the panel. */
	readonly overflow: number;
	readonly levelsAbove: number;
}

export function showTree(snapshot: TreeSnapshot, extent: Extent, scroll = 0): TreeView {
	const drawn = drawTree(snapshot, extent);
	const usual = topLine(drawn, snapshot, extent.height);
	const overflow = Math.max(0, usual);
	const top = usual - Math.min(scroll, overflow);
	const length = Math.min(extent.height, drawn.height - top);
	return {
		lines: drawn.lines(top, length),
		overflow,
		levelsAbove: drawn.mainPath.filter(({y}) => y < top).length,
	};
}

function describe(node: TreeNode, found: string): string {
	const {size, solutions} = node;
	const outcome = {
		pruned: node.isMissing ? 'never placed' : 'pruned',
		'dead-end': 'a dead end',
		solution: `a ${found}`,
		branch: `${formatNumber(size)} nodes with ${solutions > 0 ? plural(solutions, found) : `no ${found}`}`,
	}[classifyNode(node)];
	return `${formatNodeName(node)}, ${outcome}`;
}

export function treeSentences(solver: Solver, path: TreePath): string[] {
	const names = path.slice(1).map(formatNodeName);
	return [
		`The tree has ${plural(pathToTree(path).size, 'node')}.`,
		names.length > 0
			? `The path from the root is ${names.join(', ')}.`
			: 'The search is at the root.',
		...path
			.filter(({children}) => children.length > 0)
			.map(
				node =>
					`Finished under ${node.square ? formatNodeName(node) : 'the root'}: ${node.children.map(child => describe(child, solver.solutionName)).join('; ')}.`,
			),
	];
}
