import type {Coach} from '../puzzles/coach.ts';
import type {View} from '../puzzles/spans.ts';
import {coachFrom} from '../state/answers.ts';
import {attemptOf} from '../state/records.ts';
import {coachLevelOf, gameOf, puzzleOf, seatOf, type State} from '../state/state.ts';
import {isReplay} from '../state/watching.ts';
import {viewReplay} from './replay.ts';
import {viewWatch} from './watch.ts';

const views = new WeakMap<State, View>();

/** The board, the facts, the log and the status: of the search if one is watched, else of the game. */
export function describe(state: State, coach: Coach): View {
	const {watch, cursor, bests} = seatOf(state);
	if (watch) return (isReplay(watch) ? viewReplay : viewWatch)(state, watch);
	const game = gameOf(state);
	return puzzleOf(state).view(game, {
		cursor,
		coach,
		coachLevel: coachLevelOf(state),
		showTip: state.tipFor === game,
		best: bests[attemptOf(game) ?? ''],
	});
}

/** The same with what the coach knows already. Many parts of a frame ask, so it is made once. */
export function viewOf(state: State): View {
	if (!views.has(state)) views.set(state, describe(state, coachFrom(state.answers)));
	return views.get(state)!;
}
