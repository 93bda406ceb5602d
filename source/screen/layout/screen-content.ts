import type {Coach} from '../games/coach.ts';
import type {ScreenContent} from '../games/content.ts';
import {createCoach} from '../state/answer-cache.ts';
import {currentTip} from '../state/pending.ts';
import {getCoachOptions, computeGameStats} from '../state/game-stats.ts';
import {positionOf, gameOf, tabOf, type State} from '../state/state.ts';
import {isReplay} from '../state/watching.ts';
import {showQuiz} from './quiz.ts';
import {showReplay} from './replay.ts';
import {showSearch} from './watch.ts';
import {showLesson} from './lesson.ts';

const views = new WeakMap<State, ScreenContent>();

/** The coach's analysis and tip for the game on the board. */
export const getHints = (state: State, coach: Coach) => ({
	analysis: gameOf(state).hints.analyse(positionOf(state), coach, getCoachOptions(state)),
	tip: currentTip(state, coach),
});

function buildContent(state: State): ScreenContent {
	const {watch, cursor} = tabOf(state);
	if (watch?.quiz) return showQuiz(state, watch);
	if (watch) return (isReplay(watch) ? showReplay : showSearch)(state, watch);
	const position = positionOf(state);
	return gameOf(state).display.showPosition(position, {
		...getHints(state, createCoach(state.answers)),
		cursor,
		coaching: getCoachOptions(state),
		stats: computeGameStats(state),
	});
}

/** The board, facts, log and status of the search, or else of the game. Cached for each state. */
export function getScreenContent(state: State): ScreenContent {
	if (!views.has(state)) {
		const content = buildContent(state);
		views.set(state, state.lesson ? showLesson(state, state.lesson, content) : content);
	}
	return views.get(state)!;
}
