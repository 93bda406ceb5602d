/** The keys that change the size of the board. */
import {hasHoles} from '../../engine/board.ts';
import {MAX_SIZE} from '../../engine/square.ts';
import {formatSize} from '../../describe/words.ts';
import {newPosition, type Position} from '../games/position.ts';
import {keepQuizAndPause} from './watch-actions.ts';
import {shownSize} from './menu.ts';
import {programOf, recordAgain} from './program.ts';
import {startGame} from './positions.ts';
import {
	showRefusal,
	positionOf,
	showNotice,
	type State,
	progressOf,
	TOP_LEFT,
	withProgress,
	withTab,
} from './state.ts';
import {visibleSearch, startSolver, stopWatching} from './watching.ts';

/** A second digit has to follow the first within this time. */
const TWO_DIGITS_MS = 700;

const isBlank = (position: Position) =>
	position.moves.length + position.crosses.length === 0 && !hasHoles(position);

/** Undoes a change of size that nothing followed, so that one undo takes back a whole run of them. */
function dropUnusedBoard(state: State): State {
	const {positions, index} = progressOf(state).history;
	const position = positionOf(state);
	const isResized =
		index > 0 && index === positions.length - 1 && positions[index - 1]!.size !== position.size;
	return isResized && isBlank(position)
		? withProgress(state, {history: {positions, index: index - 1}})
		: state;
}

function setSize(state: State, size: number): State {
	if (size < 1 || size > MAX_SIZE) {
		return showRefusal(state, `Boards go from ${formatSize(1)} to ${formatSize(MAX_SIZE)}`);
	}
	if (size === shownSize(state)) {
		return showNotice(state, `The board is ${formatSize(size)} already.`);
	}
	if (programOf(state)) return recordAgain(state, size);
	const before = dropUnusedBoard(state);
	const replaced = positionOf(before);
	const resized = withTab(startGame(before, newPosition(size)), {cursor: TOP_LEFT});
	const watch = visibleSearch(state);
	const next = watch
		? keepQuizAndPause(watch, startSolver(resized, watch.search.algorithm))
		: stopWatching(resized);
	if (isBlank(replaced)) return next;
	const keys = (watch ?? state.overlay) ? 'Esc and then u' : 'u';
	const back = replaced.deal ? 'goes back to the puzzle' : 'brings your game back';
	return showNotice(next, `A new board: ${keys} ${back}.`);
}

export const changeSize = (state: State, by: number): State =>
	setSize(state, shownSize(state) + by);

/** The first digit changes the size at once. A quick second digit undoes that, and uses both. */
export function typeDigit(state: State, digit: number): State {
	const first = state.firstDigit;
	const {ms} = state.clock;
	if (first && ms - first.ms <= TWO_DIGITS_MS) {
		const {games, tabs} = first.before;
		return setSize({...state, games, tabs, firstDigit: undefined}, 10 * first.digit + digit);
	}
	const mayBegin = !programOf(state) && digit > 0 && 10 * digit <= MAX_SIZE;
	const firstDigit = mayBegin ? {digit, ms, before: {...state, firstDigit: undefined}} : undefined;
	return {...setSize(state, digit || 10), firstDigit};
}
