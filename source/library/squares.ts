import * as notation from '../engine/notation.ts';
import {MAX_CONSTRUCTED_SIZE} from '../engine/queens/construct.ts';
import type {Square} from '../engine/square.ts';
import {checkSquare, checkString, mustBe} from './arguments.ts';

/**
 * Reads a square: `F5`, `F 5` and `f5` all give `{row: 5, col: 5}`. Columns go from A to ZZ.
 *
 * @throws {RangeError} If the text is not one square, with a column from A to ZZ.
 */
export function parseSquare(text: string): Square {
	const square = notation.parseSquare(checkString('text', text));
	if (square) return square;
	throw new RangeError(mustBe('text', 'a column letter and a row number, like C3', text));
}

/** Writes a square: `{row: 5, col: 5}` gives `F5`. After Z, columns go on AA, AB, … */
export function formatSquare(square: Square): string {
	return notation.formatSquare(checkSquare('square', square, MAX_CONSTRUCTED_SIZE));
}
