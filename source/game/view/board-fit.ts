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

/** The cells that a board may be drawn with, the largest first. The last is one line high. */
export const cellChoices = (size: number, labelWidth: number): Extent[] => [
	...SQUARE_CELLS.filter(({height}) => height * size <= TALLEST_BOARD),
	{width: Math.max(3, labelWidth + 1), height: 1},
];

/** As much of the board as fits in `room`. */
export function fitBoard(size: number, cell: Extent, room: Extent): BoardFit {
	const gutter = String(size - 1).length + 1;
	// The right margin is for notes and scroll marks. Cells of even height are drawn half a line lower,
	// so that each has a line of text at its centre.
	const frame = {width: 2 * gutter, height: cell.height % 2 === 0 ? 2 : 1};
	const cols = clamp(Math.floor((room.width - frame.width) / cell.width), 0, size);
	const rows = clamp(Math.floor((room.height - frame.height) / cell.height), 0, size);
	const [width, height] = [frame.width + cols * cell.width, frame.height + rows * cell.height];
	return {cell, gutter, rows, cols, width, height};
}

/** The top left square in view, moved as little as will keep `focus` and its surroundings there. */
export function follow(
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
