/**
 * Counts the squares that a walk can still pass through. A walk must enter and leave every square
 * but its last. That is possible only on a square with two free neighbours that need no turn back,
 * so the number of such squares limits how long the walk can become.
 */
import type {Board} from '../board.ts';
import {allSquares, indexOfSquare, isOnBoard, type Square} from '../square.ts';
import {leapFrom, LEAPS, oppositeLeapBit, WAYS_THROUGH} from './leaps.ts';

const HOLE = -2;

export interface PassableSquares extends Board {
	/** For each square, the step that reached it, -1 if it is free, or `HOLE`. */
	readonly reachedAt: Int16Array;
	/** For each square, the set of its unvisited neighbours: bit `i` stands for `LEAPS[i]`. */
	readonly free: Int16Array;
	/** How many unvisited squares the knight could still enter and then leave. */
	passable: number;
}

/** 1 if the square with this index is passable, or else 0. */
export const passableAt = ({reachedAt, free}: PassableSquares, index: number): number =>
	reachedAt[index] === -1 && WAYS_THROUGH[free[index]!]! > 0 ? 1 : 0;

/** Marks a square as reached at `step`, or as free with -1. Updates `free` and `passable`. */
export function setReached(board: PassableSquares, square: Square, step: number): void {
	const index = indexOfSquare(square, board.size);
	board.passable -= passableAt(board, index);
	board.reachedAt[index] = step;
	board.passable += passableAt(board, index);

	for (const [direction, leap] of LEAPS.entries()) {
		const neighbour = leapFrom(square, leap);
		if (!isOnBoard(neighbour, board.size)) continue;
		const at = indexOfSquare(neighbour, board.size);
		const wayBack = oppositeLeapBit(direction);
		board.passable -= passableAt(board, at);
		board.free[at] = step === -1 ? board.free[at]! | wayBack : board.free[at]! & ~wayBack;
		board.passable += passableAt(board, at);
	}
}

export function findPassableSquares(
	{size, holes}: Board,
	path: readonly Square[],
): PassableSquares {
	const board = {
		size,
		holes,
		reachedAt: new Int16Array(size * size).fill(-1),
		free: new Int16Array(size * size),
		passable: 0,
	};
	for (const square of allSquares(size)) setReached(board, square, -1);
	for (const hole of holes ?? []) setReached(board, hole, HOLE);
	for (const [step, square] of path.entries()) setReached(board, square, step);
	return board;
}
