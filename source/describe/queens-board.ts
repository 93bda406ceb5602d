/** Boards of queens as plain text. A single board has no newline at the end. */
import {MAX_SOLVE_SIZE, type Columns} from '../engine/queens/solutions.ts';

export const SOLUTION_FORMATS = ['matrix', 'list', 'json'] as const;
export type SolutionFormat = (typeof SOLUTION_FORMATS)[number];

/** A matrix grows with the square of its size: this one is 3 MB of text. */
export const MAX_MATRIX_SIZE = 1000;

const formatRow = (cells: readonly number[]): string => cells.join('  ');

export const formatMatrix = (rows: ReadonlyArray<readonly number[]>): string =>
	rows.map(formatRow).join('\n');

/** Gives a function that writes a solution of this size, from each row's column. */
export function solutionFormatter(
	format: SolutionFormat,
	size: number,
): (columns: readonly number[]) => string {
	if (format === 'list') return columns => columns.join(' ');
	if (format === 'json') return columns => JSON.stringify(columns);
	// All the solutions of a size are made of the same few rows.
	const zeros = Array<number>(size).fill(0);
	const rows = zeros.map((_, col) => formatRow(zeros.with(col, 1)));
	return columns => columns.map(col => rows[col]).join('\n');
}

/** Up to four letters as one number, so that they can be written at once. */
const pack = (text: string): number => Buffer.from(text.padEnd(4)).readInt32LE();

/**
 * Returns a function that writes one line for each solution. Joining strings would take as long as
 * the search itself, so it writes bytes directly.
 */
function linesFormatter(start: string, separator: string, end: string) {
	const cells = Int32Array.from({length: MAX_SOLVE_SIZE}, (_, col) => pack(col + separator));
	const lineBreak = `${end}\n${start}`;
	const packedBreak = pack(lineBreak);
	return (batch: Columns[], lineLength: number): Uint8Array => {
		const length = batch.length * lineLength;
		// The last 4-byte write goes past the end of the text, so the buffer is 4 bytes longer.
		const view = new DataView(new ArrayBuffer(length + 4));
		view.setInt32(0, pack(start), true);
		let at = start.length;
		for (const columns of batch) {
			for (let row = 0; row < columns.length; row++) {
				const col = columns[row]!;
				view.setInt32(at, cells[col]!, true);
				at += 2 + +(col > 9);
			}
			view.setInt32(--at, packedBreak, true);
			at += lineBreak.length;
		}
		return new Uint8Array(view.buffer, 0, length);
	};
}

/** A whole batch of matrices would be megabytes of text, which is slow to garbage-collect. */
const BOARDS_AT_A_TIME = 25;

/** Returns a function that writes each batch of solutions, in chunks that end with a newline. */
export function batchFormatter(format: SolutionFormat, size: number) {
	const formatSolution = solutionFormatter(format, size);
	const formatLines =
		format === 'json' ? linesFormatter('[', ',', ']') : linesFormatter('', ' ', '');
	const gap = format === 'matrix' ? '\n' : '';
	let count = 0;
	const formatNext = (columns: Columns) => `${count++ > 0 ? gap : ''}${formatSolution(columns)}\n`;

	return function* (batch: Columns[]): Generator<string | Uint8Array> {
		if (batch[0] && format !== 'matrix' && size <= MAX_SOLVE_SIZE) {
			// Every solution holds the same numbers, so the lines are equally long.
			yield formatLines(batch, formatSolution(batch[0]).length + 1);
			return;
		}
		for (let at = 0; at < batch.length; at += BOARDS_AT_A_TIME) {
			yield batch
				.slice(at, at + BOARDS_AT_A_TIME)
				.map(formatNext)
				.join('');
		}
	};
}
