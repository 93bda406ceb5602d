/**
 * Scratch boards, for the menu's solver and for the lesson. While they are on show, the player's own
 * games are set aside, so nothing that happens changes a saved game or a record.
 */
import {newPosition} from '../games/position.ts';
import {type GameName, mapGames} from '../games/index.ts';
import {startHistory} from './history.ts';
import {type State, type SavedState, TOP_LEFT, NOTHING_SAVED, withProgress} from './state.ts';

/** The part of the state that is written to the save file. */
export const savedPart = (state: State): SavedState => state.setAside ?? state;

/** Shows an empty scratch board, with no goal and no coach. */
export function openScratchBoard(state: State, game: GameName, size: number): State {
	const {settings, games, bookmark, tabs, view, questions} = state;
	const emptyTabs = mapGames(() => ({cursor: TOP_LEFT, corner: TOP_LEFT}));
	const scratch: State = {
		...state,
		setAside: state.setAside ?? {
			game: state.game,
			settings,
			games,
			bookmark,
			tabs,
			view,
			questions,
		},
		game,
		settings: {...settings, goal: 'hidden', live: false},
		games: NOTHING_SAVED.games,
		tabs: emptyTabs,
		view: 'Tree',
		overlay: undefined,
		scroll: undefined,
	};
	return withProgress(scratch, {history: startHistory(newPosition(size))});
}

/** Brings the player's own games back, and so ends any lesson. */
export const closeScratchBoard = (state: State): State =>
	state.setAside
		? {...state, ...state.setAside, setAside: undefined, lesson: undefined, scroll: undefined}
		: state;
