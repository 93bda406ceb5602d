/** Why text cannot be read as boards. Each reason is a clause, with the cause and the remedy. */
import {formatNumber, formatSize, plural, quote} from './words.ts';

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

export const damaged = (text: string): string =>
	`${quote(text.trim())} looks like a damaged row: write a row with only two symbols, and a list with only numbers`;

export const badFen = (fen: string): string =>
	`${quote(fen)} is not a FEN of queens on a square board: use only Q and numbers, with as many squares in each rank as there are ranks`;

export const ambiguous = (digits: string): string =>
	`${quote(digits)} is ambiguous: put spaces between the columns of a list, or a word beside a total`;

export const ragged = (width: number, size: number, start: number): string =>
	`this row has ${plural(width, 'square')}, but the first, on line ${start}, has ${formatNumber(size)}: make all rows the same length`;

export const cutOff = (size: number, rows: number): string =>
	`this ${formatSize(size)} board is cut off after ${plural(rows, 'row')}: give all ${formatNumber(size)}`;

export const tooTall = (size: number): string =>
	`this row is one too many for a ${formatSize(size)} board: give each board brackets of its own`;

export const offBoard = (column: number, size: number, base: number): string =>
	`column ${column} is off the board: a list of ${plural(size, 'column')} ${base === 0 ? 'with' : 'without'} a 0 must stay within ${base} to ${size - 1 + base}`;
