/**
 * Finds the boards in what a knight program prints, whatever its words, spacing, labels and borders.
 * The output is cut into spans with nothing left out, so that each can be judged on its own.
 */

export interface TextSpan {
	readonly text: string;
	/** Where it starts in the output. */
	readonly at: number;
}

export interface PrintedBoard {
	/** All the text since the previous board: prompts, warnings, and any repeat of that board. */
	readonly before: TextSpan;
	/** From the first column's letter to the last cell. */
	readonly grid: TextSpan;
	/** The next line up to its first number, if it has one. */
	readonly steps: TextSpan;
	/** In reading order. */
	readonly cells: readonly string[];
}

export interface PrintedBoards {
	readonly boards: readonly PrintedBoard[];
	/** What follows the last board. */
	readonly rest: TextSpan;
}

/** A line up to the end of its last word, such as `Move (col row):`. `kK` is two cells, not a word. */
const WORDS = /^.*[a-jl-z]{2}[a-z]*[^\s\w]*(\s*[:>?]+)?/i;
/** One cell or label, such as `12`, `-1`, `K` or `.`. Borders, brackets and commas are skipped. */
const CELL = /-1(?!\d)|\d+|[^\s\d|\u2500-\u257F[\]',]/gu;
/** A line such as `+---+---+`. */
const BORDER = /^[\s+|=\u2500-\u257F-]*([=\u2500-\u257F]|---)[\s+|=\u2500-\u257F-]*$/;
/** Any bottom border, and then a line as far as its first number, such as `Steps: 9`. */
const STEPS = /^[\s+|=\u2500-\u257F-]*[^\n\d]*\d+/;
/** No board has a line this long, so no time is spent on one. */
const LONGEST_LINE = 400;

/** A row's cells, and its label. Narrow columns run numbers together, so these are cut apart. */
function splitRow(text: string, width = 0): string[] {
	const tokens: string[] = text.match(CELL) ?? [];
	for (const [joined, digits] of [
		[/^-1$/, 1],
		[/\d{3}/, 2],
		[/\d{2}/, 1],
	] as const) {
		for (let at; tokens.length < width && (at = tokens.findIndex(t => joined.test(t))) >= 0;) {
			tokens.splice(at, 1, tokens[at]!.slice(0, -digits), tokens[at]!.slice(-digits));
		}
	}
	return tokens;
}

/** Matches the columns' labels at the end of a line: `A B C`, `0 1 2` or `1 2 3`. */
function headingPattern(size: number): RegExp {
	const columns = [...Array(size).keys()];
	const runs = size > 1 ? [0, 1].map(first => columns.map(col => first + col)) : [];
	const spellings = [columns.map(col => String.fromCharCode(65 + col)), ...runs];
	const gap = '[\\s|│]*';
	return new RegExp(`(?<!\\w)(${spellings.map(run => run.join(gap)).join('|')})${gap}$`, 'i');
}

/** Where each board's grid starts and ends, with its cells. */
function* findGrids(output: string, size: number) {
	const heading = headingPattern(size);
	// The grid that is being read.
	let rows: string[][] = [];
	let rowLabels: string[][] = [];
	let hasHeading = false;
	let start: number | undefined;
	let end = -1;
	// How many tokens a row has. The first board shows this, as it has no numbers to run together.
	let width: number | undefined;
	// If empty squares are spaces, a cell is found by its place under the columns' letters.
	let hasBlankCells = false;
	let columnWidth = 0;
	for (const whole of output.split('\n')) {
		end += whole.length + 1;
		const line = whole.slice(-LONGEST_LINE);
		if (line.trim() === '' || BORDER.test(line)) continue;
		const head = heading.exec(line);
		const tail = line.replace(WORDS, '');
		if (head) columnWidth = size > 1 ? (head[1]!.length - 1) / (size - 1) : 0;
		const isLabelled = start !== undefined && tail === line && line[0] === String(rows.length);
		hasBlankCells ||=
			!width &&
			isLabelled &&
			Number.isInteger(columnWidth) &&
			columnWidth > 1 &&
			splitRow(line).length <= 2 &&
			size > 2;
		const fields = () =>
			Array.from({length: size}, (_, col) =>
				line.slice(1 + col * columnWidth, 1 + (col + 1) * columnWidth).trim(),
			);
		const tokens = head ? [] : hasBlankCells && isLabelled ? fields() : splitRow(tail, width);
		const labels = tokens.length - size;
		const isRow = labels === 0 || labels === 1 || (labels === 2 && tokens[0] === tokens.at(-1));
		// Either all the rows of a board have labels, or none has.
		const isUnlike = rows.length > 0 && rowLabels[0]!.length !== Math.min(labels, 1);
		if (!isRow || tail !== line || isUnlike) {
			rows = [];
			rowLabels = [];
			start = head ? end - head[0].length : undefined;
			hasHeading = head !== null;
		}
		if (!isRow || (tail !== line && size === 1)) continue;
		start ??= end - tail.trimStart().length;
		rowLabels.push(tokens.slice(0, Math.min(labels, 1)));
		if (rows.push(tokens.slice(Math.min(labels, 1)).slice(0, size)) < size) continue;
		const cells = rows.flat();
		const isNumbered = rowLabels.every(([label], row) => label === String(row));
		if (hasHeading || isNumbered || looksLikeBoard(cells)) {
			width ??= tokens.length;
			yield {start, end, cells, hasLabels: hasHeading || isNumbered};
		}
		rows = [];
		rowLabels = [];
		start = undefined;
		hasHeading = false;
	}
}

/** Apart from numbers, a board repeats two signs at most. Lines such as `r=1 c=2` repeat more. */
function looksLikeBoard(cells: readonly string[]): boolean {
	const repeated = cells.filter((cell, at) => !/\d/.test(cell) && cells.indexOf(cell) < at);
	return new Set(repeated).size <= 2;
}

export const readStepCount = ({steps}: PrintedBoard): string | undefined =>
	/-?\d+$/.exec(steps.text)?.[0];

export const isSameBoard = (a: PrintedBoard, b: PrintedBoard | undefined): boolean =>
	b !== undefined &&
	readStepCount(a) === readStepCount(b) &&
	a.cells.every((cell, at) => cell === b.cells[at]);

/** Finds the boards, leaving out the first `skipped` and any board that repeats the one before it. */
export function parseBoards(output: string, size: number, skipped = 0): PrintedBoards {
	const span = (at: number, end?: number) => ({text: output.slice(at, end), at});
	const found = [...findGrids(output, size)];
	// If a program labels its boards, a grid without labels is something else that it printed.
	const labelled = found.filter(({hasLabels}) => hasLabels);
	const grids = (labelled.length > 0 ? labelled : found).slice(skipped);
	const boards: PrintedBoard[] = [];
	let read = 0;
	for (const [index, {start, end, cells}] of grids.entries()) {
		const after = output.slice(
			end,
			Math.min(grids[index + 1]?.start ?? Infinity, end + LONGEST_LINE),
		);
		const length = STEPS.exec(after)?.[0].length ?? 0;
		const board = {
			before: span(read, start),
			grid: span(start, end),
			steps: span(end, end + length),
			cells,
		};
		if (isSameBoard(board, boards.at(-1))) continue;
		boards.push(board);
		read = end + length;
	}
	return {boards, rest: span(read)};
}

/** The indexes of the cells that differ from the commonest cell, which is taken to mean empty. */
export function findFilledCells({cells}: PrintedBoard): number[] {
	const blank = cells.toSorted()[cells.length >> 1];
	return [...cells.keys()].filter(place => cells[place] !== blank);
}

/** Where a board ends in the output. */
export const boardEnd = ({steps}: PrintedBoard): number => steps.at + steps.text.length;

/** How many lines it takes to show the output as far as `end`. */
export const countLines = (output: string, end?: number): number =>
	output.slice(0, end).split('\n').length;

/** A board as it was printed, without the prompt that may share its first line. */
export function boardLines({grid, steps}: PrintedBoard): string[] {
	const [first = '', ...others] = (grid.text + steps.text).split('\n');
	const width = others[0]?.trimEnd().length ?? 0;
	return [first.trimEnd().padStart(width), ...others];
}
