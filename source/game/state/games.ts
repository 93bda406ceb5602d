/** The ways in which the game on the board changes. Every one of them can be undone. */
import {formatSquares, parseSquares, scanSquares} from '../../engine/notation.ts';
import {refuse} from '../../engine/result.ts';
import {includesSquare, isOnBoard, type Square} from '../../engine/square.ts';
import {explainNoSquare} from '../../text/reasons.ts';
import {formatSize, plural, printable} from '../../text/words.ts';
import {dealtMoves, type Game} from '../puzzles/game.ts';
import {playMoves} from '../puzzles/puzzle.ts';
import {present, record, rewind, type History} from './history.ts';
import {nameOf} from './records.ts';
import {countHelp, notePosition, noteResult, standingOf} from './standing.ts';
import {
	decline,
	gameOf,
	progressOf,
	puzzleOf,
	tabOf,
	tell,
	TOP_LEFT,
	withProgress,
	withTab,
	type Change,
	type State,
} from './state.ts';

/** Puts the history's present game on the board. */
export function withHistory(state: State, history: History, change?: Change): State {
	const game = present(history);
	const was = tabOf(state).cursor;
	const isKept = game.size === gameOf(state).size && isOnBoard(was, game.size);
	const cursor = puzzleOf(state).referee.restingPlace?.(game) ?? (isKept ? was : TOP_LEFT);
	const next = withTab(withProgress({...state, scroll: undefined}, {history}), {cursor, change});
	// To deal a puzzle is not yet to play it.
	return change === 'dealt' && game.moves.length === game.deal?.count ? next : notePosition(next);
}

/** Goes on with the game, as one undoable step. */
export const commit = (state: State, game: Game, change?: Change): State =>
	noteResult(withHistory(state, record(progressOf(state).history, game), change));

/** Begins another game, as one undoable step. */
export const begin = (state: State, game: Game, change?: Change): State =>
	noteResult(withHistory(state, record(progressOf(state).history, game, true), change));

const identify = (game: Game) => `${nameOf(game)} ${formatSquares(game.moves)}`;

/** Like `begin`, but a game that is on the board already goes on, and costs no undo step. */
export const startFresh = (state: State, game: Game): State =>
	identify(game) === identify(gameOf(state)) ? state : begin(state, game, game.deal && 'dealt');

/** A puzzle that has just been dealt, at the position in its record. */
export function resumed(state: State, game: Game): Game {
	const attempt = progressOf(state).attempts[nameOf(game)];
	if (!attempt || game.moves.length > game.deal!.count) return game;
	const played = playMoves(puzzleOf(state), game, scanSquares(attempt.moves).squares);
	return played.ok ? {...played.value, crosses: scanSquares(attempt.crosses).squares} : game;
}

/** Plays the squares, each as an undo step of its own. If one is refused, none is played. */
export function play(state: State, squares: readonly Square[]): State {
	const puzzle = puzzleOf(state);
	let played = squares.length > 0 && standingOf(state).awaitsLive ? countHelp(state) : state;
	for (const cursor of squares) {
		const before = gameOf(played);
		const surplus = puzzle.referee.isOver(before) && puzzle.referee.surplus?.(before, cursor);
		const game = surplus ? refuse(surplus) : playMoves(puzzle, before, [cursor]);
		if (!game.ok) return decline(state, game.reason);
		played = withTab(commit(played, game.value, 'played'), {cursor});
	}
	return played;
}

/** Takes back all but the first `keep` moves, for redo to bring back. */
export function goBack(state: State, keep: number): State {
	const game = gameOf(state);
	if (keep < dealtMoves(game).length) return decline(state, 'That move is part of the puzzle');
	if (keep >= game.moves.length) return tell(state, 'That is the latest move.');
	const back = withHistory(state, rewind(progressOf(state).history, keep), 'undone');
	return tell(back, `${plural(game.moves.length - keep, 'move')} undone: U redoes.`);
}

/** More than any walk needs, and little enough to play at once. */
export const MAX_TYPED = 4000;
export const TOO_LONG = 'That is too long for a list of squares';

/** Full-width letters become plain ones. The screen has no room for any other, so it is a `?`. */
export const plain = (text: string): string =>
	printable(text.normalize('NFKC').replace(/\s/g, ' ')).replace(/[^ -~]/gu, '?');

function playSquares(state: State, text: string): State {
	if (text.length > MAX_TYPED) return decline(state, TOO_LONG);
	const squares = parseSquares(text);
	return squares.ok
		? play(state, squares.value)
		: decline(state, explainNoSquare(squares.reason.word));
}

/** A whole board goes into the puzzle on show if it has all of its pieces, and otherwise replaces the game. */
function putBoard(state: State, board: Game): State {
	const game = gameOf(state);
	const dealt = dealtMoves(game);
	if (
		game.deal &&
		board.size === game.size &&
		dealt.every(pin => includesSquare(board.moves, pin))
	) {
		const moves = [...dealt, ...board.moves.filter(square => !includesSquare(dealt, square))];
		return commit(state, {...game, moves, crosses: []});
	}
	const pieces = plural(board.moves.length, puzzleOf(state).solver.piece);
	return tell(
		begin(state, board),
		`Pasted: ${pieces} on ${formatSize(board.size)}. u brings your game back.`,
	);
}

/** Plays a list of squares. Text that cannot be played as one may still be a whole board. */
export function playText(state: State, text: string, isPasted = false): State {
	const played = playSquares(state, plain(text));
	const board = played.notice && puzzleOf(state).referee.readPosition?.(text);
	if (!board) return played;
	// What begins with a square is a list with a slip in it, unless it was pasted and fills a board.
	const isList = /^\s*[a-z] ?\d+\b/i.test(text) || !/[\d\n\r]/.test(text);
	if (!board.ok) return isList ? played : decline(state, board.reason.replace(/[^ -~×…]/gu, '?'));
	const {size, moves} = board.value;
	const isWhole = isPasted && size >= 4 && moves.length === size;
	return isList && !isWhole ? played : putBoard(state, board.value);
}
