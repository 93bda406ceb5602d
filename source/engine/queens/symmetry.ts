/**
 * The eight rotations and reflections of a solution, which are called its "images". Each is a
 * choice of three flips: rows for columns, top for bottom, and left for right.
 */
import type {Square} from '../square.ts';

type ReadonlyColumns = readonly number[];

/** The seven symmetries that move the board, with the easiest to see first. */
export const SYMMETRIES = [
	{name: 'left-right', transposed: false, upsideDown: false, mirrored: true},
	{name: 'top-bottom', transposed: false, upsideDown: true, mirrored: false},
	{name: 'half-turn', transposed: false, upsideDown: true, mirrored: true},
	{name: 'clockwise', transposed: true, upsideDown: false, mirrored: true},
	{name: 'anticlockwise', transposed: true, upsideDown: true, mirrored: false},
	{name: 'diagonal', transposed: true, upsideDown: false, mirrored: false},
	{name: 'antidiagonal', transposed: true, upsideDown: true, mirrored: true},
] as const;

export type Symmetry = (typeof SYMMETRIES)[number];

function transpose(columns: ReadonlyColumns): number[] {
	const rows = columns.slice();
	columns.forEach((col, row) => (rows[col] = row));
	return rows;
}

/** Gives the column of a row's queen in any image of a solution, without making the image. */
function createImageReader(columns: ReadonlyColumns): (symmetry: Symmetry, row: number) => number {
	const rows = transpose(columns);
	const last = columns.length - 1;
	return ({transposed, upsideDown, mirrored}, row) => {
		const col = (transposed ? rows : columns)[upsideDown ? last - row : row]!;
		return mirrored ? last - col : col;
	};
}

export function applySymmetry(columns: ReadonlyColumns, symmetry: Symmetry): number[] {
	const columnAt = createImageReader(columns);
	return columns.map((_, row) => columnAt(symmetry, row));
}

/** The symmetries that take one solution to another, or that leave one as it is. */
export function symmetriesBetween(from: ReadonlyColumns, to: ReadonlyColumns): Symmetry[] {
	const columnAt = createImageReader(from);
	return SYMMETRIES.filter(symmetry => to.every((col, row) => columnAt(symmetry, row) === col));
}

/**
 * Finds a symmetry that turns the solution into an earlier one that also contains `queens`.
 * "Earlier" is in the order of a search that fills `rows` one after another, each from the left.
 */
export function findSymmetryToEarlier(
	columns: ReadonlyColumns,
	queens: readonly Square[],
	rows?: readonly number[],
): Symmetry | undefined {
	const columnAt = createImageReader(columns);
	return SYMMETRIES.find(symmetry => {
		for (let depth = 0; depth < columns.length; depth++) {
			const row = rows?.[depth] ?? depth;
			const ahead = columns[row]! - columnAt(symmetry, row);
			if (ahead === 0) continue;
			return ahead > 0 && queens.every(({row, col}) => columnAt(symmetry, row) === col);
		}
		return false;
	});
}

/** Whether no rotation or reflection of a solution both comes before it and holds `queens`. */
export const isFirstOfItsFamily = (columns: ReadonlyColumns, queens: readonly Square[]): boolean =>
	!findSymmetryToEarlier(columns, queens);
