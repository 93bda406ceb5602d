/**
 * Solutions up to rotation and reflection, by Burnside's lemma: their number is the average, over
 * the board's eight symmetries, of how many solutions each leaves unchanged. No reflection leaves
 * one unchanged, so only the rare solutions that survive a turn have to be searched for.
 *
 * Such a solution is symmetric about the centre, so rows, columns and diagonals are known here by
 * their distance from it, and each bit stands for the pair of lines at that distance. A queen in
 * row `r` and column `c` is on the diagonals `|r - c|` and `r + c + gap`, one in each direction.
 * Diagonal 0 is closed from the start: a queen on it would attack her own image. An odd board has
 * one more queen, on its centre, who is in nobody else's way.
 */
import {lowestBit} from '../../bits.ts';

const centreGap = (size: number): number => 1 + (size % 2);
const allLines = (size: number): number => 2 ** (size >> 1) - 1;

/** The solutions that a half turn leaves unchanged. */
export function countHalfTurnSolutions(size: number): number {
	const gap = centreGap(size);
	function search(row: number, columns: number, rising: number, falling: number): number {
		if (columns === 0) return 1;
		let total = 0;
		for (let open = columns; open !== 0; open &= open - 1) {
			const queen = open & -open;
			const near = 1 << Math.abs(row - lowestBit(queen));
			const far = queen << (row + gap);
			// She may stand on either side of the centre, which swaps her diagonals' directions.
			if (((rising & near) | (falling & far)) === 0) {
				total += search(row + 1, columns ^ queen, rising | near, falling | far);
			}
			if (((rising & far) | (falling & near)) === 0) {
				total += search(row + 1, columns ^ queen, rising | far, falling | near);
			}
		}
		return total;
	}
	return search(0, allLines(size), 1, 1);
}

/** The solutions that a quarter turn leaves unchanged. It turns rows into columns. */
export function countQuarterTurnSolutions(size: number): number {
	const gap = centreGap(size);
	function search(lines: number, diagonals: number): number {
		if (lines === 0) return 1;
		const rowBit = lines & -lines;
		const row = lowestBit(rowBit);
		let total = 0;
		for (let open = lines ^ rowBit; open !== 0; open &= open - 1) {
			const queen = open & -open;
			const taken = (queen >> row) | (queen << (row + gap));
			// The four queens take the same lines as their mirror images, so they count twice.
			if ((diagonals & taken) === 0) total += 2 * search(lines ^ rowBit ^ queen, diagonals | taken);
		}
		return total;
	}
	return search(allLines(size), 1);
}

/** How many solutions the seven symmetries that move the board leave unchanged, added up. */
export function countUnchanged(size: number): number {
	if (size === 1) return 7;
	return countHalfTurnSolutions(size) + 2 * countQuarterTurnSolutions(size);
}

export const countUnique = (solutions: number, unchanged: number): number =>
	(solutions + unchanged) / 8;
