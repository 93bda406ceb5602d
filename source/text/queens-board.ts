/** Boards of queens as plain text, with no newline at the end. */

export const FORMATS = ['matrix', 'list', 'json'] as const;
export type Format = (typeof FORMATS)[number];

/** A matrix grows with the square of its size: this one is 3 MB of text. */
export const MAX_MATRIX_SIZE = 1000;

const formatRow = (cells: readonly number[]): string => cells.join('  ');

export const formatMatrix = (rows: ReadonlyArray<readonly number[]>): string =>
	rows.map(formatRow).join('\n');

/** Gives a function that writes a solution of this size, from each row's column. */
export function solutionFormatter(
	format: Format,
	size: number,
): (columns: readonly number[]) => string {
	if (format === 'list') return columns => columns.join(' ');
	if (format === 'json') return columns => JSON.stringify(columns);
	// All the solutions of a size are made of the same few rows.
	const zeros = Array<number>(size).fill(0);
	const rows = zeros.map((_, col) => formatRow(zeros.with(col, 1)));
	return columns => columns.map(col => rows[col]).join('\n');
}
