/** Dealing a graded puzzle, from a key, the menu or a flag. */
import {LEVELS} from '../../engine/levels.ts';
import {randomBelow} from '../../engine/random.ts';
import type {Square} from '../../engine/square.ts';
import {dealtGame, type Order} from '../puzzles/game.ts';
import {dealRefusal} from '../puzzles/puzzle.ts';
import {commit} from './games.ts';
import {cycle, decline, gameOf, puzzleOf, tell, type State} from './state.ts';
import {stopWatching} from './watching.ts';

export function receiveDeal(
	state: State,
	{size, seed, level}: Order,
	moves: readonly Square[],
): State {
	const game = dealtGame(size, moves, seed, level);
	const dealt = commit(stopWatching({...state, pending: undefined}), game, 'dealt');
	return tell(dealt, `Puzzle ${seed}, ${level}: ${puzzleOf(state).dealer.task(game)}.`);
}

/** A deal that could hold a key up is left to the coach, unless there is no key to wait for yet. */
function deal(state: State, order: Order, atOnce = false): State {
	const [puzzle, {size, seed, level}] = [puzzleOf(state), order];
	const refusal = dealRefusal(puzzle, size, level);
	if (refusal) {
		const hasEasy = !dealRefusal(puzzle, size, 'easy');
		return decline(state, hasEasy ? `${refusal}: P changes the level` : refusal);
	}
	return puzzle.dealer.isSlow && !atOnce
		? tell({...state, pending: {kind: 'deal', ...order}}, 'Dealing…')
		: receiveDeal(state, order, puzzle.dealer.deal(size, seed, level));
}

export function dealNext(state: State, size = gameOf(state).size): State {
	const random = {seed: state.seed};
	const seed = String(randomBelow(random, 1_000_000));
	return deal({...state, seed: random.seed}, {size, seed, level: state.settings.level});
}

/** From the menu there is no board in view, so a size that has no puzzles gives way to the usual. */
export function dealFromMenu(state: State): State {
	const [puzzle, {size}] = [puzzleOf(state), gameOf(state)];
	return dealNext(
		state,
		dealRefusal(puzzle, size, state.settings.level) ? puzzle.solver.defaultSize : size,
	);
}

/** Today's puzzle goes on from where it is, if it is on the board already. */
export function dealDaily(
	state: State,
	size = puzzleOf(state).solver.defaultSize,
	atOnce = false,
): State {
	const game = gameOf(state);
	const seed = state.clock.today;
	const level = dealRefusal(puzzleOf(state), size, state.settings.level)
		? 'easy'
		: state.settings.level;
	const isOnBoard = game.size === size && game.deal?.seed === seed && game.deal.level === level;
	return isOnBoard ? stopWatching(state) : deal(state, {size, seed, level}, atOnce);
}

export function nextLevel(state: State): State {
	const level = cycle(LEVELS, state.settings.level);
	const next = {...state, settings: {...state.settings, level}};
	return state.overlay ? next : tell(next, `Level: ${level}. p deals a puzzle.`);
}
