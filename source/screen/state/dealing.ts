/** Dealing a graded puzzle, from a key, the menu or a flag. */
import type {GameName} from '../../engine/games.ts';
import {canDeal, DEALERS, dealPuzzle, type DealRequest} from '../../engine/puzzles.ts';
import {randomBelow} from '../../engine/random.ts';
import type {Problem} from '../../engine/search/search.ts';
import {toSentence} from '../../describe/words.ts';
import {dealtPosition, hasPlayerMoves} from '../games/position.ts';
import {explainDealRefusal} from '../games/game.ts';
import {restorePosition, startGameIfNew} from './positions.ts';
import {showRefusal, positionOf, gameOf, showNotice, type State} from './state.ts';
import {stopWatching} from './watching.ts';

export function receiveDeal(state: State, {seed, level}: DealRequest, puzzle: Problem): State {
	const position = dealtPosition(puzzle, seed, level);
	const dealt = startGameIfNew(
		stopWatching({...state, pending: undefined}),
		restorePosition(state, position),
	);
	if (gameOf(state).rules.isOver(positionOf(dealt))) return {...dealt, notice: undefined};
	const task = hasPlayerMoves(positionOf(dealt))
		? 'the puzzle is as you left it: r restarts it'
		: gameOf(state).display.task(position);
	return showNotice(dealt, toSentence(task));
}

/** The puzzle that the settings ask for. A size with no puzzles of holes has the other kind. */
export function requestFor(
	{settings}: State,
	game: GameName,
	size: number,
): Omit<DealRequest, 'seed'> {
	const request = {size, level: settings.level, kind: settings.kind};
	return canDeal(game, request) ? request : {...request, kind: 'given'};
}

/** Today's puzzle. A size that is too small for the level has an easy one. */
export function dailyRequest(
	state: State,
	game: GameName,
	size = DEALERS[game][state.settings.kind].dailySize,
): DealRequest {
	const request = {...requestFor(state, game, size), seed: state.clock.today};
	return canDeal(game, request) ? request : {...request, level: 'easy'};
}

/** A slow deal would delay the next key, so the coach does it, unless `atOnce` is set. */
function deal(state: State, request: DealRequest, atOnce = false): State {
	const {game} = state;
	const refusal = explainDealRefusal(game, request);
	if (refusal) {
		const hasEasy = canDeal(game, {...request, level: 'easy'});
		return showRefusal(state, hasEasy ? `${refusal}: P changes the level` : refusal);
	}
	return request.size >= DEALERS[game][request.kind].slowFrom && !atOnce
		? showNotice({...state, pending: {kind: 'deal', request}}, 'Making a puzzle…')
		: receiveDeal(state, request, dealPuzzle(game, request));
}

export function dealNext(state: State): State {
	const random = {seed: state.seed};
	const seed = String(randomBelow(random, 1_000_000));
	const request = {...requestFor(state, state.game, positionOf(state).size), seed};
	return deal({...state, seed: random.seed}, request);
}

export const dealDaily = (state: State, size?: number): State =>
	deal(state, dailyRequest(state, state.game, size), true);
