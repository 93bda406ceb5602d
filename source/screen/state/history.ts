/** Undo and redo: a list of games, and which of them is on the board. */
import {commonPrefixLength} from '../../engine/square.ts';
import {dealtMoves, hasPlayerMoves, type Game} from '../puzzles/game.ts';

export interface UndoHistory {
	readonly games: readonly Game[];
	readonly index: number;
}

/** Beyond this, the oldest steps are forgotten. It is three times the longest possible walk. */
export const MAX_HISTORY = 2000;

export const startHistory = (game: Game): UndoHistory => ({games: [game], index: 0});

export const currentGame = ({games, index}: UndoHistory): Game => games[index]!;

export function addUndoStep({games, index}: UndoHistory, game: Game, begins?: true): UndoHistory {
	const kept = [...games.slice(0, index + 1), {...game, begins}].slice(-MAX_HISTORY);
	return {games: kept, index: kept.length - 1};
}

/** The indexes of the first and last steps of the game on the board. */
export function findGameRange({games, index}: UndoHistory): [first: number, last: number] {
	const first = games.findLastIndex((game, at) => at <= index && game.begins);
	const next = games.findIndex((game, at) => at > index && game.begins);
	return [Math.max(0, first), (next < 0 ? games.length : next) - 1];
}

export const toEnd = (history: UndoHistory): UndoHistory => ({
	...history,
	index: findGameRange(history)[1],
});

/**
 * Goes to the start of the game. A game opened from a flag or a record may have no step for its
 * starting position, so one is inserted.
 */
export function toStart(history: UndoHistory): UndoHistory {
	const [index] = findGameRange(history);
	const first = history.games[index]!;
	if (!hasPlayerMoves(first)) return {...history, index};
	const steps = [
		{...first, moves: dealtMoves(first), crosses: []},
		{...first, begins: undefined},
	];
	return {games: history.games.toSpliced(index, 1, ...steps), index};
}

/** Undoes (-1) or redoes (1) one step. Returns `undefined` if there is no such step. */
export const moveInHistory = ({games, index}: UndoHistory, by: -1 | 1): UndoHistory | undefined =>
	games[index + by] && {games, index: index + by};

/**
 * Goes back to when the current game had only `keep` moves, so that redo restores the rest. Moves
 * that were added together (by a flag or the solver) are first split into one step each.
 */
export function rewind(history: UndoHistory, keep: number): UndoHistory {
	const {games, index} = history;
	const {moves} = currentGame(history);
	const leadsHere = (game: Game) =>
		game.moves.length >= keep && commonPrefixLength(game.moves, moves) === game.moves.length;

	const [start] = findGameRange(history);
	let at = index;
	while (at > start && games[at]!.moves.length > keep && leadsHere(games[at - 1]!)) at--;
	const later = games[at]!;
	const steps = Array.from({length: later.moves.length - keep + 1}, (_, extra) => ({
		...later,
		moves: moves.slice(0, keep + extra),
		begins: extra === 0 ? later.begins : undefined,
	}));
	return limitHistory({games: games.toSpliced(at, 1, ...steps), index: at});
}

/** Keeps at most `MAX_HISTORY` steps. The oldest go first, but never the one on the board. */
export function limitHistory({games, index}: UndoHistory): UndoHistory {
	const first = Math.min(index, Math.max(0, games.length - MAX_HISTORY));
	return {games: games.slice(first, first + MAX_HISTORY), index: index - first};
}
