import {tabRects} from './controls.ts';
import type {Rect} from '../geometry.ts';
import {arrangePanels, type Panels} from './panels.ts';
import {isTooSmall, layOut, type Layout} from './window.ts';
import {PUZZLE_IDS, PUZZLES} from '../puzzles/index.ts';
import {gameOf, puzzleOf, seatOf, type State} from '../state/state.ts';
import {isReplay} from '../state/watching.ts';

export function layoutOf(state: State): Layout {
	const {size} = gameOf(state);
	return layOut(state.window, size, puzzleOf(state).labelWidth(size));
}

/** Where each puzzle's tab is, in the order of `PUZZLE_IDS`. */
export const tabsOf = (stageWidth: number): Rect[] =>
	tabRects(
		stageWidth,
		PUZZLE_IDS.map(id => PUZZLES[id].title),
	);

/** The part of the window that is drawn on. */
export const stageOf = (state: State): Rect =>
	isTooSmall(state.window) ? {x: 0, y: 0, ...state.window} : layoutOf(state).stage;

export function panelsOf(state: State): Panels {
	const {watch} = seatOf(state);
	const area = layoutOf(state).panels;
	if (!watch || isReplay(state, watch)) {
		return arrangePanels(area, {facts: 4, comparison: 0, chart: 0, pseudocode: 0});
	}
	return arrangePanels(area, {
		facts: 5,
		comparison: puzzleOf(state).solver.algorithms.length,
		chart: 2,
		pseudocode: watch.search.algorithm.pseudocode.length,
	});
}
