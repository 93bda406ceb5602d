import type {Coach} from '../puzzles/coach.ts';
import type {View} from '../puzzles/spans.ts';
import {coachFrom} from '../state/answers.ts';
import {tipOnShow} from '../state/pending.ts';
import {coachingOf, standingOf} from '../state/standing.ts';
import {gameOf, puzzleOf, tabOf, type State} from '../state/state.ts';
import {isReplay} from '../state/watching.ts';
import {viewQuiz} from './quiz.ts';
import {viewReplay} from './replay.ts';
import {viewWatch} from './watch.ts';

const views = new WeakMap<State, View>();

/** The coach's analysis and tip for the game on the board. */
export const adviceOf = (state: State, coach: Coach) => ({
	figures: puzzleOf(state).hints.figures(gameOf(state), coach, coachingOf(state)),
	tip: tipOnShow(state, coach),
});

function describe(state: State): View {
	const {watch, cursor} = tabOf(state);
	if (watch?.score && (watch.quiz ?? watch.score.asked > 0)) {
		return viewQuiz(state, watch, watch.score);
	}
	if (watch) return (isReplay(watch) ? viewReplay : viewWatch)(state, watch);
	const game = gameOf(state);
	return puzzleOf(state).display.view(game, {
		...adviceOf(state, coachFrom(state.answers)),
		cursor,
		coaching: coachingOf(state),
		standing: standingOf(state),
	});
}

/** The board, facts, log and status of the search, or else of the game. Cached for each state. */
export function viewOf(state: State): View {
	if (!views.has(state)) views.set(state, describe(state));
	return views.get(state)!;
}
