/**
 * Builds one solution without a search. Queens a knight's leap apart form two staircases, the first
 * on the odd columns and the second on the even ones. The staircases share a diagonal only when
 * `size % 6` is 2 or 3, and moving a few queens to the ends fixes that.
 */
import type {Columns} from './solutions.ts';

export const MAX_CONSTRUCTED_SIZE = 1_000_000;

/** A solution, or `undefined` for the two sizes that have none. */
export function constructSolution(size: number): Columns | undefined {
	if (size === 2 || size === 3) return undefined;
	const staircase = (from: number) => {
		const columns = [];
		for (let col = from; col < size; col += 2) columns.push(col);
		return columns;
	};
	switch (size % 6) {
		case 2:
			return staircase(1).concat([2, 0], staircase(6), [4]);
		case 3:
			return staircase(3).concat([1], staircase(4), [0, 2]);
		default:
			return staircase(1).concat(staircase(0));
	}
}
