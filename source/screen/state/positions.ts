/** The ways in which the game on the board changes. Every one of them can be undone. */
import {formatSquares, scanSquares} from '../../engine/notation.ts';
import {refuse} from '../../engine/result.ts';
import {isOnBoard, type Square} from '../../engine/square.ts';
import {plural} from '../../describe/words.ts';
import {dealtMoves, hasPlayerMoves, type Position} from '../games/position.ts';
import {playMoves} from '../games/game.ts';
import {currentPosition, addUndoStep, rewind, type UndoHistory} from './history.ts';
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
	positionOf,
	progressOf,
	gameOf,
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
	const position = currentPosition(history);
	const was = tabOf(state).cursor;
	const isKept = position.size === positionOf(state).size && isOnBoard(was, position.size);
	const cursor = gameOf(state).walking?.pieceSquare(position) ?? (isKept ? was : TOP_LEFT);
	const isPassing =
		(change === 'undone' || change === 'redone') &&
		recordKey(position) !== recordKey(positionOf(state));
	const left = isPassing ? restoreLatestPosition(state) : state;
	const next = withTab(withProgress({...left, scroll: undefined}, {history}), {cursor, change});
	// Dealing a puzzle, or reaching it by undo or redo, does not count as playing it.
	return isPassing || (change === 'dealt' && !hasPlayerMoves(position))
		? next
		: recordPosition(next);
}

/** Continues the current game, as one undo step. */
export const continueGame = (state: State, position: Position, change?: GameChange): State =>
	recordResult(withHistory(state, addUndoStep(progressOf(state).history, position), change));

/** Starts another game, as one undo step. */
export const startGame = (state: State, position: Position, change?: GameChange): State =>
	recordResult(withHistory(state, addUndoStep(progressOf(state).history, position, true), change));

const identify = (position: Position) => `${recordKey(position)} ${formatSquares(position.moves)}`;

/** Like `startGame`, but does nothing if that game is already on the board. */
export const startGameIfNew = (state: State, position: Position): State =>
	identify(position) === identify(positionOf(state))
		? state
		: startGame(state, position, position.deal && 'dealt');

/** Restores the position that the player had reached in this dealt puzzle, from its record. */
export function restorePosition(state: State, position: Position): Position {
	const record = progressOf(state).attempts[recordKey(position)];
	if (!record) return position;
	const played = playMoves(gameOf(state), position, scanSquares(record.moves).squares);
	return played.ok ? {...played.value, crosses: scanSquares(record.crosses).squares} : position;
}

/**
 * Puts a position from the command line on the board. Its moves could have come from anywhere, so
 * they count as help, unless they are only the saved game going on.
 */
export function startFromFlags(state: State, given: Position): State {
	const {rules, display, walking} = gameOf(state);
	const asFlags = (position: Position) =>
		JSON.stringify([recordKey(position), display.flags(position)]);
	const saved = given.deal
		? restorePosition(state, {...given, moves: dealtMoves(given)})
		: positionOf(state);
	if (given.deal && !hasPlayerMoves(given)) return startGameIfNew(state, saved);
	const same = [positionOf(state), saved].find(position => asFlags(position) === asFlags(given));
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
	const game = gameOf(state);
	let played = squares.length > 0 && computeGameStats(state).awaitsLive ? countHelp(state) : state;
	for (const cursor of squares) {
		const before = positionOf(played);
		const surplus = game.rules.isOver(before) && game.placing?.refusalWhenOver(before, cursor);
		const position = surplus ? refuse(surplus) : playMoves(game, before, [cursor]);
		if (!position.ok) return showRefusal(state, position.reason);
		played = withTab(continueGame(played, position.value, 'played'), {cursor});
	}
	return played;
}

/** Undoes all but the first `keep` moves. Redo restores them. */
export function goBack(state: State, keep: number): State {
	const position = positionOf(state);
	if (keep < dealtMoves(position).length) {
		return showRefusal(state, 'That move is part of the puzzle');
	}
	if (keep >= position.moves.length) return showNotice(state, 'That is the latest move.');
	const back = withHistory(state, rewind(progressOf(state).history, keep), 'undone');
	return showNotice(back, `${plural(position.moves.length - keep, 'move')} undone: U redoes.`);
}
