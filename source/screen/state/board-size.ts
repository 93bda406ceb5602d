/** The keys that change the size of the board. */
import {MAX_SIZE} from '../../engine/square.ts';
import {formatSize} from '../../describe/words.ts';
import {newGame} from '../puzzles/game.ts';
import {keepQuizAndPause} from './watch-actions.ts';
import {startGame} from './games.ts';
import {showRefusal, gameOf, showNotice, type State} from './state.ts';
import {visibleSearch, startSolver, stopWatching} from './watching.ts';

/** A second digit has to follow the first within this time. */
const TWO_DIGITS_MS = 700;

function setSize(state: State, size: number): State {
	const game = gameOf(state);
	if (size < 1 || size > MAX_SIZE) {
		return showRefusal(state, `Boards go from ${formatSize(1)} to ${formatSize(MAX_SIZE)}`);
	}
	if (size === game.size) return showNotice(state, `The board is ${formatSize(size)} already.`);
	const resized = startGame(state, newGame(size));
	const watch = visibleSearch(state);
	const next = watch
		? keepQuizAndPause(watch, startSolver(resized, watch.search.algorithm))
		: stopWatching(resized);
	if (game.moves.length + game.crosses.length === 0) return next;
	const keys = (watch ?? state.overlay) ? 'Esc and then u' : 'u';
	const back = game.deal ? 'goes back to the puzzle' : 'brings your game back';
	return showNotice(next, `A new board: ${keys} ${back}.`);
}

export const changeSize = (state: State, by: number): State =>
	setSize(state, gameOf(state).size + by);

/** The first digit changes the size at once. A quick second digit undoes that, and uses both. */
export function typeDigit(state: State, digit: number): State {
	const first = state.firstDigit;
	const {ms} = state.clock;
	if (first && ms - first.ms <= TWO_DIGITS_MS) {
		const {puzzles, tabs} = first.before;
		return setSize({...state, puzzles, tabs, firstDigit: undefined}, 10 * first.digit + digit);
	}
	const mayBegin = digit > 0 && 10 * digit <= MAX_SIZE;
	const firstDigit = mayBegin ? {digit, ms, before: {...state, firstDigit: undefined}} : undefined;
	return {...setSize(state, digit || 10), firstDigit};
}
