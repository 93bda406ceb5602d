/** Squares as text: a column letter and a row number from 0. After Z, columns go on AA, AB, … */
import {accept, refuse, type Result} from './result.ts';
import type {Square} from './square.ts';

const LETTERS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ';

export function formatColumn(col: number): string {
	const higher = Math.floor(col / LETTERS.length);
	return (higher > 0 ? formatColumn(higher - 1) : '') + LETTERS.charAt(col % LETTERS.length);
}

function parseColumn(letters: string): number {
	let number = 0;
	for (const letter of letters.toUpperCase()) {
		number = number * LETTERS.length + LETTERS.indexOf(letter) + 1;
	}
	return number - 1;
}

/** Writes a square, such as `F5`. */
export const formatSquare = ({row, col}: Square): string => formatColumn(col) + String(row);

export const formatSquares = (squares: readonly Square[]): string =>
	squares.map(formatSquare).join(' ');

export interface ScannedSquares {
	/** The squares at the start of the text. */
	readonly squares: Square[];
	/** The text from the first thing that is no square. Empty if all of it was read. */
	readonly rest: string;
}

/**
 * Reads squares for as long as the text holds them. `F5`, `F 5` and `f5` are the same square, and
 * spaces, commas, semicolons or nothing may stand between squares.
 */
export function scanSquares(text: string, {capitalsOnly = false} = {}): ScannedSquares {
	const gap = /[\s,;]*/y;
	const square = new RegExp(
		/([A-Z]{1,2})\s*(\d{1,6})(?=$|[\s,;]|[A-Z]\s*\d)/,
		capitalsOnly ? 'y' : 'iy',
	);
	const squares: Square[] = [];
	for (;;) {
		gap.exec(text);
		square.lastIndex = gap.lastIndex;
		const match = square.exec(text);
		if (!match) return {squares, rest: text.slice(gap.lastIndex)};
		squares.push({row: Number(match[2]), col: parseColumn(match[1]!)});
		gap.lastIndex = square.lastIndex;
	}
}

/** Reads a list of squares, or gives the first word that is not one. */
export function parseSquares(text: string): Result<Square[], {word: string}> {
	const {squares, rest} = scanSquares(text);
	return rest === '' ? accept(squares) : refuse({word: rest.split(/[\s,;]/, 1)[0]!});
}

/** Reads one square, such as `F5`. Gives `undefined` for any other text. */
export function parseSquare(text: string): Square | undefined {
	const {squares, rest} = scanSquares(text);
	return rest === '' && squares.length === 1 ? squares[0] : undefined;
}
