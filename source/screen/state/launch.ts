/** Turns the flags into the first state. */
import type {Level} from '../../engine/levels.ts';
import type {Game} from '../puzzles/game.ts';
import {PUZZLE_IDS, type PuzzleId} from '../puzzles/index.ts';
import {dealDaily} from './dealing.ts';
import {startFromFlags} from './games.ts';
import {startQuiz} from './quiz.ts';
import {puzzleRecordOf, countHelp} from './game-stats.ts';
import {
	puzzleOf,
	tabOf,
	TOP_LEFT,
	withSetting,
	withTab,
	type State,
	type ThemeName,
	type ViewName,
} from './state.ts';
import {goToStep, startSolver} from './watching.ts';
import {currentGameIndex} from './menu.ts';
import {startLesson} from './lesson.ts';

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
				readonly questions?: number | undefined;
		  }
		| undefined;
	/** Whether to deal today's puzzle, and on what size if not the usual. */
	readonly daily?: {readonly size: number | undefined} | undefined;
	/** The chapter of the lesson to open, counted from 1. */
	readonly chapter?: number | undefined;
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
		chapter,
		theme = saved.settings.theme,
		level = saved.settings.level,
	}: LaunchOptions,
): State {
	let state = withSetting(withSetting(saved, 'theme', theme), 'level', level);
	if (chapter) return startLesson(state, chapter - 1);
	for (const id of PUZZLE_IDS) {
		const game = fresh[id];
		if (!game) continue;
		state = startFromFlags({...state, mode: id}, game);
	}
	state = {...state, mode: mode ?? saved.mode};
	if (daily) state = dealDaily(state, daily.size);
	const algorithm = puzzleOf(state).solver.algorithms.find(({id}) => id === watch?.algorithm);
	if (algorithm) {
		// Neither saved moves nor a saved cursor may change the steps of a search that flags ask for.
		const helped = puzzleRecordOf(state)?.helps === 0 ? countHelp(state) : state;
		state = startSolver(withTab(helped, {cursor: TOP_LEFT}), algorithm, fresh[state.mode]);
	}
	if (watch?.step !== undefined) state = goToStep(state, watch.step);
	if (watch?.view) state = {...state, view: watch.view};
	if (watch?.quiz && tabOf(state).watch) state = startQuiz({...state, questions: watch.questions});
	if (mode ?? daily) return state;
	return {...state, overlay: {kind: 'menu', index: currentGameIndex(state), isFirst: true}};
}
