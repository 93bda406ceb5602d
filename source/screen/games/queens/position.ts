import {indexOfSquare, type Square} from '../../../engine/square.ts';
import type {Position} from '../position.ts';

/** The queens on the board, in the order that they were placed. A move on a queen removes it. */
export function placedQueens({size, moves}: Pick<Position, 'size' | 'moves'>): Square[] {
	const queens = new Map<number, Square>();
	for (const square of moves) {
		const index = indexOfSquare(square, size);
		if (!queens.delete(index)) queens.set(index, square);
	}
	return [...queens.values()];
}

/** Yields the position after each move, from the latest back to the empty board. */
export function* positionsBackwards({
	size,
	moves,
}: Pick<Position, 'size' | 'moves'>): Generator<Square[]> {
	for (let count = moves.length; count >= 0; count--) {
		yield placedQueens({size, moves: moves.slice(0, count)});
	}
}

/** This is more than `RECENT_MOVES` plus a queen on every square of the largest board. */
export const MAX_MOVES = 1000;
const RECENT_MOVES = 250;

/** Queens can be placed and removed for ever, so a long game forgets those removed long ago. */
export function shortenPosition(position: Position): Position {
	const {moves} = position;
	if (moves.length <= MAX_MOVES) return position;
	const older = placedQueens({...position, moves: moves.slice(0, -RECENT_MOVES)});
	return {...position, moves: [...older, ...moves.slice(-RECENT_MOVES)]};
}
