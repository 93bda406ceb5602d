/** The layout for a state, and the scrolling that keeps the action on a large board in view. */
import {sameSquare} from '../../engine/square.ts';
import {positionOf, isBoardVisible, gameOf, tabOf, withTab, type State} from '../state/state.ts';
import {visibleSearch} from '../state/watching.ts';
import {scrollToFocus} from './board-fit.ts';
import {layOutLesson} from './lesson-window.ts';
import {isTooSmall, layOutWindow, layOutPage, type WindowLayout} from './window.ts';

let latest: {key: string; layout: WindowLayout} | undefined;

/** The layout is needed at every step of a search and seldom changes, so the latest is cached. */
export function getLayout(state: State): WindowLayout {
	const {window, hasHalfLines} = state;
	const {size} = positionOf(state);
	const algorithm = visibleSearch(state)?.search.algorithm;
	const kind = algorithm ? 'search' : 'game';
	const codeHeight = algorithm ? algorithm.pseudocode.length + 1 : 0;
	const labelWidth = gameOf(state).display.labelWidth(size);
	const contents = {
		size,
		labelWidth,
		hasHalfLines,
		kind,
		codeHeight,
		isLesson: Boolean(state.lesson),
		hasFunction: Boolean(
			state.lesson?.panels.some(name => name === 'function' || name === 'cells'),
		),
	} as const;
	const key = [window.width, window.height, ...Object.values(contents)].join();
	const layOut = contents.isLesson ? layOutLesson : layOutWindow;
	if (latest?.key !== key) latest = {key, layout: layOut(window, contents)};
	return latest.layout;
}

/** The part of the window that is drawn on (`stage`), and the part of that for content (`body`). */
export function getPageLayout(state: State): Pick<WindowLayout, 'stage' | 'body'> {
	const whole = {x: 0, y: 0, ...state.window};
	if (isTooSmall(state.window)) return {stage: whole, body: whole};
	return isBoardVisible(state) ? getLayout(state) : layOutPage(state.window);
}

export function keepInView(state: State): State {
	if (isTooSmall(state.window)) return state;
	const {watch, cursor, corner} = tabOf(state);
	const focus = watch
		? (watch.quiz?.cursor ??
			watch.frame.events.at(-1)?.square ??
			watch.frame.pieces.at(-1) ??
			corner)
		: cursor;
	const moved = scrollToFocus(corner, focus, positionOf(state).size, getLayout(state).board);
	return sameSquare(moved, corner) ? state : withTab(state, {corner: moved});
}
