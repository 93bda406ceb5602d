/**
 * Lists solutions in row-by-row, left-to-right order, with each row as a 32-bit mask of columns.
 *
 * In the upper rows a wrong queen can cost millions of steps, so each is kept only if a look ahead
 * finds that the board can still be completed. The last rows are too few for that to pay, and plain
 * backtracking fills them. The solutions under one filling of the upper rows come as one batch:
 * small enough to hold, and all that there is to print before the next long search.
 */
import {lowestBit} from '../bits.ts';
import {allSquares, includesSquare, type Square} from '../square.ts';
import {findCompletions} from './completions.ts';
import {attackOn} from './rules.ts';
import {isFirstOfItsClass} from './symmetry.ts';

/** The largest board whose rows fit a mask. */
export const MAX_SOLVE_SIZE = 32;

const LAST_ROWS = 10;

/** A board with one queen a row, as each row's column. */
export type Columns = number[];

/** Solutions in order, a few at a time. No batch is empty. */
export type Batches = Generator<Columns[], void>;

export interface Listing {
	readonly size: number;
	/** Only the solutions that hold these queens. */
	readonly queens?: readonly Square[];
	/** Only the solutions that leave these squares empty. */
	readonly avoid?: readonly Square[];
}

/** The columns of each row where a queen may stand, before the search adds any. */
function openSquares({size, queens = [], avoid = []}: Listing): Int32Array {
	const open = new Int32Array(size);
	for (const square of allSquares(size)) {
		if (attackOn(queens, square) || includesSquare(avoid, square)) continue;
		open[square.row]! |= 1 << square.col;
	}
	return open;
}

export function solutionBatches(listing: Listing): Batches {
	const {size, queens = []} = listing;
	const open = openSquares(listing);
	const columns = Array<number>(size).fill(0);
	let batch: Columns[];

	function canBeCompletedBelow(lastRow: number): boolean {
		const above = columns.slice(0, lastRow + 1).map((col, row) => ({row, col}));
		const below = queens.filter(({row}) => row > lastRow);
		return findCompletions(size, [...above, ...below], 1, {work: Infinity}).count > 0;
	}

	// `down`, `left` and `right` are the squares of this row that the queens above it attack.
	function fillLastRows(row: number, down: number, left: number, right: number): void {
		if (row === size) batch.push(columns.slice());
		else {
			for (let rest = open[row]! & ~(down | left | right); rest !== 0; rest &= rest - 1) {
				const bit = rest & -rest;
				columns[row] = lowestBit(bit);
				fillLastRows(row + 1, down | bit, (left | bit) >>> 1, (right | bit) << 1);
			}
		}
	}

	function* fillUpperRows(row: number, down: number, left: number, right: number): Batches {
		if (size - row <= LAST_ROWS) {
			batch = [];
			fillLastRows(row, down, left, right);
			if (batch.length > 0) yield batch;
			return;
		}
		for (let rest = open[row]! & ~(down | left | right); rest !== 0; rest &= rest - 1) {
			const bit = rest & -rest;
			columns[row] = lowestBit(bit);
			if (!canBeCompletedBelow(row)) continue;
			yield* fillUpperRows(row + 1, down | bit, (left | bit) >>> 1, (right | bit) << 1);
		}
	}

	return fillUpperRows(0, 0, 0, 0);
}

/** Of the solutions that hold `queens`, the first of each symmetry class. */
export function* uniqueBatches({size, queens = []}: Omit<Listing, 'avoid'>): Batches {
	// A solution that starts in the right half comes after its mirror image, if that is listed too.
	const rightHalf = allSquares(size).filter(({row, col}) => row === 0 && col >= size / 2);
	for (const batch of solutionBatches({size, queens, avoid: queens.length > 0 ? [] : rightHalf})) {
		const firsts = batch.filter(columns => isFirstOfItsClass(columns, queens));
		if (firsts.length > 0) yield firsts;
	}
}

export function* oneByOne(batches: Batches): Generator<Columns, void> {
	for (const batch of batches) yield* batch;
}
