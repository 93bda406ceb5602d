import {includesSquare, indexOfSquare, sameSquare, type Square} from '../../../engine/square.ts';
import type {Game} from '../game.ts';

/** A move puts a queen on an empty square, or lifts the one that is there. */
export const toggle = (queens: readonly Square[], square: Square): Square[] =>
	includesSquare(queens, square)
		? queens.filter(queen => !sameSquare(queen, square))
		: [...queens, square];

/** The queens on the board, in the order that they were put down. */
export function queensOf({size, moves}: Game): Square[] {
	const queens = new Map<number, Square>();
	for (const square of moves) {
		const index = indexOfSquare(square, size);
		if (!queens.delete(index)) queens.set(index, square);
	}
	return [...queens.values()];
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
