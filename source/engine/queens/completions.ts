/**
 * Completing a position whose queens may stand in any rows.
 *
 * Every empty row keeps its safe columns as bits. The search always fills the row with the fewest,
 * and gives up as soon as a row or a column has no safe square left. Row by row, backtracking can
 * spend minutes below one early mistake on a large board; this order meets the mistake at once.
 */
import type {Square} from '../square.ts';
import {attackOn} from './rules.ts';

/** Work that takes a fifth of a second at worst. One unit is one look at one row. */
export const QUICK_WORK = 10_000_000;

export interface Completions {
	/** How many completions were found. */
	readonly count: number;
	/** Whether there are no others. With a count of 0, that proves the position lost. */
	readonly exact: boolean;
	/** The first that was found: a whole solution, in row order. */
	readonly example?: Square[];
}

/** Work that several searches draw on, one after another. */
export interface Allowance {
	work: number;
}

const lowestBit = (bits: number): number => 31 - Math.clz32(bits & -bits);

function countBits(bits: number): number {
	bits -= (bits >>> 1) & 0x55555555;
	bits = (bits & 0x33333333) + ((bits >>> 2) & 0x33333333);
	return Math.imul((bits + (bits >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

/** The columns that a queen in the column `bit` attacks, `distance` rows away. */
const attacked = (bit: number, distance: number): number =>
	bit | (bit << distance) | (bit >>> distance);

/** Looks for completions until it has `limit` of them, or the allowance is spent. */
export function findCompletions(
	size: number,
	queens: readonly Square[],
	limit: number,
	allowance: Allowance,
): Completions {
	if (queens.some(queen => attackOn(queens, queen))) return {count: 0, exact: true};

	const everyLine = 2 ** size - 1;
	const columns = new Int32Array(size);
	// The safe columns of each row, in one layer for each depth of the search.
	const safe = new Int32Array(size * (size + 1)).fill(everyLine, 0, size);
	let emptyRows = everyLine;
	let emptyColumns = everyLine;
	for (const {row, col} of queens) {
		columns[row] = col;
		emptyRows &= ~(1 << row);
		emptyColumns &= ~(1 << col);
		for (let other = 0; other < size; other++) {
			safe[other]! &= ~attacked(1 << col, Math.abs(other - row));
		}
	}

	let count = 0;
	let example: Square[] | undefined;

	/** Puts a queen on each safe square of `row` in turn. False if the search was cut short. */
	function fill(row: number, rows: number, free: number, layer: number): boolean {
		if (rows === 0) {
			example ??= Array.from(columns, (col, row) => ({row, col}));
			return ++count < limit;
		}
		const otherRows = rows & ~(1 << row);
		for (let choices = safe[layer + row]!; choices !== 0; choices &= choices - 1) {
			allowance.work -= countBits(rows);
			if (allowance.work < 0) return false;
			const bit = choices & -choices;
			let tightestRow = 0;
			let fewest = size;
			let reachable = bit;
			for (let left = otherRows; left !== 0 && fewest > 0; left &= left - 1) {
				const other = lowestBit(left);
				const squares = safe[layer + other]! & ~attacked(bit, Math.abs(other - row));
				safe[layer + size + other] = squares;
				reachable |= squares;
				if (countBits(squares) < fewest) {
					fewest = countBits(squares);
					tightestRow = other;
				}
			}
			if (fewest === 0 || reachable !== free) continue;
			columns[row] = lowestBit(bit);
			if (!fill(tightestRow, otherRows, free & ~bit, layer + size)) return false;
		}
		return true;
	}

	const exact = fill(lowestBit(emptyRows), emptyRows, emptyColumns, 0);
	return example ? {count, exact, example} : {count, exact};
}

/** Counts the solutions that hold all these queens, for as long as the work lasts. */
export const studyCompletions = (
	size: number,
	queens: readonly Square[],
	work: number,
): Completions => findCompletions(size, queens, Infinity, {work});
