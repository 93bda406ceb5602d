/** N queens: N of them on an N×N board, no two on one row, column or diagonal. */
import {isHole, openSquares, type Board} from '../board.ts';
import {includesSquare, sameSquare, type Square} from '../square.ts';

export const DEFAULT_QUEENS_SIZE = 8;

export type AttackLine = 'row' | 'column' | 'diagonal';

/** Two queens that attack each other, and the line they share. */
export interface Attack {
	readonly from: Square;
	readonly to: Square;
	readonly line: AttackLine;
}

/** The line that two different squares share, if any. */
export function lineBetween(a: Square, b: Square): AttackLine | undefined {
	if (a.col === b.col) return 'column';
	if (a.row === b.row) return 'row';
	return Math.abs(a.row - b.row) === Math.abs(a.col - b.col) ? 'diagonal' : undefined;
}

/** The attack on `square` by the first of these queens to have one. No queen attacks itself. */
export function attackOn(queens: readonly Square[], square: Square): Attack | undefined {
	for (const queen of queens) {
		const line = lineBetween(queen, square);
		if (line && !sameSquare(queen, square)) return {from: queen, to: square, line};
	}
	return undefined;
}

/** Every pair of queens that attack each other, once. */
export function attackingPairs(queens: readonly Square[]): Attack[] {
	return queens.flatMap((to, index) =>
		queens.slice(0, index).flatMap(from => attackOn([from], to) ?? []),
	);
}

/** The squares that an attack crosses, without its two ends. */
export function squaresCrossed({from, to}: Attack): Square[] {
	const distance = Math.max(Math.abs(to.row - from.row), Math.abs(to.col - from.col));
	return Array.from({length: distance - 1}, (_, index) => ({
		row: from.row + (index + 1) * Math.sign(to.row - from.row),
		col: from.col + (index + 1) * Math.sign(to.col - from.col),
	}));
}

/** The open, empty squares that no queen attacks, in reading order. */
export const safeSquares = (board: Board, queens: readonly Square[]): Square[] =>
	openSquares(board).filter(square => !includesSquare(queens, square) && !attackOn(queens, square));

export const isSolved = (size: number, queens: readonly Square[]): boolean =>
	queens.length === size && queens.every(queen => !attackOn(queens, queen));

/** The rows that hold none of these queens, from the top. */
export const emptyRows = (size: number, queens: readonly Square[]): number[] =>
	[...Array(size).keys()].filter(row => queens.every(queen => queen.row !== row));

/** The open squares of a row, from the left. */
export const squaresOfRow = (board: Board, row: number): Square[] =>
	Array.from({length: board.size}, (_, col) => ({row, col})).filter(
		square => !isHole(board, square),
	);

/** For each row, the columns of its open squares, as bits. */
export function openColumns({size, holes = []}: Board): number[] {
	const byRow = Array<number>(size).fill((2 ** size - 1) | 0);
	for (const {row, col} of holes) byRow[row]! &= ~(1 << col);
	return byRow;
}

/** The columns, as bits, that a queen in the column `bit` attacks, `distance` rows away. */
export const attackedColumns = (bit: number, distance: number): number =>
	bit | (bit << distance) | (bit >>> distance);
