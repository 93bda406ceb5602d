/** Judges a board in time linear in its size, by noting which lines already hold a queen. */
import {squareAt} from '../square.ts';
import {attackOn, type Attack} from './rules.ts';

export interface QueensBoard {
	readonly size: number;
	/** Each queen's index in reading order, ascending. Numbers use less memory than squares. */
	readonly queens: readonly number[] | Float64Array;
}

/** Why a board is not a solution. */
export type Flaw =
	| {readonly kind: 'count'; readonly queens: number; readonly needed: number}
	| {readonly kind: 'attack'; readonly attack: Attack};

/** The first flaw of a board, or `undefined` if it is a solution. */
export function findFlaw({size, queens}: QueensBoard): Flaw | undefined {
	if (queens.length !== size) return {kind: 'count', queens: queens.length, needed: size};

	// The rows, the columns, and the diagonals of both directions, numbered one after another.
	const isTaken = new Uint8Array(6 * size);
	for (const place of queens) {
		const queen = squareAt(place, size);
		const {row, col} = queen;
		for (const line of [row, size + col, 2 * size + row + col, 5 * size + row - col]) {
			if (isTaken[line]) {
				const attackBy = (other: number) => attackOn([squareAt(other, size)], queen);
				return {
					kind: 'attack',
					attack: attackBy(queens.find(other => attackBy(other) !== undefined)!)!,
				};
			}
			isTaken[line] = 1;
		}
	}
	return undefined;
}
