/** A list of each row's column. One that holds a 0 counts from 0, any other from 1. */
import {LONG_LINE} from '../lines.ts';
import {ambiguous, offBoard, Unreadable} from '../unreadable.ts';
import type {FoundBoard, Piece, Pieces, Waiting} from './pieces.ts';

const WORD = /(?!\.\s*$)[^\s,;|"']+/g;

/** The whole numbers that the text consists of, if there are several. */
export function numbersIn(text: string): number[] | Float64Array | undefined {
	// A spreadsheet leaves a value out as `2,,1`. Skipping it would shift the others.
	if (/[^\d\s,;|"'.e+]|\d"? ?[,;] ?[,;][,; "]{0,99}\d/i.test(text)) return undefined;
	const numbers = text.length > LONG_LINE ? manyNumbersIn(text) : text.match(WORD)?.map(Number);
	return numbers && numbers.length > 1 && numbers.every(Number.isInteger) ? numbers : undefined;
}

/** An array of all the words would take many times the memory of their text. */
function manyNumbersIn(text: string): Float64Array {
	const numbers = new Float64Array(Math.ceil(text.length / 2));
	let count = 0;
	for (const [word] of text.matchAll(WORD)) numbers[count++] = Number(word);
	return numbers.subarray(0, count);
}

export function* readColumns(
	pieces: Pieces,
	{content, line}: Piece,
	last?: FoundBoard,
): Waiting<FoundBoard | undefined> {
	const {digits = '', numbers: columns = [...digits].map(Number)} = content;
	const [size, base] = [columns.length, columns.includes(0) ? 0 : 1];
	if (size === 0) return undefined;
	const stray = columns.find(column => column - base >= size);

	if (digits.length > 10) throw new Unreadable(line, ambiguous(digits));
	// Digits without spaces are a list if they all differ, or among lists like them. Else they may be a total.
	if (digits && digits[0] !== '0' && (stray || new Set(digits).size < size)) {
		const next = (yield* pieces.at(1))?.content;
		const isAfterList = last?.form === 'digits';
		const isList = isAfterList ? last.size === size || next?.digits : next?.digits?.length === size;
		const beside = last?.size ?? (next?.numbers ?? next?.rows[0]?.cells)?.length ?? size;
		if (isList ? stray! > size + 1 : stray || beside !== size) return undefined;
		if (!isList) throw new Unreadable(line, ambiguous(digits));
	}
	if (stray) throw new Unreadable(line, offBoard(stray, size, base));

	// The columns become queens in place, as there may be millions.
	for (let row = 0; row < size; row++) columns[row]! += row * size - base;
	pieces.take(1);
	return {line, size, queens: columns, ...(digits && {form: 'digits'})};
}
