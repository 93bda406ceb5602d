/**
 * The Tree view. The tree is whole where it fits. Otherwise its finished branches fold, then it
 * takes one line a level, and last of all its path scrolls. The form follows from how deep the
 * search has ever been, not from how deep it is, so that it does not change back and forth.
 */
import {fateOf, type TreeNode} from '../../../engine/search/tree.ts';
import {formatNumber, plural} from '../../../text/words.ts';
import {clamp, type Extent} from '../../geometry.ts';
import {span} from '../../puzzles/spans.ts';
import {puzzleOf, scrollOf, type State, type Watch} from '../../state/state.ts';
import {lengthOf, type Link} from '../links.ts';
import {eventOnShow} from '../watch.ts';
import {nameOf} from './sketch.ts';
import {drawSpine} from './spine.ts';
import {drawTidy, type TreeMoment} from './tidy.ts';

/** From this height up, a deep tree is drawn tidily around its newest node. */
const TALL = 20;
/** A deep path scrolls by this many levels at a time, to keep still in between. */
const STRIDE = 3;

function momentOf(watch: Watch): TreeMoment {
	const [path, kind] = [watch.frame.path!, eventOnShow(watch)?.kind];
	return {
		path,
		liftedAt: kind === 'backtrack' ? path.at(-1)!.children.at(-1)!.step : undefined,
		isAtLeaf: kind === 'solution' || kind === 'dead-end',
	};
}

/** The levels under the root that the search has reached, and the most that it could. */
function levelsOf(state: State, watch: Watch): {reached: number; most: number} {
	const {frame, search} = watch;
	const {size, fixed} = search.problem;
	const pruned = search.algorithm.prunes ? 1 : 0;
	const most = puzzleOf(state).solver.mostPieces(size) - fixed.length;
	return {reached: Math.min(most, frame.deepest - fixed.length + pruned), most};
}

/** The lines that the deepest tree could use, at `pitch` lines a level. */
export const treeHeight = (state: State, watch: Watch, pitch: number): number =>
	pitch * levelsOf(state, watch).most + 2;

/** Whether the whole path is drawn, or else how many of its nodes are, and in which form. */
function formOf(state: State, watch: Watch, height: number): {isTidy: boolean; shown: number} {
	const {reached, most} = levelsOf(state, watch);
	if (2 * reached + 2 <= height) return {isTidy: true, shown: Infinity};
	if (most < height) return {isTidy: false, shown: Infinity};
	return height >= TALL
		? {isTidy: true, shown: (height >> 1) - 2}
		: {isTidy: false, shown: Math.max(1, height - 2)};
}

/** How many levels are above the panel while it shows the newest node. */
export function treeOverflow(state: State, watch: Watch, {height}: Extent): number {
	const {length} = watch.frame.path!;
	const {shown} = formOf(state, watch, height);
	return length <= shown ? 0 : Math.min(length - 1, Math.ceil((length - shown) / STRIDE) * STRIDE);
}

export function treeLines(state: State, watch: Watch, extent: Extent): Link[][] {
	const whole = momentOf(watch);
	const {isTidy, shown} = formOf(state, watch, extent.height);
	const above = Math.max(0, treeOverflow(state, watch, extent) - scrollOf(state, 'tree'));
	const path = whole.path.slice(above, above + shown);
	const isCut = path.at(-1) !== whole.path.at(-1);
	const moment = {...whole, path, isAtLeaf: whole.isAtLeaf && !isCut};

	const hasHeading = above > 0 && extent.height > 1;
	const room = {...extent, height: extent.height - Number(hasHeading)};
	const pitch = clamp(
		Math.floor((room.height - 2) / Math.max(1, levelsOf(state, watch).most)),
		2,
		4,
	);
	const sketch = (isTidy && drawTidy(moment, room, pitch)) || drawSpine(moment, room);
	const lines = sketch.lines();
	if (!hasHeading) return lines;
	// It ends over the topmost node.
	const heading = `${plural(above, 'level')} above ↑`;
	return [
		[span(' '.repeat(Math.max(0, lengthOf(lines[0]!) - heading.length))), span(heading, 'muted')],
		...lines,
	];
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

export function treeSentences(state: State, watch: Watch): string[] {
	const path = watch.frame.path!;
	const names = path.slice(1).map(nameOf);
	return [
		`The tree has ${plural(watch.frame.placements + 1, 'node')}.`,
		names.length > 0
			? `The path from the root is ${names.join(', ')}.`
			: 'The search is at the root.',
		...path
			.filter(({children}) => children.length > 0)
			.map(
				node =>
					`Finished under ${node.square ? nameOf(node) : 'the root'}: ${node.children.map(child => describe(child, puzzleOf(state).solver.solutionName)).join('; ')}.`,
			),
	];
}
