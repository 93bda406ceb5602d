/** Dealing a graded puzzle, from a key, the menu or a flag. */
import {randomBelow} from '../../engine/random.ts';
import type {Square} from '../../engine/square.ts';
import {dealtPosition, hasPlayerMoves, type DealRequest} from '../games/position.ts';
import {explainDealRefusal} from '../games/game.ts';
import {restorePosition, startGameIfNew} from './positions.ts';
import {showRefusal, positionOf, gameOf, showNotice, type State} from './state.ts';
import {stopWatching} from './watching.ts';

export function receiveDeal(
	state: State,
	{size, seed, level}: DealRequest,
	moves: readonly Square[],
): State {
	const position = dealtPosition(size, moves, seed, level);
	const dealt = startGameIfNew(
		stopWatching({...state, pending: undefined}),
		restorePosition(state, position),
	);
	if (gameOf(state).rules.isOver(positionOf(dealt))) return {...dealt, notice: undefined};
	const task = hasPlayerMoves(positionOf(dealt))
		? 'as you left it; r restarts it'
		: gameOf(state).display.task(position);
	return showNotice(dealt, `Puzzle ${seed}, ${level}: ${task}.`);
}

/** A slow deal would delay the next key, so the coach does it, unless `atOnce` is set. */
function deal(state: State, order: DealRequest, atOnce = false): State {
	const game = gameOf(state);
	const {size, seed, level} = order;
	const refusal = explainDealRefusal(game, size, level);
	if (refusal) {
		const hasEasy = !explainDealRefusal(game, size, 'easy');
		return showRefusal(state, hasEasy ? `${refusal}: P changes the level` : refusal);
	}
	return game.rules.isDealSlow && !atOnce
		? showNotice({...state, pending: {kind: 'deal', ...order}}, 'Making a puzzle…')
		: receiveDeal(state, order, game.rules.deal(size, seed, level));
}

export function dealNext(state: State): State {
	const {size} = positionOf(state);
	const random = {seed: state.seed};
	const seed = String(randomBelow(random, 1_000_000));
	return deal({...state, seed: random.seed}, {size, seed, level: state.settings.level});
}

export function dealDaily(state: State, size = gameOf(state).solver.defaultSize): State {
	const seed = state.clock.today;
	const level = explainDealRefusal(gameOf(state), size, state.settings.level)
		? 'easy'
		: state.settings.level;
	return deal(state, {size, seed, level}, true);
}
