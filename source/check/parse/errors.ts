/** Why a text cannot be read as boards. Each message gives the cause, and then what to do. */
import {formatNumber, formatSize, joinWithOr, plural, quote} from '../../describe/words.ts';

/** The reader stops at the first of these. Its message follows `Line 3: `, and has no full stop. */
export class ParseError extends Error {
	readonly line: number;

	constructor(line: number, message: string) {
		super(message);
		this.line = line;
	}
}

/** What a program prints for a value that it never set: `-1`, `None` or `?`. `1-2` has no minus. */
export const UNSET =
	/(?<![a-z\d)\]])-\d+|(?<![a-z]{2})(?:(?:none|null|nil|nan|inf|n\/a|undefined)(?![a-z])|(?<![\d)\]])\?+)/gi;
const PROSE_WORD = /(?<!\S)(?!true|false)\p{L}*[aeiouy]\p{L}+(?![^\s.,:!?])/iu; // `tried`
const MORE_ITEMS = /\.\.\. \d+ more items?/; // `... 8 more items`
const CELL = /\d+|[^\s,;|]/g; // `21845` or `Q`

/** Says what is wrong with a text that resembles a board, but could not be read as one. */
export function explainDamage(label: string, values: string): string {
	const text = values.slice(0, 9999);
	const quoted = quote((label + text).trim());
	const [cut] = MORE_ITEMS.exec(text) ?? [];
	if (cut) {
		return `console.log cut the list short, with ${quote(cut)}: print each board by itself, or print JSON.stringify(list)`;
	}
	const [unset] = text.match(UNSET) ?? [];
	if (unset) {
		return `${quoted} is damaged, as ${quote(unset)} is no row, column or square: give each its value`;
	}
	if (PROSE_WORD.test(text)) {
		return `${quoted} has words beside a run of values, so it may be prose or a damaged board: print a board alone, and a word between figures`;
	}
	const cells = text.match(CELL) ?? [];
	const [stray = '', ...others] = cells.filter(cell => cell !== '0' && cell !== '1');
	if (Number(stray) > 1 && others.length === 0 && cells.length > 3) return ERRORS.strayCell(stray);
	return `${quoted} looks like a damaged row: write a row with only two symbols, and a list with only numbers`;
}

export const ERRORS = {
	binary: 'this is binary data: give the boards as plain text',
	tooLarge: 'this board is more than 32 MB of text: give it as a list of columns',
	unclosedBracket: 'a bracket opens here and is never closed: give the whole board',
	unopenedBracket: 'a bracket closes here that matches no open one: give the whole board',
	object: "this is an object with named fields: give the board's own list alone",
	knightBoard: "this is a knight's board, not a board of queens: check reads only queens",
	oneCellPerLine:
		'these lines hold one value each, which is ambiguous: put a whole row, or a whole list of columns, on each line',
	oneNumberPerLine:
		'these lines hold one value each, which is ambiguous: if they are a list of columns, give its length with --size',
	noWholeList: (count: number, sizes: readonly number[]) =>
		`these lines hold one value each, but ${count} make no list of ${joinWithOr(sizes.map(String))}: give every row's column, and set other numbers apart`,
	strayCell: (value: number | string) =>
		`this row of a grid is damaged by a stray ${value}: give every square 0 or 1`,
	nearMiss: (text: string, boardLine: number) =>
		`${quote(text.trim())} is written like the board on line ${boardLine}, but is part of no whole board: look for a damaged or missing value here, or a missing line`,
	tooFewValues: (text: string) =>
		`${quote(text.trim())} has the label of a board, but too few values, so it may be damaged: give every row's column`,
	mixedFormats: (text: string, firstLine: number) =>
		`${quote(text.trim())} is not written like line ${firstLine} of the same board, so one is damaged: look for a minus or a missing number`,
	squareOffBoard: (number: number, queens: number) =>
		`${number} is off the board: with ${plural(queens, 'queen')}, no row or column may pass ${queens}`,
	columnOffBoard: (column: number, size: number, base: number) =>
		`column ${column} is off the board: a list of ${plural(size, 'column')} ${base === 0 ? 'with' : 'without'} a 0 must stay within ${base} to ${size - 1 + base}`,
	differsFromSteps: (stepLine: number) =>
		`this board differs from the queens that were placed from line ${stepLine} on: look for a damaged value in either`,
	badFen: (fen: string) =>
		`${quote(fen)} is not a FEN of queens on a square board: use only Q and numbers, with as many squares in each rank as there are ranks`,
	ambiguousDigits: (digits: string) =>
		`${quote(digits)} is ambiguous: put spaces between the columns of a list, or a word beside a total`,
	unevenRows: (width: number, size: number, firstLine: number) =>
		`this row has ${plural(width, 'square')}, but the first, on line ${firstLine}, has ${formatNumber(size)}: make all rows the same length`,
	tooManyRows: (size: number) =>
		`this row is one too many for a ${formatSize(size)} board: give each board brackets of its own`,
	tooFewRows: (size: number, rows: number) =>
		`this ${formatSize(size)} board is cut off after ${plural(rows, 'row')}: give all ${formatNumber(size)}` +
		(size > 9 && Number.isInteger(Math.sqrt(size))
			? `, or add --size ${Math.sqrt(size)} if each line is a whole board`
			: ''),
};
