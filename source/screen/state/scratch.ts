/**
 * Scratch boards, for the menu's solver and for the lesson. While they are on show, the player's own
 * games are set aside, so nothing that happens changes a saved game or a record.
 */
import {newGame} from '../puzzles/game.ts';
import {type PuzzleId, mapPuzzles} from '../puzzles/index.ts';
import {startHistory} from './history.ts';
import {type State, type SavedState, TOP_LEFT, NOTHING_SAVED, withProgress} from './state.ts';

/** The part of the state that is written to the save file. */
export const savedPart = (state: State): SavedState => state.setAside ?? state;

/** Shows an empty scratch board, with no goal and no coach. */
export function openScratchBoard(state: State, mode: PuzzleId, size: number): State {
	const {settings, puzzles, tabs, view, questions} = state;
	const emptyTabs = mapPuzzles(() => ({cursor: TOP_LEFT, corner: TOP_LEFT}));
	const scratch: State = {
		...state,
		setAside: state.setAside ?? {mode: state.mode, settings, puzzles, tabs, view, questions},
		mode,
		settings: {...settings, goal: 'hidden', live: false},
		puzzles: NOTHING_SAVED.puzzles,
		tabs: emptyTabs,
		view: 'Tree',
		overlay: undefined,
		scroll: undefined,
	};
	return withProgress(scratch, {history: startHistory(newGame(size))});
}

/** Brings the player's own games back, and so ends any lesson. */
export const closeScratchBoard = (state: State): State =>
	state.setAside
		? {...state, ...state.setAside, setAside: undefined, lesson: undefined, scroll: undefined}
		: state;
