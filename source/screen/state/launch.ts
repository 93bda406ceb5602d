/** Turns the flags into the first state. */
import type {Level, PuzzleKind} from '../../engine/levels.ts';
import {hasPlayerMoves, kindOf, type Position} from '../games/position.ts';
import {GAME_NAMES, type GameName} from '../games/index.ts';
import {dealDaily} from './dealing.ts';
import {startFromFlags} from './positions.ts';
import {openProgram} from './program.ts';
import {startQuiz} from './quiz.ts';
import {puzzleRecordOf, countHelp} from './game-stats.ts';
import {
	gameOf,
	positionOf,
	tabOf,
	TOP_LEFT,
	withSetting,
	withTab,
	type Program,
	type State,
	type ThemeName,
	type ViewName,
} from './state.ts';
import {goToStep, startSolver} from './watching.ts';
import {currentGameIndex} from './menu.ts';
import {startLesson} from './lesson.ts';

export interface LaunchOptions {
	/** The game to open. Without one, the menu opens. */
	readonly game?: GameName;
	/** Positions given by flags. Each starts a new game after the saved ones. */
	readonly fresh: Partial<Record<GameName, Position>>;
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
	readonly program?: Program;
	/** The chapter of the lesson to open, counted from 1, or the one in which it was left. */
	readonly chapter?: number | 'saved' | undefined;
	readonly level?: Level | undefined;
	readonly kind?: PuzzleKind | undefined;
	readonly theme?: ThemeName | undefined;
}

/** Whether the board has today's puzzle under way, and only its kind differs from the settings. */
function isOtherDailyBegun(state: State, size: number | undefined): boolean {
	const position = positionOf(state);
	return (
		position.deal?.seed === state.clock.today &&
		position.deal.level === state.settings.level &&
		position.size === (size ?? position.size) &&
		kindOf(position) !== state.settings.kind &&
		hasPlayerMoves(position) &&
		!puzzleRecordOf(state)!.solved
	);
}

export function launch(
	saved: State,
	{
		game,
		fresh,
		watch,
		daily,
		chapter,
		program,
		kind,
		theme = saved.settings.theme,
		level = saved.settings.level,
	}: LaunchOptions,
): State {
	let state = withSetting(withSetting(saved, 'theme', theme), 'level', level);
	if (kind) state = withSetting(state, 'kind', kind);
	if (program) return openProgram(state, program);
	if (chapter) return startLesson(state, chapter === 'saved' ? undefined : chapter - 1);
	for (const id of GAME_NAMES) {
		const position = fresh[id];
		if (!position) continue;
		state = startFromFlags({...state, game: id}, position);
	}
	state = {...state, game: game ?? saved.game};
	if (daily && (kind || !isOtherDailyBegun(state, daily.size))) {
		state = dealDaily(state, daily.size);
	}
	const algorithm = gameOf(state).solver.algorithms.find(({id}) => id === watch?.algorithm);
	if (algorithm) {
		// Neither saved moves nor a saved cursor may change the steps of a search that flags ask for.
		const helped = puzzleRecordOf(state)?.helps === 0 ? countHelp(state) : state;
		state = startSolver(withTab(helped, {cursor: TOP_LEFT}), algorithm, fresh[state.game]);
	}
	if (watch?.step !== undefined) state = goToStep(state, watch.step);
	if (watch?.view) state = {...state, view: watch.view};
	if (watch?.quiz && tabOf(state).watch) state = startQuiz({...state, questions: watch.questions});
	if (game ?? daily) return state;
	return {...state, overlay: {kind: 'menu', index: currentGameIndex(state), isFirst: true}};
}
