/** The Tree view: where the drawing stands in its panel, and what a screen reader hears of it. */
import {
	fateOf,
	treeOf,
	WHOLE_BRANCH,
	type Path,
	type TreeNode,
} from '../../../engine/search/tree.ts';
import type {Solver} from '../../../describe/solvers.ts';
import {formatNumber, plural} from '../../../describe/words.ts';
import {centring, type Extent} from '../../geometry.ts';
import type {Watch} from '../../state/state.ts';
import type {Link} from '../links.ts';
import {eventOnShow} from '../watch.ts';
import {nameOf} from './labels.ts';
import {drawTree, TIGHT, type Drawn, type Growth} from './spine.ts';

/** A drawing's margin changes by this many lines at a time, to keep still in between. */
const STRIDE = 4;
/** The most lines that a deep tree keeps under a fork, to grow into. */
const MOST_GROWTH = 20;

/** The most levels that a search's tree could have under its root. */
export const mostLevels = (solver: Solver, {search: {problem}}: Watch): number =>
	solver.mostPieces(problem.size) - problem.fixed.length;

export function growthOf(solver: Solver, watch: Watch, path: Path): Growth {
	const {frame, search} = watch;
	const [kind, newest, most] = [eventOnShow(watch)?.kind, path.at(-1)!, mostLevels(solver, watch)];
	const pruned = search.algorithm.prunes ? 1 : 0;
	return {
		root: treeOf(path),
		moment: {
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
 * The line of the drawing that is at the top of the panel, which is negative if there is a margin.
 * A deep tree goes by how far down it is likely to reach from its last large fork, since that
 * changes less often than how far it does, and scrolls by a quarter of the panel at a time.
 */
function topLine(drawn: Drawn, growth: Growth, height: number): number {
	const {spine, fullHeight} = drawn;
	// A tree that has just filled its levels stays where it is when the search ends.
	const hasShrunk = growth.isFinished && drawn.height <= (fullHeight ?? Infinity) - STRIDE;
	if (hasShrunk && drawn.height <= height) return -centring(height, drawn.height);
	if (fullHeight) return -centring(height, fullHeight);

	const forks = spine.map(({node}) => node.children.length > 1);
	const level = Math.max(
		forks.includes(true) ? forks.indexOf(true) : spine.length - 1,
		spine.findLastIndex(({node}, level) => forks[level] && node.size > WHOLE_BRANCH),
	);
	const growing = Math.min(TIGHT * (growth.reached - level) + 2, height, MOST_GROWTH);
	const stride = Math.ceil(height / 4);
	const likely = Math.max(drawn.height, spine[level]!.y + growing) - height;
	// Nothing is hidden while all of it fits.
	const over = drawn.height <= height ? Math.min(likely, 0) : likely;
	const top = over > 0 ? stride * Math.ceil(over / stride) : STRIDE * Math.ceil(over / 2 / STRIDE);
	const focus = spine.find(({node}) => node.step === growth.moment.focus)!.y;
	const newest = spine[growth.moment.open.size - 1]!.y;
	return Math.max(focus + 1 - height, Math.min(top, stride * Math.floor(newest / stride)));
}

export interface TreeView {
	readonly lines: Link[][];
	/** The lines that it could be scrolled back by, and the levels that are out of view above. */
	readonly overflow: number;
	readonly levelsAbove: number;
}

export function viewTree(growth: Growth, extent: Extent, scroll = 0): TreeView {
	const drawn = drawTree(growth, extent);
	const usual = topLine(drawn, growth, extent.height);
	const overflow = Math.max(0, usual);
	const top = usual - Math.min(scroll, overflow);
	const length = Math.min(extent.height, drawn.height - top);
	return {
		lines: drawn.lines(top, length),
		overflow,
		levelsAbove: drawn.spine.filter(({y}) => y < top).length,
	};
}

function describe(node: TreeNode, found: string): string {
	const {size, solutions} = node;
	const fate = {
		pruned: 'pruned',
		'dead-end': 'a dead end',
		solution: `a ${found}`,
		branch: `${formatNumber(size)} nodes with ${solutions > 0 ? plural(solutions, found) : `no ${found}`}`,
	}[fateOf(node)];
	return `${nameOf(node)}, ${fate}`;
}

export function treeSentences(solver: Solver, path: Path): string[] {
	const names = path.slice(1).map(nameOf);
	return [
		`The tree has ${plural(treeOf(path).size, 'node')}.`,
		names.length > 0
			? `The path from the root is ${names.join(', ')}.`
			: 'The search is at the root.',
		...path
			.filter(({children}) => children.length > 0)
			.map(
				node =>
					`Finished under ${node.square ? nameOf(node) : 'the root'}: ${node.children.map(child => describe(child, solver.solutionName)).join('; ')}.`,
			),
	];
}
