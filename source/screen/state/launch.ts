/** Turns the flags into the first state, and the last state into the message printed on exit. */
import type {Level} from '../../engine/levels.ts';
import {formatSize} from '../../describe/words.ts';
import type {Game} from '../puzzles/game.ts';
import {PUZZLE_IDS, type PuzzleId} from '../puzzles/index.ts';
import {describeSolved} from '../puzzles/describe-stats.ts';
import {dealDaily} from './dealing.ts';
import {startFromFlags} from './games.ts';
import {toggleMenu} from './overlays.ts';
import {startQuiz} from './quiz.ts';
import {puzzleRecordOf, countHelp} from './game-stats.ts';
import {
	gameOf,
	puzzleOf,
	tabOf,
	withSetting,
	type State,
	type ThemeName,
	type ViewName,
} from './state.ts';
import {goToStep, visibleSearch, startSolver} from './watching.ts';

export interface LaunchOptions {
	/** The puzzle to open. Without one, the menu opens. */
	readonly mode?: PuzzleId;
	/** Positions given by flags. Each starts a new game after the saved ones. */
	readonly fresh: Partial<Record<PuzzleId, Game>>;
	/** A search to show at launch: running, or paused at a step. */
	readonly watch?:
		| {
				readonly algorithm: string;
				readonly step?: number | undefined;
				readonly view?: ViewName | undefined;
				readonly quiz?: boolean;
		  }
		| undefined;
	/** Whether to deal today's puzzle, and on what size if not the usual. */
	readonly daily?: {readonly size: number | undefined} | undefined;
	readonly level?: Level | undefined;
	readonly theme?: ThemeName | undefined;
}

export function launch(
	saved: State,
	{
		mode,
		fresh,
		watch,
		daily,
		theme = saved.settings.theme,
		level = saved.settings.level,
	}: LaunchOptions,
): State {
	let state = withSetting(withSetting(saved, 'theme', theme), 'level', level);
	for (const id of PUZZLE_IDS) {
		const game = fresh[id];
		if (!game) continue;
		state = startFromFlags({...state, mode: id}, game);
	}
	state = {...state, mode: mode ?? saved.mode};
	if (daily) state = dealDaily(state, daily.size);
	const algorithm = puzzleOf(state).solver.algorithms.find(({id}) => id === watch?.algorithm);
	if (algorithm) {
		// The search starts from the flags' position, so that saved moves do not change its steps.
		const helped = puzzleRecordOf(state)?.helps === 0 ? countHelp(state) : state;
		state = startSolver(helped, algorithm, fresh[state.mode]);
	}
	if (watch?.step !== undefined) state = goToStep(state, watch.step);
	if (watch?.view) state = {...state, view: watch.view};
	if (watch?.quiz && tabOf(state).watch) state = startQuiz(state);
	return (mode ?? daily) ? state : toggleMenu(state);
}

/** A solved puzzle's result, in a line that does not reveal the solution. */
function lineToShare(state: State): string[] {
	const {size, deal} = gameOf(state);
	const record = puzzleRecordOf(state);
	if (!deal || !record?.solved) return [];
	const puzzle = [state.mode, formatSize(size), deal.level ?? 'ungraded'].join(' ');
	return ['To share:', `queens-knight ${deal.seed}, ${puzzle}: ${describeSolved(record)}`, ''];
}

/** What stays in the terminal after quitting: the board, and the command that opens it again. */
export function exitMessage(state: State): string {
	const puzzle = puzzleOf(state);
	const game = gameOf(state);
	const watch = visibleSearch(state);
	const searchFlags = watch && {
		algorithm: watch.search.algorithm.id,
		step: String(watch.quiz?.turn?.step ?? watch.frame.step),
		view: state.view === 'Tree' ? undefined : state.view.toLowerCase(),
	};
	const start = watch ? {...game, moves: watch.search.problem.fixed} : game;
	const flags = Object.entries({
		size: String(game.size),
		puzzle: game.deal?.seed,
		level: game.deal?.level,
		...puzzle.display.flags(start),
		...searchFlags,
	})
		.filter(([, value]) => value)
		.map(([name, value]) => `--${name} ${value?.includes(' ') ? `"${value}"` : value}`);
	if (watch?.quiz) flags.push('--quiz');
	return [
		puzzle.display.print(watch ? {...game, moves: watch.frame.pieces} : game),
		'',
		...lineToShare(state),
		`To open this ${watch ? 'step' : 'position'} again:`,
		`queens-knight ${state.mode} ${flags.join(' ')}\n`,
	].join('\n');
}
