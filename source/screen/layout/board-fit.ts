/** How large the squares are, and which of them are in view. */
import type {Square} from '../../engine/square.ts';
import {clamp, type Extent, type Point} from '../geometry.ts';

/** A character is about twice as tall as it is wide, so these cells look square. */
const SQUARE_CELLS = [7, 6, 5, 4, 3, 2].map(height => ({width: 2 * height, height}));
/** However large the window, the board stays small enough to take in at a glance. */
const TALLEST_BOARD = 80;

export interface BoardFit extends Extent {
	readonly cell: Extent;
	/** The width of the row numbers. The column letters take the first line. */
	readonly gutter: number;
	/** How many rows and columns are in view. */
	readonly rows: number;
	readonly cols: number;
}

/**
 * The possible sizes of a square, largest first. The smallest is one line high. At a height of 1.5,
 * two rows share every third line, which needs colour and half-block characters.
 */
export function listCellSizes(size: number, labelWidth: number, hasHalfLines: boolean): Extent[] {
	const spaced = Math.max(3, labelWidth + 1);
	return [
		...SQUARE_CELLS.filter(({height}) => height * size <= TALLEST_BOARD),
		...(hasHalfLines ? [{width: spaced, height: 1.5}] : []),
		{width: spaced, height: 1},
	];
}

/** Fits as much of the board as possible into `room`. */
export function fitBoard(size: number, cell: Extent, room: Extent): BoardFit {
	// The right margin holds notes and scroll arrows. It is as wide as the gutter.
	const gutter = String(size - 1).length + 1;
	const cols = clamp(Math.floor((room.width - 2 * gutter) / cell.width), 0, size);
	const rows = clamp(Math.floor((room.height - 1) / cell.height), 0, size);
	// An empty line below the squares balances the letters above, if there is space for it.
	const lines = Math.floor(rows * cell.height) + (cell.height > 1 ? 2 : 1);
	return {
		cell,
		gutter,
		rows,
		cols,
		width: 2 * gutter + cols * cell.width,
		height: Math.min(lines, room.height),
	};
}

/**
 * Scrolls as little as possible to keep `focus` and its neighbours in view. Returns the new top
 * left square.
 */
export function scrollToFocus(
	corner: Square,
	focus: Square,
	size: number,
	{rows, cols}: BoardFit,
): Square {
	function along(first: number, target: number, visible: number): number {
		const margin = Math.min(2, Math.floor((visible - 1) / 2));
		return clamp(clamp(first, target + margin + 1 - visible, target - margin), 0, size - visible);
	}
	return {row: along(corner.row, focus.row, rows), col: along(corner.col, focus.col, cols)};
}

/** The square drawn at a point, if there is one. */
export function squareAtPoint(
	board: BoardFit & Point,
	corner: Square,
	{x, y}: Point,
): Square | undefined {
	const col = Math.floor((x - board.x - board.gutter) / board.cell.width);
	const row = Math.floor((y - board.y - 1) / board.cell.height);
	if (col < 0 || col >= board.cols || row < 0 || row >= board.rows) return undefined;
	return {row: corner.row + row, col: corner.col + col};
}
