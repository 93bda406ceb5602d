import {constructSolution, MAX_CONSTRUCTED_SIZE} from '../engine/queens/construct.ts';
import {
	MAX_SOLVE_SIZE,
	flattenBatches,
	solutionBatches,
	uniqueBatches,
} from '../engine/queens/solutions.ts';
import type {Square} from '../engine/square.ts';
import {checkBoolean, checkOptions, checkSquares, checkWholeNumber} from './arguments.ts';

export interface SolutionsOptions {
	/**
	 * Give only the solutions with queens on these squares: `'B0 D1'`, `['B0', 'D1']`, or an array of
	 * squares like `{row: 0, col: 1}`.
	 */
	readonly place?: string | ReadonlyArray<string | Square> | undefined;
	/**
	 * Leave out rotations and reflections of solutions already given.
	 * @default false
	 */
	readonly unique?: boolean | undefined;
}

/**
 * The solutions of N queens in row-by-row, left-to-right order, each as its rows' columns from 0.
 * The search goes on only as the iterator is read.
 *
 * @param size From 1 to 32.
 * @example
 * [...solutions(4)]; // [[1, 3, 0, 2], [2, 0, 3, 1]]
 */
export function solutions(size: number, options: SolutionsOptions = {}): Generator<number[], void> {
	checkWholeNumber('size', size, 1, MAX_SOLVE_SIZE);
	checkOptions(options, ['place', 'unique']);
	const {place = [], unique = false} = options;
	const list = checkBoolean('unique', unique) ? uniqueBatches : solutionBatches;
	return flattenBatches(list({size, queens: checkSquares('place', place, size)}));
}

/**
 * One solution, constructed without a search, as its rows' columns from 0. Sizes 2 and 3 have none,
 * and give `undefined`.
 *
 * @param size From 1 to 1,000,000.
 */
export function oneSolution(size: number): number[] | undefined {
	return constructSolution(checkWholeNumber('size', size, 1, MAX_CONSTRUCTED_SIZE));
}
