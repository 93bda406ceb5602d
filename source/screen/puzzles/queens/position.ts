import {indexOfSquare, type Square} from '../../../engine/square.ts';
import type {Game} from '../game.ts';

/** The queens on the board, in the order that they were put down. A move on a queen lifts her. */
export function queensOf({size, moves}: Pick<Game, 'size' | 'moves'>): Square[] {
	const queens = new Map<number, Square>();
	for (const square of moves) {
		const index = indexOfSquare(square, size);
		if (!queens.delete(index)) queens.set(index, square);
	}
	return [...queens.values()];
}

/** The queens as they stood after each move, the latest first, and back to the empty board. */
export function* positionsBack({size, moves}: Pick<Game, 'size' | 'moves'>): Generator<Square[]> {
	for (let count = moves.length; count >= 0; count--) {
		yield queensOf({size, moves: moves.slice(0, count)});
	}
}

/** The recent moves and a queen on every square of the largest board come to less than this. */
export const MAX_MOVES = 1000;
const RECENT_MOVES = 250;

/** Puts and lifts can go on for ever, so a long game forgets the queens that left long ago. */
export function abridge(game: Game): Game {
	const {moves} = game;
	if (moves.length <= MAX_MOVES) return game;
	const standing = queensOf({...game, moves: moves.slice(0, -RECENT_MOVES)});
	return {...game, moves: [...standing, ...moves.slice(-RECENT_MOVES)]};
}
