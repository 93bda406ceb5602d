/**
 * Finds the boards in what a knight program prints, whatever its words, spacing, labels and borders.
 * The pieces of the result, end to end, are the output, so each can be judged apart from the rest.
 */

export interface Piece {
	readonly text: string;
	/** Where it starts in the output. */
	readonly at: number;
}

export interface Board {
	/** All since the board before: prompts, warnings, and that board again. */
	readonly before: Piece;
	/** From the first column's letter to the last cell. */
	readonly grid: Piece;
	/** The next line up to its first number, if it has one. */
	readonly steps: Piece;
	/** In reading order. */
	readonly cells: readonly string[];
}

export interface Transcript {
	readonly boards: readonly Board[];
	/** What follows the last board. */
	readonly rest: Piece;
}

/** A line through its last word. `kK` is two cells. */
const WORDS = /^.*[a-jl-z]{2}[a-z]*[^\s\w]*(\s*[:>?]+)?/i;
const CELL = /-1(?!\d)|\d+|[^\s\d|\u2500-\u257F[\]',]/gu;
const BORDER = /^[\s+|=\u2500-\u257F-]*([=\u2500-\u257F]|---)[\s+|=\u2500-\u257F-]*$/;
/** Any bottom border, and then a line as far as its first number. */
const STEPS = /^[\s+|=\u2500-\u257F-]*[^\n\d]*\d+/;
/** No board has a line this long, so no time is spent on one. */
const LONGEST_LINE = 400;

/** A row's cells, and its label. Narrow columns run numbers together, so these are cut apart. */
function tokensOf(text: string, width = 0): string[] {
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

function headingPattern(size: number): RegExp {
	const columns = [...Array(size).keys()];
	const runs = size > 1 ? [0, 1].map(first => columns.map(col => first + col)) : [];
	const spellings = [columns.map(col => String.fromCharCode(65 + col)), ...runs];
	const gap = '[\\s|│]*';
	return new RegExp(`(?<!\\w)(${spellings.map(run => run.join(gap)).join('|')})${gap}$`, 'i');
}

/** Where each board's grid starts and ends, with its cells. */
function* gridsIn(output: string, size: number) {
	const heading = headingPattern(size);
	let [rows, start, end] = [[] as string[][], undefined as number | undefined, -1];
	// How many tokens a row has is learnt from the first board, which has no numbers to run together.
	let width: number | undefined;
	let [hasHeading, rowLabels] = [false, [] as string[][]];
	// If that shows empty squares as spaces, its cells are told by how far apart the columns' letters are.
	let [pitch, isSparse] = [0, false];
	for (const whole of output.split('\n')) {
		end += whole.length + 1;
		const line = whole.slice(-LONGEST_LINE);
		if (line.trim() === '' || BORDER.test(line)) continue;
		const head = heading.exec(line);
		const tail = line.replace(WORDS, '');
		if (head) pitch = size > 1 ? (head[1]!.length - 1) / (size - 1) : 0;
		const isLabelled = start !== undefined && tail === line && line[0] === String(rows.length);
		isSparse ||=
			!width &&
			isLabelled &&
			Number.isInteger(pitch) &&
			pitch > 1 &&
			tokensOf(line).length <= 2 &&
			size > 2;
		const fields = () =>
			Array.from({length: size}, (_, col) =>
				line.slice(1 + col * pitch, 1 + (col + 1) * pitch).trim(),
			);
		const tokens = head ? [] : isSparse && isLabelled ? fields() : tokensOf(tail, width);
		const labels = tokens.length - size;
		const isRow = labels === 0 || labels === 1 || (labels === 2 && tokens[0] === tokens.at(-1));
		// Either all the rows of a board have labels, or none has.
		const isUnlike = rows.length > 0 && rowLabels[0]!.length !== Math.min(labels, 1);
		if (!isRow || tail !== line || isUnlike) {
			[rows, rowLabels, start] = [[], [], head ? end - head[0].length : undefined];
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
		[rows, rowLabels, start, hasHeading] = [[], [], undefined, false];
	}
}

/** Apart from numbers, a board repeats two signs at most. Lines such as `r=1 c=2` repeat more. */
function looksLikeBoard(cells: readonly string[]): boolean {
	const repeated = cells.filter((cell, at) => !/\d/.test(cell) && cells.indexOf(cell) < at);
	return new Set(repeated).size <= 2;
}

export const countOf = ({steps}: Board): string | undefined => /-?\d+$/.exec(steps.text)?.[0];

export const isSameBoard = (a: Board, b: Board | undefined): boolean =>
	b !== undefined && countOf(a) === countOf(b) && a.cells.every((cell, at) => cell === b.cells[at]);

/** The first `skipped` boards are no reply to anything, and nor is a board that is printed again. */
export function readTranscript(output: string, size: number, skipped = 0): Transcript {
	const piece = (at: number, end?: number) => ({text: output.slice(at, end), at});
	const found = [...gridsIn(output, size)];
	// If a program labels its boards, a grid without labels is something else that it printed.
	const labelled = found.filter(({hasLabels}) => hasLabels);
	const grids = (labelled.length > 0 ? labelled : found).slice(skipped);
	const boards: Board[] = [];
	let read = 0;
	for (const [index, {start, end, cells}] of grids.entries()) {
		const after = output.slice(
			end,
			Math.min(grids[index + 1]?.start ?? Infinity, end + LONGEST_LINE),
		);
		const length = STEPS.exec(after)?.[0].length ?? 0;
		const board = {
			before: piece(read, start),
			grid: piece(start, end),
			steps: piece(end, end + length),
			cells,
		};
		if (isSameBoard(board, boards.at(-1))) continue;
		boards.push(board);
		read = end + length;
	}
	return {boards, rest: piece(read)};
}

/** The places of the cells that are not like most. */
export function marksOn({cells}: Board): number[] {
	const blank = cells.toSorted()[cells.length >> 1];
	return [...cells.keys()].filter(place => cells[place] !== blank);
}

/** Where a board ends in the output. */
export const endOf = ({steps}: Board): number => steps.at + steps.text.length;

/** How many lines it takes to show the output as far as `end`. */
export const countLines = (output: string, end?: number): number =>
	output.slice(0, end).split('\n').length;

/** A board as it was printed, without the prompt that may share its first line. */
export function linesOf({grid, steps}: Board): string[] {
	const [first = '', ...others] = (grid.text + steps.text).split('\n');
	const width = others[0]?.trimEnd().length ?? 0;
	return [first.trimEnd().padStart(width), ...others];
}
