/** Which games count as assisted. Undoing does not unlearn, so help sticks to a whole attempt. */
import type {Coach} from '../puzzles/coach.ts';
import type {Game} from '../puzzles/game.ts';
import {attemptOf} from './records.ts';
import {
	coachLevelOf,
	gameOf,
	isBoardOnShow,
	progressOf,
	puzzleOf,
	tabOf,
	withProgress,
	withTab,
	type State,
} from './state.ts';

/** Whether this attempt has had help: a replay, any in a game just undone, or any at all in a puzzle. */
export function wasHelped(state: State, game: Game): boolean {
	const attempt = attemptOf(game);
	if (!attempt) return false;
	const [{history}, {replayed}] = [progressOf(state), tabOf(state)];
	const undone = gameOf(state).moves.length === 0 ? history.games[history.index + 1] : undefined;
	const earlier = game.deal ? history.games : [undone];
	return (
		replayed.includes(attempt) ||
		earlier.some(other => other?.assisted && attemptOf(other) === attempt)
	);
}

/** Marks the game as helped, along with its earlier and later steps. */
export function markAssisted(state: State): State {
	const {games, index} = progressOf(state).history;
	const attempt = attemptOf(gameOf(state));
	const isSame = (at: number) => attempt && games[at] && attemptOf(games[at]) === attempt;
	let [first, last] = [index, index];
	while (isSame(first - 1)) first--;
	while (isSame(last + 1)) last++;
	const marked = games.map((game, at) =>
		at < first || at > last || game.assisted ? game : {...game, assisted: true},
	);
	return withProgress(state, {history: {games: marked, index}});
}

/** To be told the losing move is free. To go back and play it differently is to use the help. */
function noteNamedLoss(state: State, coach: Coach): State {
	const [game, {namedLoss}] = [gameOf(state), tabOf(state)];
	const attempt = attemptOf(game);
	if (namedLoss && namedLoss.attempt === attempt) {
		return !game.assisted && game.moves.length <= namedLoss.step ? markAssisted(state) : state;
	}
	const step =
		state.settings.coach === 'off' ? undefined : puzzleOf(state).adviser.namedLoss?.(game, coach);
	if (step === undefined && !namedLoss) return state;
	return withTab(state, {namedLoss: step === undefined ? undefined : {attempt: attempt!, step}});
}

/** A live figure is help from the moment that it is on the screen. */
export function noteHelpOnShow(state: State, coach: Coach): State {
	const game = gameOf(state);
	if (!isBoardOnShow(state) || tabOf(state).watch) return state;
	const isLive =
		!game.assisted &&
		coachLevelOf(state) === 'live' &&
		puzzleOf(state).adviser.hasLiveFigure(game, coach);
	return isLive ? markAssisted(state) : noteNamedLoss(state, coach);
}
