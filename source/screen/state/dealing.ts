/** Dealing a graded puzzle, from a key, the menu or a flag. */
import {randomBelow} from '../../engine/random.ts';
import type {Square} from '../../engine/square.ts';
import {dealtGame, hasPlayerMoves, type DealRequest} from '../puzzles/game.ts';
import {explainDealRefusal} from '../puzzles/puzzle.ts';
import {restorePosition, startGameIfNew} from './games.ts';
import {showRefusal, gameOf, puzzleOf, showNotice, type State} from './state.ts';
import {stopWatching} from './watching.ts';

export function receiveDeal(
	state: State,
	{size, seed, level}: DealRequest,
	moves: readonly Square[],
): State {
	const game = dealtGame(size, moves, seed, level);
	const dealt = startGameIfNew(
		stopWatching({...state, pending: undefined}),
		restorePosition(state, game),
	);
	if (puzzleOf(state).rules.isOver(gameOf(dealt))) return {...dealt, notice: undefined};
	const task = hasPlayerMoves(gameOf(dealt))
		? 'as you left it; r restarts it'
		: puzzleOf(state).display.task(game);
	return showNotice(dealt, `Puzzle ${seed}, ${level}: ${task}.`);
}

/** A slow deal would delay the next key, so the coach does it, unless `atOnce` is set. */
function deal(state: State, order: DealRequest, atOnce = false): State {
	const puzzle = puzzleOf(state);
	const {size, seed, level} = order;
	const refusal = explainDealRefusal(puzzle, size, level);
	if (refusal) {
		const hasEasy = !explainDealRefusal(puzzle, size, 'easy');
		return showRefusal(state, hasEasy ? `${refusal}: P changes the level` : refusal);
	}
	return puzzle.rules.isDealSlow && !atOnce
		? showNotice({...state, pending: {kind: 'deal', ...order}}, 'Making a puzzle…')
		: receiveDeal(state, order, puzzle.rules.deal(size, seed, level));
}

export function dealNext(state: State): State {
	const {size} = gameOf(state);
	const random = {seed: state.seed};
	const seed = String(randomBelow(random, 1_000_000));
	return deal({...state, seed: random.seed}, {size, seed, level: state.settings.level});
}

export function dealDaily(state: State, size = puzzleOf(state).solver.defaultSize): State {
	const seed = state.clock.today;
	const level = explainDealRefusal(puzzleOf(state), size, state.settings.level)
		? 'easy'
		: state.settings.level;
	return deal(state, {size, seed, level}, true);
}
