/** From the command line to the first state, and from the last state back to a command line. */
import type {Game} from '../puzzles/game.ts';
import {PUZZLE_IDS, type PuzzleId} from '../puzzles/index.ts';
import {startFresh} from './games.ts';
import {toggleMenu} from './overlays.ts';
import {keepInView} from './reducer.ts';
import {gameOf, puzzleOf, type State, type ThemeName} from './state.ts';
import {startSolver} from './watching.ts';

export interface Launch {
	/** The puzzle to open. Without one, the menu opens. */
	readonly mode?: PuzzleId;
	/** Positions to start on top of the saved games. */
	readonly fresh: Partial<Record<PuzzleId, Game>>;
	readonly watch?: boolean;
	readonly theme?: ThemeName | undefined;
}

export function launch(
	saved: State,
	{mode, fresh, watch, theme = saved.settings.theme}: Launch,
): State {
	let state = {...saved, settings: {...saved.settings, theme}};
	for (const id of PUZZLE_IDS) {
		if (fresh[id]) state = startFresh({...state, mode: id}, fresh[id]);
	}
	state = {...state, mode: mode ?? saved.mode};
	if (watch) state = startSolver(state);
	return keepInView(mode ? state : toggleMenu(state));
}

/** What stays in the terminal after quitting: the board, and the command that opens it again. */
export function farewell(state: State): string {
	const [puzzle, game] = [puzzleOf(state), gameOf(state)];
	const flags = Object.entries({size: String(game.size), ...puzzle.flags(game)})
		.filter(([, value]) => value)
		.map(([name, value]) => `--${name} ${value?.includes(' ') ? `"${value}"` : value}`);
	return `${puzzle.print(game)}\n\nTo open this position again:\nqueens-knight ${state.mode} ${flags.join(' ')}\n`;
}
