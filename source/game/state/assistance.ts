/** Which games count as assisted. Undoing does not unlearn, so help sticks to a whole attempt. */
import type {Coach} from '../puzzles/coach.ts';
import type {Game} from '../puzzles/game.ts';
import {attemptOf} from './records.ts';
import {gameOf, isBoardOnShow, puzzleOf, seatOf, withSeat, type State} from './state.ts';

/** Whether this attempt has had help: a replay, or any in a game that was just undone. */
export function wasHelped(state: State, game: Game): boolean {
	const attempt = attemptOf(game);
	if (!attempt) return false;
	const {history, replayed} = seatOf(state);
	const undone = gameOf(state).moves.length === 0 ? history.games[history.index + 1] : undefined;
	return replayed.includes(attempt) || (undone?.assisted === true && attemptOf(undone) === attempt);
}

/** Marks the game as helped, along with its earlier and later steps. */
export function markAssisted(state: State): State {
	const {games, index} = seatOf(state).history;
	const attempt = attemptOf(gameOf(state));
	const isSame = (at: number) => attempt && games[at] && attemptOf(games[at]) === attempt;
	let [first, last] = [index, index];
	while (isSame(first - 1)) first--;
	while (isSame(last + 1)) last++;
	const marked = games.map((game, at) =>
		at < first || at > last || game.assisted ? game : {...game, assisted: true},
	);
	return withSeat(state, {history: {games: marked, index}});
}

/** A live figure is help from the moment that it is on the screen. */
export function noteLiveFigure(state: State, coach: Coach): State {
	const game = gameOf(state);
	const isLooking = state.settings.coach === 'live' && isBoardOnShow(state) && !seatOf(state).watch;
	const isHelp = isLooking && !game.assisted && puzzleOf(state).hasLiveFigure(game, coach);
	return isHelp ? markAssisted(state) : state;
}
