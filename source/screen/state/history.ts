/** Undo and redo: a list of games, and which of them is on the board. */
import {commonPrefixLength} from '../../engine/square.ts';
import {dealtMoves, hasPlayerMoves, type Position} from '../games/position.ts';

export interface UndoHistory {
	readonly positions: readonly Position[];
	readonly index: number;
}

/** Beyond this, the oldest steps are forgotten. It is three times the longest possible walk. */
export const MAX_HISTORY = 2000;

export const startHistory = (position: Position): UndoHistory => ({
	positions: [position],
	index: 0,
});

export const currentPosition = ({positions, index}: UndoHistory): Position => positions[index]!;

export function addUndoStep(
	{positions, index}: UndoHistory,
	position: Position,
	begins?: true,
): UndoHistory {
	const kept = [...positions.slice(0, index + 1), {...position, begins}].slice(-MAX_HISTORY);
	return {positions: kept, index: kept.length - 1};
}

/** The indexes of the first and last steps of the game on the board. */
export function findGameRange({positions, index}: UndoHistory): [first: number, last: number] {
	const first = positions.findLastIndex((position, at) => at <= index && position.begins);
	const next = positions.findIndex((position, at) => at > index && position.begins);
	return [Math.max(0, first), (next < 0 ? positions.length : next) - 1];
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
	const first = history.positions[index]!;
	if (!hasPlayerMoves(first)) return {...history, index};
	const steps = [
		{...first, moves: dealtMoves(first), crosses: []},
		{...first, begins: undefined},
	];
	return {positions: history.positions.toSpliced(index, 1, ...steps), index};
}

/** Undoes (-1) or redoes (1) one step. Returns `undefined` if there is no such step. */
export const moveInHistory = (
	{positions, index}: UndoHistory,
	by: -1 | 1,
): UndoHistory | undefined => positions[index + by] && {positions, index: index + by};

/**
 * Goes back to when the current game had only `keep` moves, so that redo restores the rest. Moves
 * that were added together (by a flag or the solver) are first split into one step each.
 */
export function rewind(history: UndoHistory, keep: number): UndoHistory {
	const {positions, index} = history;
	const {moves} = currentPosition(history);
	const leadsHere = (position: Position) =>
		position.moves.length >= keep &&
		commonPrefixLength(position.moves, moves) === position.moves.length;

	const [start] = findGameRange(history);
	let at = index;
	while (at > start && positions[at]!.moves.length > keep && leadsHere(positions[at - 1]!)) at--;
	const later = positions[at]!;
	const steps = Array.from({length: later.moves.length - keep + 1}, (_, extra) => ({
		...later,
		moves: moves.slice(0, keep + extra),
		begins: extra === 0 ? later.begins : undefined,
	}));
	return limitHistory({positions: positions.toSpliced(at, 1, ...steps), index: at});
}

/** Keeps at most `MAX_HISTORY` steps. The oldest go first, but never the one on the board. */
export function limitHistory({positions, index}: UndoHistory): UndoHistory {
	const first = Math.min(index, Math.max(0, positions.length - MAX_HISTORY));
	return {positions: positions.slice(first, first + MAX_HISTORY), index: index - first};
}
