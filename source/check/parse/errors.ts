/** Why text cannot be read as boards. Each reason is a clause, with the cause and the remedy. */
import {formatNumber, formatSize, joinWithOr, plural, quote} from '../../describe/words.ts';

/** Carries a reason out of the reader, which stops at the first. */
export class Unreadable extends Error {
	readonly line: number;

	constructor(line: number, clause: string) {
		super(clause);
		this.line = line;
	}
}

export const BINARY = 'this is binary data: give the boards as plain text';
export const TOO_LARGE = 'this board is more than 32 MB of text: give it as a list of columns';
export const UNCLOSED = 'a bracket opens here and is never closed: give the whole board';
export const UNOPENED = 'a bracket closes here that matches no open one: give the whole board';
export const OBJECT = "this is an object with named fields: give the board's own list alone";
export const ONE_A_LINE =
	'these lines hold one value each, which is ambiguous: put a whole row, or a whole list of columns, on each line';

export const ONE_NUMBER_A_LINE =
	'these lines hold one value each, which is ambiguous: if they are a list of columns, give its length with --size';
export const KNIGHT = "this is a knight's board, not a board of queens: check reads only queens";

/** What a program prints for a row or a column that was never set. The dash of `1-2` or `a-2` is no minus. */
export const UNSET =
	/(?<![a-z\d)\]])-\d+|(?<![a-z]{2})(?:(?:none|null|nil|nan|inf|n\/a|undefined)(?![a-z])|(?<![\d)\]])\?+)/gi;
const WORD_OF_PROSE = /(?<!\S)(?!true|false)\p{L}*[aeiouy]\p{L}+(?![^\s.,:!?])/iu;
const MORE_ITEMS = /\.\.\. \d+ more items?/;

export const strayCell = (value: number | string): string =>
	`this row of a grid is damaged by a stray ${value}: give every square 0 or 1`;

/** Names what is amiss in a text that resembles a board, and could not be read as one. */
export function damaged(label: string, values: string): string {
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
	if (WORD_OF_PROSE.test(text)) {
		return `${quoted} has words beside a run of values, so it may be prose or a damaged board: print a board alone, and a word between figures`;
	}
	const cells = text.match(/\d+|[^\s,;|]/g) ?? [];
	const [stray = '', ...others] = cells.filter(cell => cell !== '0' && cell !== '1');
	if (Number(stray) > 1 && others.length === 0 && cells.length > 3) return strayCell(stray);
	return `${quoted} looks like a damaged row: write a row with only two symbols, and a list with only numbers`;
}

export const lookalike = (line: string, boardLine: number): string =>
	`${quote(line.trim())} is written like the board on line ${boardLine}, but is part of no whole board: look for a damaged or missing value here, or a missing line`;

export const tooFew = (line: string): string =>
	`${quote(line.trim())} has the label of a board, but too few values, so it may be damaged: give every row's column`;

export const uneven = (line: string, firstLine: number): string =>
	`${quote(line.trim())} is not written like line ${firstLine} of the same board, so one is damaged: look for a minus or a missing number`;

export const farSquare = (number: number, queens: number): string =>
	`${number} is off the board: with ${plural(queens, 'queen')}, no row or column may pass ${queens}`;

export const noWholeList = (count: number, sizes: readonly number[]): string =>
	`these lines hold one value each, but ${count} make no list of ${joinWithOr(sizes.map(String))}: give every row's column, and set other numbers apart`;

export const astray = (stepLine: number): string =>
	`this board differs from the queens that were placed from line ${stepLine} on: look for a damaged value in either`;

export const IF_NO_BOARD = 'if a lone 0 or 1 is no board, name the sizes with --size';
export const ifPairs = (size: number): string =>
	`if these are row and column pairs, add --size ${size}`;

export const badFen = (fen: string): string =>
	`${quote(fen)} is not a FEN of queens on a square board: use only Q and numbers, with as many squares in each rank as there are ranks`;

export const ambiguous = (digits: string): string =>
	`${quote(digits)} is ambiguous: put spaces between the columns of a list, or a word beside a total`;

export const ragged = (width: number, size: number, start: number): string =>
	`this row has ${plural(width, 'square')}, but the first, on line ${start}, has ${formatNumber(size)}: make all rows the same length`;

export const cutOff = (size: number, rows: number): string =>
	`this ${formatSize(size)} board is cut off after ${plural(rows, 'row')}: give all ${formatNumber(size)}` +
	(size > 9 && Number.isInteger(Math.sqrt(size))
		? `, or add --size ${Math.sqrt(size)} if each line is a whole board`
		: '');

export const tooTall = (size: number): string =>
	`this row is one too many for a ${formatSize(size)} board: give each board brackets of its own`;

export const offBoard = (column: number, size: number, base: number): string =>
	`column ${column} is off the board: a list of ${plural(size, 'column')} ${base === 0 ? 'with' : 'without'} a 0 must stay within ${base} to ${size - 1 + base}`;
