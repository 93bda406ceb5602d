/**
 * Finds the ways to complete a position whose queens may be in any rows.
 *
 * Each empty row keeps its safe columns as bits. The search first fills the row or column with the
 * fewest safe squares, and backtracks as soon as one has none. On a large board, a row-by-row
 * search can spend minutes on one early mistake; this order finds the mistake much sooner.
 */
import type {Board} from '../board.ts';
import {countBits, lowestBit} from '../bits.ts';
import type {Square} from '../square.ts';
import {attackedColumns, attackOn, openColumns} from './rules.ts';

/** At most about 0.2 seconds of work. Placing a queen costs one unit for each empty row. */
export const QUICK_SEARCH_WORK = 10_000_000;

export interface Completions {
	/** How many completions were found. */
	readonly count: number;
	/** Whether the search ran to its end. If so, a `count` of 0 proves there is no solution. */
	readonly exact: boolean;
	/** The first that was found: a whole solution, in row order. */
	readonly example?: Square[];
}

/** The work that is left. Several searches can share a budget; each subtracts what it uses. */
export interface WorkBudget {
	work: number;
}

/**
 * Returns a function that searches for up to `limit` completions, until the budget is spent. After
 * more work is added to the budget, calling it again continues the same search.
 */
export function startCompletionSearch(
	board: Board,
	queens: readonly Square[],
	limit: number,
	budget: WorkBudget,
): () => Completions {
	if (queens.some(queen => attackOn(queens, queen))) return () => ({count: 0, exact: true});

	const {size} = board;
	const everyLine = (2 ** size - 1) | 0;
	const columns = new Int32Array(size);
	// The safe columns of each row, in one layer for each depth of the search.
	const safe = new Int32Array(size * (size + 1));
	safe.set(openColumns(board));
	let emptyRows = everyLine;
	let emptyColumns = everyLine;
	for (const {row, col} of queens) {
		columns[row] = col;
		emptyRows &= ~(1 << row);
		emptyColumns &= ~(1 << col);
		for (let other = 0; other < size; other++) {
			safe[other]! &= ~attackedColumns(1 << col, Math.abs(other - row));
		}
	}

	// The choices that were left when the search was cut short, the deepest first.
	const untried: number[] = [];
	let count = 0;
	let example: Square[] | undefined;

	/** Puts a queen on a square and searches on. Like `search`, false if it was cut short. */
	function place(row: number, bit: number, rows: number, free: number, layer: number): boolean {
		budget.work -= countBits(rows);
		if (budget.work < 0) return false;
		const otherRows = rows & ~(1 << row);
		for (let left = otherRows; left !== 0; left &= left - 1) {
			const other = lowestBit(left);
			const squares = safe[layer + other]! & ~attackedColumns(bit, Math.abs(other - row));
			if (squares === 0) return true;
			safe[layer + size + other] = squares;
		}
		columns[row] = lowestBit(bit);
		return search(otherRows, free & ~bit, layer + size);
	}

	/** Fills the empty `rows` and `free` columns in every way. False if it was cut short. */
	function search(rows: number, free: number, layer: number): boolean {
		if (rows === 0) {
			example ??= Array.from(columns, (col, row) => ({row, col}));
			return ++count < limit;
		}
		let tightestRow = 0;
		let fewest = size + 1;
		// The columns with at least one, two, three and four safe squares.
		let one = 0;
		let two = 0;
		let three = 0;
		let four = 0;
		for (let left = rows; left !== 0; left &= left - 1) {
			const squares = safe[layer + lowestBit(left)]!;
			four |= three & squares;
			three |= two & squares;
			two |= one & squares;
			one |= squares;
			if (countBits(squares) < fewest) {
				fewest = countBits(squares);
				tightestRow = lowestBit(left);
			}
		}
		if (one !== free) return true;

		const tighterColumns =
			(fewest > 1 ? free & ~two : 0) ||
			(fewest > 2 ? free & ~three : 0) ||
			(fewest > 3 ? free & ~four : 0);
		const column = tighterColumns & -tighterColumns;
		// The choices are the rows of a column with fewer safe squares, or else the row's columns.
		const choices = untried.pop() ?? (column ? rows : safe[layer + tightestRow]!);
		for (let left = choices; left !== 0; left &= left - 1) {
			const row = column ? lowestBit(left) : tightestRow;
			const bit = column || left & -left;
			if (safe[layer + row]! & bit && !place(row, bit, rows, free, layer)) {
				untried.push(left);
				return false;
			}
		}
		return true;
	}

	return () => {
		const exact = search(emptyRows, emptyColumns, 0);
		return example ? {count, exact, example} : {count, exact};
	};
}

/** Looks for completions until it has `limit` of them, or the allowance is spent. */
export const findCompletions = (
	board: Board,
	queens: readonly Square[],
	limit: number,
	budget: WorkBudget,
): Completions => startCompletionSearch(board, queens, limit, budget)();

/** Counts the solutions that contain all these queens, until `work` is used up. */
export const countCompletions = (
	board: Board,
	queens: readonly Square[],
	work: number,
): Completions => findCompletions(board, queens, Infinity, {work});
