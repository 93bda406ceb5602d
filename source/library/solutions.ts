import {hasHoles} from '../engine/board.ts';
import {constructSolution, MAX_CONSTRUCTED_SIZE} from '../engine/queens/construct.ts';
import {
	MAX_SOLVE_SIZE,
	flattenBatches,
	solutionBatches,
	uniqueBatches,
} from '../engine/queens/solutions.ts';
import type {Square} from '../engine/square.ts';
import {
	checkBoard,
	checkBoolean,
	checkOpenSquares,
	checkOptions,
	checkWholeNumber,
} from './arguments.ts';

export interface SolutionsOptions {
	/**
	 * Give only the solutions with queens on these squares: `'B0 D1'`, `['B0', 'D1']`, or an array of
	 * squares like `{row: 0, col: 1}`.
	 */
	readonly place?: string | ReadonlyArray<string | Square> | undefined;
	/** Squares on which no piece may stand, written like `place`. */
	readonly holes?: string | ReadonlyArray<string | Square> | undefined;
	/**
	 * Leave out rotations and reflections of solutions already given. It cannot go with `holes`.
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
	checkOptions(options, ['place', 'holes', 'unique']);
	const {place = [], unique = false} = options;
	const list = checkBoolean('unique', unique) ? uniqueBatches : solutionBatches;
	const board = checkBoard(size, options.holes);
	if (unique && hasHoles(board)) {
		throw new RangeError('unique needs a board without holes, which spoil its symmetry.');
	}
	return flattenBatches(list({...board, queens: checkOpenSquares('place', place, board)}));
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
