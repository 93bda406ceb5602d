/**
 * A board: its size, and its holes. No piece may stand on a hole. A queen attacks across it, and a
 * knight leaps over it. Every other square is "open".
 *
 * A walk, a search's problem and a game are each a board with pieces, so each can be passed to a
 * function that takes a board.
 */
import {allSquares, commonPrefixLength, indexOfSquare, isOnBoard, type Square} from './square.ts';

export interface Board {
	readonly size: number;
	/** Different squares of the board, in reading order. A plain board leaves this out. */
	readonly holes?: readonly Square[] | undefined;
}

/** A board with holes on these squares, which may come in any order. */
export function createBoard(size: number, holes: readonly Square[]): Board {
	if (holes.length === 0) return {size};
	return {size, holes: holes.toSorted((a, b) => indexOfSquare(a, size) - indexOfSquare(b, size))};
}

/** The board alone, without the pieces or anything else that comes with it. */
export const boardOf = ({size, holes}: Board): Board => (holes ? {size, holes} : {size});

export const hasHoles = ({holes}: Board): boolean => holes !== undefined;

export const sameBoard = ({size, holes = []}: Board, {size: other, holes: others = []}: Board) =>
	size === other &&
	holes.length === others.length &&
	(holes === others || commonPrefixLength(holes, others) === holes.length);

/** Each list of holes as a set of indexes, because searches ask about holes at every step. */
const holeSets = new WeakMap<readonly Square[], ReadonlySet<number>>();

function indexHoles(holes: readonly Square[], size: number): ReadonlySet<number> {
	let set = holeSets.get(holes);
	if (!set) holeSets.set(holes, (set = new Set(holes.map(hole => indexOfSquare(hole, size)))));
	return set;
}

/** Whether this square of the board is a hole. */
export const isHole = ({size, holes}: Board, square: Square): boolean =>
	holes !== undefined && indexHoles(holes, size).has(indexOfSquare(square, size));

export const isOpen = (board: Board, square: Square): boolean =>
	isOnBoard(square, board.size) && !isHole(board, square);

/** The open squares, in reading order. */
export const openSquares = (board: Board): Square[] =>
	allSquares(board.size).filter(square => !isHole(board, square));

export const countOpenSquares = ({size, holes}: Board): number =>
	size * size - (holes?.length ?? 0);

/** Why no piece may stand on `square`. */
export type ClosedSquare = {readonly square: Square} & (
	{readonly kind: 'off-board'; readonly size: number} | {readonly kind: 'hole'}
);

/** Why no piece may stand on a square, or `undefined` if it is open. */
export function whyClosed(board: Board, square: Square): ClosedSquare | undefined {
	if (!isOnBoard(square, board.size)) return {kind: 'off-board', square, size: board.size};
	return isHole(board, square) ? {kind: 'hole', square} : undefined;
}
