/** Dealing a graded puzzle, from a key, the menu or a flag. */
import {randomBelow} from '../../engine/random.ts';
import type {Square} from '../../engine/square.ts';
import {dealtGame, isBegun, type Order} from '../puzzles/game.ts';
import {dealRefusal} from '../puzzles/puzzle.ts';
import {resumed, startFresh} from './games.ts';
import {decline, gameOf, puzzleOf, tell, type State} from './state.ts';
import {stopWatching} from './watching.ts';

export function receiveDeal(
	state: State,
	{size, seed, level}: Order,
	moves: readonly Square[],
): State {
	const game = dealtGame(size, moves, seed, level);
	const dealt = startFresh(stopWatching({...state, pending: undefined}), resumed(state, game));
	if (puzzleOf(state).rules.isOver(gameOf(dealt))) return {...dealt, notice: undefined};
	const task = isBegun(gameOf(dealt))
		? 'as you left it; r restarts it'
		: puzzleOf(state).display.task(game);
	return tell(dealt, `Puzzle ${seed}, ${level}: ${task}.`);
}

/** A slow deal would delay the next key, so the coach does it, unless `atOnce` is set. */
function deal(state: State, order: Order, atOnce = false): State {
	const puzzle = puzzleOf(state);
	const {size, seed, level} = order;
	const refusal = dealRefusal(puzzle, size, level);
	if (refusal) {
		const hasEasy = !dealRefusal(puzzle, size, 'easy');
		return decline(state, hasEasy ? `${refusal}: P changes the level` : refusal);
	}
	return puzzle.rules.isDealSlow && !atOnce
		? tell({...state, pending: {kind: 'deal', ...order}}, 'Dealing…')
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
	const level = dealRefusal(puzzleOf(state), size, state.settings.level)
		? 'easy'
		: state.settings.level;
	return deal(state, {size, seed, level}, true);
}
