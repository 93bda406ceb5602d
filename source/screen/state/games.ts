/** The ways in which the game on the board changes. Every one of them can be undone. */
import {formatSquares, scanSquares} from '../../engine/notation.ts';
import {refuse} from '../../engine/result.ts';
import {isOnBoard, type Square} from '../../engine/square.ts';
import {plural} from '../../describe/words.ts';
import {dealtMoves, hasPlayerMoves, type Game} from '../puzzles/game.ts';
import {playMoves} from '../puzzles/puzzle.ts';
import {currentGame, addUndoStep, rewind, type UndoHistory} from './history.ts';
import {recordKey} from './records.ts';
import {
	countHelp,
	recordPosition,
	recordResult,
	restoreLatestPosition,
	computeGameStats,
} from './game-stats.ts';
import {
	showRefusal,
	gameOf,
	progressOf,
	puzzleOf,
	tabOf,
	showNotice,
	TOP_LEFT,
	withProgress,
	withTab,
	type GameChange,
	type State,
} from './state.ts';

/** Puts the history's current game on the board. */
export function withHistory(state: State, history: UndoHistory, change?: GameChange): State {
	const game = currentGame(history);
	const was = tabOf(state).cursor;
	const isKept = game.size === gameOf(state).size && isOnBoard(was, game.size);
	const cursor = puzzleOf(state).walking?.pieceSquare(game) ?? (isKept ? was : TOP_LEFT);
	const isPassing =
		(change === 'undone' || change === 'redone') && recordKey(game) !== recordKey(gameOf(state));
	const left = isPassing ? restoreLatestPosition(state) : state;
	const next = withTab(withProgress({...left, scroll: undefined}, {history}), {cursor, change});
	// Dealing a puzzle, or reaching it by undo or redo, does not count as playing it.
	return isPassing || (change === 'dealt' && !hasPlayerMoves(game)) ? next : recordPosition(next);
}

/** Continues the current game, as one undo step. */
export const continueGame = (state: State, game: Game, change?: GameChange): State =>
	recordResult(withHistory(state, addUndoStep(progressOf(state).history, game), change));

/** Starts another game, as one undo step. */
export const startGame = (state: State, game: Game, change?: GameChange): State =>
	recordResult(withHistory(state, addUndoStep(progressOf(state).history, game, true), change));

const identify = (game: Game) => `${recordKey(game)} ${formatSquares(game.moves)}`;

/** Like `startGame`, but does nothing if that game is already on the board. */
export const startGameIfNew = (state: State, game: Game): State =>
	identify(game) === identify(gameOf(state)) ? state : startGame(state, game, game.deal && 'dealt');

/** Restores the position that the player had reached in this dealt puzzle, from its record. */
export function restorePosition(state: State, game: Game): Game {
	const record = progressOf(state).attempts[recordKey(game)];
	if (!record) return game;
	const played = playMoves(puzzleOf(state), game, scanSquares(record.moves).squares);
	return played.ok ? {...played.value, crosses: scanSquares(record.crosses).squares} : game;
}

/**
 * Puts a position from the command line on the board. Its moves could have come from anywhere, so
 * they count as help, unless they are only the saved game going on.
 */
export function startFromFlags(state: State, given: Game): State {
	const {rules, display, walking} = puzzleOf(state);
	const asFlags = (game: Game) => JSON.stringify([recordKey(game), display.flags(game)]);
	const saved = given.deal
		? restorePosition(state, {...given, moves: dealtMoves(given)})
		: gameOf(state);
	if (given.deal && !hasPlayerMoves(given)) return startGameIfNew(state, saved);
	const same = [gameOf(state), saved].find(game => asFlags(game) === asFlags(given));
	if (same) return startGameIfNew(state, same);

	// A walk's first square is only the choice of a start.
	const isHelped = given.deal ?? (rules.isOver(given) || (walking && given.moves.length > 1));
	const begun = withHistory(
		state,
		addUndoStep(progressOf(state).history, given, true),
		given.deal && 'dealt',
	);
	return recordResult(isHelped ? countHelp(begun) : begun);
}

/** Plays the squares, each as an undo step of its own. If one is refused, none is played. */
export function play(state: State, squares: readonly Square[]): State {
	const puzzle = puzzleOf(state);
	let played = squares.length > 0 && computeGameStats(state).awaitsLive ? countHelp(state) : state;
	for (const cursor of squares) {
		const before = gameOf(played);
		const surplus = puzzle.rules.isOver(before) && puzzle.placing?.refusalWhenOver(before, cursor);
		const game = surplus ? refuse(surplus) : playMoves(puzzle, before, [cursor]);
		if (!game.ok) return showRefusal(state, game.reason);
		played = withTab(continueGame(played, game.value, 'played'), {cursor});
	}
	return played;
}

/** Undoes all but the first `keep` moves. Redo restores them. */
export function goBack(state: State, keep: number): State {
	const game = gameOf(state);
	if (keep < dealtMoves(game).length) return showRefusal(state, 'That move is part of the puzzle');
	if (keep >= game.moves.length) return showNotice(state, 'That is the latest move.');
	const back = withHistory(state, rewind(progressOf(state).history, keep), 'undone');
	return showNotice(back, `${plural(game.moves.length - keep, 'move')} undone: U redoes.`);
}
