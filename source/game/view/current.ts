import type {Coach} from '../puzzles/coach.ts';
import type {View} from '../puzzles/spans.ts';
import {coachFrom} from '../state/answers.ts';
import {startOf} from '../state/bests.ts';
import {gameOf, puzzleOf, seatOf, type State} from '../state/state.ts';
import {viewWatch} from './watch.ts';

/** The board, the facts, the log and the status: of the search if one is watched, else of the game. */
export function viewOf(state: State, coach: Coach = coachFrom(state.answers)): View {
	const {watch, cursor, bests} = seatOf(state);
	if (watch) return viewWatch(state, watch);
	const game = gameOf(state);
	return puzzleOf(state).view(game, {
		cursor,
		coach,
		showFigures: state.settings.showFigures,
		showTip: state.tipFor === game,
		best: bests[startOf(game) ?? ''],
	});
}
