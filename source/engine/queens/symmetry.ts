/**
 * The eight rotations and reflections of a solution. Each is a choice of three flips: rows for
 * columns, top for bottom, and left for right.
 */
import type {Square} from '../square.ts';

const FLIPS = [false, true];

function transpose(columns: readonly number[]): number[] {
	const rows = columns.slice();
	columns.forEach((col, row) => (rows[col] = row));
	return rows;
}

/** Whether no rotation or reflection of a solution both comes before it and holds `queens`. */
export function isFirstOfItsClass(columns: readonly number[], queens: readonly Square[]): boolean {
	const last = columns.length - 1;

	function isEarlier(board: readonly number[], upsideDown: boolean, mirrored: boolean): boolean {
		const columnAt = (row: number) => {
			const col = board[upsideDown ? last - row : row]!;
			return mirrored ? last - col : col;
		};
		let row = 0;
		while (row < last && columnAt(row) === columns[row]) row++;
		return columnAt(row) < columns[row]! && queens.every(({row, col}) => columnAt(row) === col);
	}

	return ![columns, transpose(columns)].some(board =>
		FLIPS.some(upsideDown => FLIPS.some(mirrored => isEarlier(board, upsideDown, mirrored))),
	);
}
