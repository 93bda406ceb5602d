/** Parses a list of each row's column. A list that holds a 0 counts from 0, and any other from 1. */
import {findFlaw} from '../../engine/queens/flaws.ts';
import {ERRORS, ParseError} from './errors.ts';
import {LONG_LINE} from './line-splitter.ts';
import {FEWEST_CELLS} from './row.ts';
import {squaresToBoard} from './squares.ts';
import type {BoardParser, NumberList, ParsedBoard, Token, TokenQueue} from './tokens.ts';

const WORD = /(?!\.\s*$)[^\s,;|"']+/g; // `12`, but not a full stop at the end
const NOT_A_LIST = /[^\d\s,;|"'.e+]|\d"? ?[,;] ?[,;][,; "]{0,99}\d/i; // `x`, or the gap in `2,,1`
const ONE_WORD = /^[\s"']*([^\s.,:]{3,20}?)[\s"',;.]*$/; // `"24x3",`

/** The whole numbers that the text consists of, if there are several. */
export function parseNumbers(text: string): NumberList | undefined {
	if (NOT_A_LIST.test(text)) return undefined;
	const numbers = text.length > LONG_LINE ? parseManyNumbers(text) : text.match(WORD)?.map(Number);
	return numbers && numbers.length > 1 && numbers.every(Number.isInteger) ? numbers : undefined;
}

/** An array of all the words would take many times the memory of their text. */
function parseManyNumbers(text: string): NumberList {
	const numbers = new Float64Array(Math.ceil(text.length / 2));
	let count = 0;
	for (const [word] of text.matchAll(WORD)) numbers[count++] = Number(word);
	return numbers.subarray(0, count);
}

const findBase = (columns: NumberList) => (columns.includes(0) ? 0 : 1);

function findOffBoard(columns: NumberList): number | undefined {
	const end = columns.length + findBase(columns);
	return columns.find(column => column >= end);
}

/** Overwrites the columns with the queens' places, as there may be millions. */
export function columnsToBoard(columns: NumberList, line: number): ParsedBoard {
	const size = columns.length;
	const base = findBase(columns);
	const stray = findOffBoard(columns);
	if (stray) {
		const hasZeros = size < 99 && columns.filter(column => column === 0).length > 1;
		const isGridRow = hasZeros && columns.every(column => column < 2 || column >= size);
		const message = isGridRow ? ERRORS.strayCell(stray) : ERRORS.columnOffBoard(stray, size, base);
		throw new ParseError(line, message);
	}
	for (let row = 0; row < size; row++) columns[row]! += row * size - base;
	return {line, form: 'columns', size, queens: columns};
}

/** The board that the numbers make as pairs, if every other one counts its rows and all fit it. */
function pairsToBoard(numbers: NumberList, line: number): ParsedBoard | undefined {
	const counts = (axis: number) =>
		numbers[axis]! < 2 &&
		numbers.every((number, at) => at % 2 !== axis || number === numbers[axis]! + (at >> 1));
	if (numbers.length % 2 === 1 || !(counts(0) || counts(1))) return undefined;
	const board = squaresToBoard(numbers, line);
	return board.size === numbers.length / 2 ? board : undefined;
}

/** Whether a word would be a list without spaces, like `2413`, if one value were corrected. */
export function isNearlyDigits(text: string, size = 0): boolean {
	const word = ONE_WORD.exec(text)?.[1] ?? '';
	// Beside larger boards, three digits are a total or a board's number.
	const fewest = size > FEWEST_CELLS ? FEWEST_CELLS : FEWEST_CELLS - 1;
	for (let start = 0; start <= word.length; start++) {
		for (let end = start; word.length - (end - start) >= fewest && end <= word.length; end++) {
			const rest = [...word.slice(0, start), ...word.slice(end)].map(Number);
			if (new Set(rest).size === rest.length && rest.every(n => n <= rest.length + 1)) return true;
		}
	}
	return false;
}

/**
 * Digits without spaces are a list if they all differ, start with 0, have a named size, or stand
 * among such lists. Other digits may be a total.
 */
export function* parseDigits(
	tokens: TokenQueue,
	{content: {digits}, line}: Token,
	sizes: readonly number[],
	last?: ParsedBoard,
): BoardParser {
	if (!digits) return undefined;
	const columns = [...digits].map(Number);
	const size = digits.length;
	const stray = findOffBoard(columns);
	if (size > 10) throw new ParseError(line, ERRORS.ambiguousDigits(digits));
	if (digits[0] !== '0' && (stray || (new Set(digits).size < size && !sizes.includes(size)))) {
		const next = (yield* tokens.at(1))?.content;
		const isAmongLists =
			last?.form === 'digits' ? last.size === size || next?.digits : next?.digits?.length === size;
		const sizeBeside = last?.size ?? (next?.numbers ?? next?.rows[0]?.cells)?.length ?? size;
		if (isAmongLists ? stray! > size + 1 : stray || sizeBeside !== size) return undefined;
		if (!isAmongLists) throw new ParseError(line, ERRORS.ambiguousDigits(digits));
	}
	const board = columnsToBoard(columns, line);
	tokens.take(1);
	return {...board, form: 'digits'};
}

/**
 * Lists such as `0 0 1 1` look like rows of a grid. If their size is named, they are lists when
 * other lists stand beside them, unless all but one of the next lines make a grid.
 */
export function* parseRowLikeList(
	tokens: TokenQueue,
	{content, line}: Token,
	sizes: readonly number[],
	last?: ParsedBoard,
): BoardParser {
	const size = content.rows[0]?.cells.length ?? 0;
	const columns = sizes.includes(size) && parseNumbers(content.text);
	if (!columns || findOffBoard(columns)) return undefined;
	let rows = 0;
	let isAmongLists = last?.form === 'columns' && last.size === size;
	for (let at = 0, end = size, next; at < end && (next = (yield* tokens.at(at))?.content); at++) {
		if (next.otherwise === 'divider' && end < 4 * size) end++;
		else if (next.rows[0]?.isPlain) rows++;
		else isAmongLists ||= next.numbers?.length === size && !findOffBoard(next.numbers);
	}
	if (!isAmongLists || rows === 0 || rows >= size - 1) return undefined;
	tokens.take(1);
	return columnsToBoard(columns, line);
}

export function parseColumns(
	tokens: TokenQueue,
	{content, line}: Token,
	sizes: readonly number[],
): ParsedBoard | undefined {
	if (!content.numbers) return undefined;
	const pairs = pairsToBoard(content.numbers, line);
	const board = pairs && sizes.includes(pairs.size) ? pairs : columnsToBoard(content.numbers, line);
	tokens.take(1);
	if (!pairs || pairs === board || findFlaw(pairs)) return board;
	return {...board, advice: `if these are row and column pairs, add --size ${pairs.size}`};
}
