/** The squares that may still take a queen: those that are open, safe and not crossed out. */
import type {Board} from '../board.ts';
import {countBits, lowestBit} from '../bits.ts';
import type {Square} from '../square.ts';
import {attackedColumns, openColumns} from './rules.ts';

/** A row or a column, called a "lane" in this code. In a solution, each holds exactly one queen. */
export interface RowOrColumn {
	readonly kind: 'row' | 'column';
	readonly index: number;
}

/** A queen that must go on `square`, because it is the last candidate of `lane`. */
export interface ForcedQueen {
	readonly square: Square;
	readonly lane: RowOrColumn;
}

/** Every set here is kept as bits. */
export interface Candidates {
	/** The columns of each row's candidates. */
	readonly byRow: readonly number[];
	readonly emptyRows: number;
	readonly emptyColumns: number;
}

/** The columns of a set, from the left. */
export function columnsIn(bits: number): number[] {
	const columns = [];
	for (let left = bits; left !== 0; left &= left - 1) columns.push(lowestBit(left));
	return columns;
}

export const withQueen = (candidates: Candidates, {row, col}: Square): Candidates => ({
	byRow: candidates.byRow.map((columns, other) =>
		other === row ? 0 : columns & ~attackedColumns(1 << col, Math.abs(other - row)),
	),
	emptyRows: candidates.emptyRows & ~(1 << row),
	emptyColumns: candidates.emptyColumns & ~(1 << col),
});

export const withCross = (candidates: Candidates, {row, col}: Square): Candidates => ({
	...candidates,
	byRow: candidates.byRow.with(row, candidates.byRow[row]! & ~(1 << col)),
});

export function findCandidates(
	board: Board,
	queens: readonly Square[],
	crosses: readonly Square[] = [],
): Candidates {
	const all = (1 << board.size) - 1;
	const empty: Candidates = {byRow: openColumns(board), emptyRows: all, emptyColumns: all};
	return crosses.reduce(withCross, queens.reduce(withQueen, empty));
}

/** The candidates, in reading order. */
export const listCandidates = ({byRow}: Candidates): Square[] =>
	byRow.flatMap((columns, row) => columnsIn(columns).map(col => ({row, col})));

/** Finds a row or column that has no queen and no square left for one. */
export function findBlockedLane({
	byRow,
	emptyRows,
	emptyColumns,
}: Candidates): RowOrColumn | undefined {
	let starved = emptyColumns;
	for (let row = 0; row < byRow.length; row++) {
		if (byRow[row] === 0 && emptyRows & (1 << row)) return {kind: 'row', index: row};
		starved &= ~byRow[row]!;
	}
	return starved === 0 ? undefined : {kind: 'column', index: lowestBit(starved)};
}

/** The queens that are forced, once each: those of rows first, then those of columns. */
export function forcedQueens({byRow}: Candidates): ForcedQueen[] {
	const forced: ForcedQueen[] = [];
	let once = 0;
	let twice = 0;
	let taken = 0;
	for (let row = 0; row < byRow.length; row++) {
		const columns = byRow[row]!;
		twice |= once & columns;
		once |= columns;
		if (countBits(columns) !== 1) continue;
		taken |= columns;
		forced.push({square: {row, col: lowestBit(columns)}, lane: {kind: 'row', index: row}});
	}
	for (const col of columnsIn(once & ~twice & ~taken)) {
		const row = byRow.findIndex(columns => columns & (1 << col));
		forced.push({square: {row, col}, lane: {kind: 'column', index: col}});
	}
	return forced;
}
