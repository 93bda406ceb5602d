import {includesSquare, sameSquare, type Square} from '../../../engine/square.ts';
import type {Game} from '../game.ts';

/** A move puts a queen on an empty square, or lifts the one that is there. */
export const toggle = (queens: readonly Square[], square: Square): Square[] =>
	includesSquare(queens, square)
		? queens.filter(queen => !sameSquare(queen, square))
		: [...queens, square];

/** The queens on the board, in the order that they were put down. */
export const queensOf = ({moves}: Game): Square[] => moves.reduce<Square[]>(toggle, []);
