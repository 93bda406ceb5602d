/** From the command line to the first state, and from the last state back to a command line. */
import type {Level} from '../../engine/levels.ts';
import type {Game} from '../puzzles/game.ts';
import {PUZZLE_IDS, type PuzzleId} from '../puzzles/index.ts';
import {dealDaily} from './dealing.ts';
import {startFresh} from './games.ts';
import {toggleMenu} from './overlays.ts';
import {gameOf, puzzleOf, withSetting, type State, type ThemeName} from './state.ts';
import {goToStep, searchOnShow, startSolver} from './watching.ts';

export interface Launch {
	/** The puzzle to open. Without one, the menu opens. */
	readonly mode?: PuzzleId;
	/** Positions to start on top of the saved games. */
	readonly fresh: Partial<Record<PuzzleId, Game>>;
	/** A search to open on: running, or paused at a step. */
	readonly watch?: {readonly algorithm: string; readonly step?: number | undefined} | undefined;
	/** Whether to deal today's puzzle, and on what size if not the usual. */
	readonly daily?: {readonly size: number | undefined} | undefined;
	readonly level?: Level | undefined;
	readonly theme?: ThemeName | undefined;
}

export function launch(
	saved: State,
	{mode, fresh, watch, daily, theme = saved.settings.theme, level = saved.settings.level}: Launch,
): State {
	let state = withSetting(withSetting(saved, 'theme', theme), 'level', level);
	for (const id of PUZZLE_IDS) {
		if (fresh[id]) state = startFresh({...state, mode: id}, fresh[id]);
	}
	state = {...state, mode: mode ?? saved.mode};
	if (daily) state = dealDaily(state, daily.size, true);
	const algorithm = puzzleOf(state).solver.algorithms.find(({id}) => id === watch?.algorithm);
	if (algorithm) state = startSolver(state, algorithm);
	if (watch?.step !== undefined) state = goToStep(state, watch.step);
	return (mode ?? daily) ? state : toggleMenu(state);
}

/** What stays in the terminal after quitting: the board, and the command that opens it again. */
export function farewell(state: State): string {
	const [puzzle, game, watch] = [puzzleOf(state), gameOf(state), searchOnShow(state)];
	const moment = watch && {algorithm: watch.search.algorithm.id, step: String(watch.frame.step)};
	const start = watch ? {...game, moves: watch.search.problem.fixed} : game;
	const flags = Object.entries({
		size: String(game.size),
		puzzle: game.deal?.seed,
		level: game.deal?.level,
		...puzzle.reporter.flags(start),
		...moment,
	})
		.filter(([, value]) => value)
		.map(([name, value]) => `--${name} ${value?.includes(' ') ? `"${value}"` : value}`);
	return [
		puzzle.reporter.print(watch ? {...game, moves: watch.frame.pieces} : game),
		'',
		`To open this ${watch ? 'step' : 'position'} again:`,
		`queens-knight ${state.mode} ${flags.join(' ')}\n`,
	].join('\n');
}
