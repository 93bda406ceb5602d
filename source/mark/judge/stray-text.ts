/**
 * Takes the titles and the debugging lines out of what a queens class prints. `mark` knows the size,
 * so it can tell them from the boards: a row, or a list of columns, has that many cells.
 */

/** A word or a colon ends a run of cells. */
const PROSE = /\p{L}{2,}|[:=]/u;
const CELL = /-?\d+|[^\s,;|()[\]{}]/gu;
/** On a smaller board, a debugging line such as `0 1` is as long as a row. */
const SMALLEST_CLEAR_SIZE = 4;

function isRow(text: string, size: number): boolean {
	const cells = text.match(CELL) ?? [];
	const isNumber = (cell = '') => /\d/.test(cell);
	if (cells.length === 1) return cells[0].length === size;
	// A row may start with its number.
	const own = cells.length === size + 1 && isNumber(cells[0]) ? cells.slice(1) : cells;
	return own.length === size && (own.every(isNumber) || new Set(own).size <= 2);
}

/** The rows in a line. Debugging text that has no line end runs into the next row of 0s and 1s. */
function findRows(line: string, size: number): string[] {
	const rows = line.split(PROSE).filter(part => isRow(part, size));
	const words = line.trim().split(/\s+/);
	const isCell = (word: string) => word === '0' || word === '1';
	const last = words.slice(-size);
	const endsInRow =
		size >= SMALLEST_CLEAR_SIZE &&
		words.length > size &&
		last.every(isCell) &&
		!words.every(isCell);
	return rows.length === 0 && endsInRow ? [last.join(' ')] : rows;
}

/** The same for all the lines that one statement prints. */
const findShape = (line: string) => line.trim().replace(/\d+/g, '0');

/** Use one for all of a class's output, since it learns the stray lines on the larger sizes. */
export class StrayTextFilter {
	readonly #shapes = new Set<string>();

	/** Gives the rows alone, and the lines that have none. */
	split(size: number, output: string): {rows: string; strays: string[]} {
		const rows = [];
		const strays = [];
		for (const line of output.split('\n')) {
			const isKnown = size < SMALLEST_CLEAR_SIZE && this.#shapes.has(findShape(line));
			const own = isKnown ? [] : findRows(line, size);
			if (own.length > 0 || !line.trim()) {
				rows.push(own.join('\n'));
				continue;
			}
			strays.push(line.trim());
			if (size >= SMALLEST_CLEAR_SIZE) this.#shapes.add(findShape(line));
		}
		return {rows: rows.join('\n'), strays};
	}
}
