/**
 * Lists solutions in row-by-row, left-to-right order. Each row is a 32-bit mask of columns.
 *
 * In the upper rows a wrong queen can cost millions of steps, so a queen is kept only if a look
 * ahead finds a completion of the board. Further queens that belong to that completion need no new
 * look ahead. In the last rows, looking ahead costs more time than it saves.
 */
import {createBoard, openSquares, type Board} from '../board.ts';
import {lowestBit} from '../bits.ts';
import {allSquares, type Square} from '../square.ts';
import {startCompletionSearch} from './completions.ts';
import {createLastRowsFiller} from './last-rows.ts';
import {attackOn} from './rules.ts';
import {isFirstOfItsFamily} from './symmetry.ts';

/** The largest board whose rows fit a mask. */
export const MAX_SOLVE_SIZE = 32;

const LAST_ROWS = 16;

/** How much work a look ahead does before it yields an empty batch: about 0.02 seconds. */
const WORK_AT_A_TIME = 1_000_000;

/** A board with one queen a row, as each row's column. */
export type Columns = number[];

/** Solutions in order, a few at a time. A batch may be empty, so that no wait is long. */
export type SolutionBatches = Generator<Columns[], void>;

export interface SolutionFilter extends Board {
	/** Only the solutions that hold these queens. */
	readonly queens?: readonly Square[];
}

/** The columns of each row where a queen may stand, before the search adds any. */
function allowedColumns({queens = [], ...board}: SolutionFilter): Int32Array {
	const open = new Int32Array(board.size);
	for (const square of openSquares(board)) {
		if (!attackOn(queens, square)) open[square.row]! |= 1 << square.col;
	}
	return open;
}

/** Returns a solution that contains these queens, if any. Yields empty batches meanwhile. */
function* lookAhead(
	{size, holes = []}: Board,
	queens: Square[],
): Generator<Columns[], Columns | undefined> {
	// The search prefers row 0, and is faster starting far from the queens, so flip the board.
	const flip = ({row, col}: Square) => ({row: size - 1 - row, col});
	const budget = {work: 0};
	const search = startCompletionSearch(
		createBoard(size, holes.map(flip)),
		queens.map(flip),
		1,
		budget,
	);
	for (;;) {
		budget.work = WORK_AT_A_TIME;
		const {example, exact} = search();
		if (example) return example.map(({col}) => col).reverse();
		yield [];
		if (exact) return undefined;
	}
}

export function solutionBatches(filter: SolutionFilter): SolutionBatches {
	const {size, queens = []} = filter;
	const open = allowedColumns(filter);
	const upperRows = Math.max(0, size - LAST_ROWS);
	const fillLastRows = createLastRowsFiller(open, upperRows);
	let completion: Columns | undefined;

	// `down`, `left` and `right` are the squares of the next row that the queens `above` attack.
	function* fill(above: Columns, down: number, left: number, right: number): SolutionBatches {
		const row = above.length;
		if (!completion || above.some((col, row) => col !== completion![row])) {
			const below = queens.filter(queen => queen.row >= row);
			const found = yield* lookAhead(filter, [...above.map((col, row) => ({row, col})), ...below]);
			if (!found) return;
			completion = found;
		}
		if (row === upperRows) return yield* fillLastRows(above, down, left, right);
		for (let rest = open[row]! & ~(down | left | right); rest !== 0; rest &= rest - 1) {
			const bit = rest & -rest;
			yield* fill([...above, lowestBit(bit)], down | bit, (left | bit) >>> 1, (right | bit) << 1);
		}
	}

	return fill([], 0, 0, 0);
}

/** Of a plain board's solutions that contain `queens`, the first of each family (see families.ts). */
export function* uniqueBatches({
	size,
	queens = [],
}: Omit<SolutionFilter, 'holes'>): SolutionBatches {
	// A solution that starts in the right half comes after its mirror image, if that is listed too.
	const rightHalf = allSquares(size).filter(({row, col}) => row === 0 && col >= size / 2);
	const board = createBoard(size, queens.length > 0 ? [] : rightHalf);
	for (const batch of solutionBatches({...board, queens})) {
		yield batch.filter(columns => isFirstOfItsFamily(columns, queens));
	}
}

export function* flattenBatches(batches: SolutionBatches): Generator<Columns, void> {
	for (const batch of batches) yield* batch;
}
