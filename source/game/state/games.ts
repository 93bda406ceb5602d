/** The ways in which the game on the board changes. Every one of them can be undone. */
import {formatSquares, parseSquares} from '../../engine/notation.ts';
import {isOnBoard, type Square} from '../../engine/square.ts';
import type {Game} from '../puzzles/game.ts';
import {playMoves} from '../puzzles/puzzle.ts';
import {explainNoSquare} from '../../text/reasons.ts';
import {mergeBests, startOf} from './bests.ts';
import {present, record, type History} from './history.ts';
import {decline, gameOf, puzzleOf, seatOf, TOP_LEFT, withSeat, type State} from './state.ts';

/** Puts the history's present game on the board. */
export function withHistory(state: State, history: History): State {
	const {size} = present(history);
	const {cursor} = seatOf(state);
	const keepsCursor = size === gameOf(state).size && isOnBoard(cursor, size);
	return withSeat(
		{...state, scroll: undefined},
		{history, cursor: keepsCursor ? cursor : TOP_LEFT},
	);
}

/** Whether a game from this start has had help: a replay, or any in an attempt that was just undone. */
function wasHelped(state: State, start: string): boolean {
	const {history, replayed} = seatOf(state);
	const undone = gameOf(state).moves.length === 0 ? history.games[history.index + 1] : undefined;
	return replayed.includes(start) || (undone?.assisted === true && startOf(undone) === start);
}

/** Makes `next` the game, as one undoable step, and counts it for the bests if it is finished. */
export function commit(state: State, next: Game): State {
	const {history, bests} = seatOf(state);
	const start = startOf(next);
	const game = start && wasHelped(state, start) ? {...next, assisted: true} : next;
	const changed = withHistory(state, record(history, game));
	const score = puzzleOf(state).score?.(game);
	if (!start || score === undefined) return changed;
	return withSeat(changed, {
		bests: mergeBests(bests, {[start]: {[game.assisted ? 'assisted' : 'unaided']: score}}),
	});
}

const identify = ({size, moves, deal}: Game) => `${size} ${deal?.seed} ${formatSquares(moves)}`;

/** Like `commit`, but a game that is on the board already costs no undo step. */
export const startFresh = (state: State, game: Game): State =>
	identify(game) === identify(gameOf(state)) ? state : commit(state, game);

/** Plays the squares, each as an undo step of its own. If one is refused, none is played. */
export function play(state: State, squares: readonly Square[]): State {
	let played = state;
	for (const cursor of squares) {
		const game = playMoves(puzzleOf(state), gameOf(played), [cursor]);
		if (!game.ok) return decline(state, game.reason);
		played = withSeat(commit(played, game.value), {cursor});
	}
	return played;
}

/** More than any walk needs, and little enough to play at once. */
export const MAX_TYPED = 4000;
export const TOO_LONG = 'That is too long for a list of squares';

export function playText(state: State, text: string): State {
	if (text.length > MAX_TYPED) return decline(state, TOO_LONG);
	const squares = parseSquares(text);
	return squares.ok
		? play(state, squares.value)
		: decline(state, explainNoSquare(squares.reason.word));
}

/** Marks the game as helped, along with its earlier and later steps: undoing does not unlearn. */
export function markAssisted(state: State): State {
	const {games, index} = seatOf(state).history;
	const start = startOf(gameOf(state));
	const sameAttempt = (at: number) => start && games[at] && startOf(games[at]) === start;
	let [first, last] = [index, index];
	while (sameAttempt(first - 1)) first--;
	while (sameAttempt(last + 1)) last++;
	const marked = games.map((game, at) =>
		at < first || at > last || game.assisted ? game : {...game, assisted: true},
	);
	return withSeat(state, {history: {games: marked, index}});
}
