/** A list of each row's column. One that holds a 0 counts from 0, any other from 1. */
import {findFlaw} from '../../engine/queens/flaws.ts';
import {LONG_LINE} from './line-splitter.ts';
import {ambiguous, ifPairs, offBoard, strayCell, Unreadable} from './errors.ts';
import {boardOfSquares} from './squares.ts';
import type {FoundBoard, Numbers, Piece, Pieces, Waiting} from './tokens.ts';
import {FEWEST_CELLS} from './row.ts';

const WORD = /(?!\.\s*$)[^\s,;|"']+/g;
/** Anything but numbers, or a value that a spreadsheet has left out, as in `2,,1`. */
const NO_LIST = /[^\d\s,;|"'.e+]|\d"? ?[,;] ?[,;][,; "]{0,99}\d/i;

/** The whole numbers that the text consists of, if there are several. */
export function numbersIn(text: string): Numbers | undefined {
	if (NO_LIST.test(text)) return undefined;
	const numbers = text.length > LONG_LINE ? manyNumbersIn(text) : text.match(WORD)?.map(Number);
	return numbers && numbers.length > 1 && numbers.every(Number.isInteger) ? numbers : undefined;
}

/** An array of all the words would take many times the memory of their text. */
function manyNumbersIn(text: string): Numbers {
	const numbers = new Float64Array(Math.ceil(text.length / 2));
	let count = 0;
	for (const [word] of text.matchAll(WORD)) numbers[count++] = Number(word);
	return numbers.subarray(0, count);
}

const baseOf = (columns: Numbers) => (columns.includes(0) ? 0 : 1);

/** The first column that is off the board. */
function strayOf(columns: Numbers): number | undefined {
	const end = columns.length + baseOf(columns);
	return columns.find(column => column >= end);
}

/** The columns become queens in place, as there may be millions. */
export function boardOfColumns(columns: Numbers, line: number): FoundBoard {
	const [size, base, stray] = [columns.length, baseOf(columns), strayOf(columns)];
	if (stray) {
		const isRow = size < 99 && columns.filter(column => column === 0).length > 1;
		const isGrids = isRow && columns.every(column => column < 2 || column >= size);
		throw new Unreadable(line, isGrids ? strayCell(stray) : offBoard(stray, size, base));
	}
	for (let row = 0; row < size; row++) columns[row]! += row * size - base;
	return {line, form: 'columns', size, queens: columns};
}

/** The board that the numbers make as pairs, if every other one counts its rows and all fit it. */
function asPairs(numbers: Numbers, line: number): FoundBoard | undefined {
	const counts = (axis: number) =>
		numbers[axis]! < 2 &&
		numbers.every((number, at) => at % 2 !== axis || number === numbers[axis]! + (at >> 1));
	if (numbers.length % 2 === 1 || !(counts(0) || counts(1))) return undefined;
	const board = boardOfSquares(numbers, line);
	return board.size === numbers.length / 2 ? board : undefined;
}

/** Whether a word would be a list without spaces, like `2413`, but for one value. */
export function isNearlyDigits(text: string, size = 0): boolean {
	const word = /^[\s"']*([^\s.,:]{3,20}?)[\s"',;.]*$/.exec(text)?.[1] ?? '';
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

/** Digits are a list if they all differ, start with 0, or stand among such lists. Others may be a total. */
export function* readDigits(
	pieces: Pieces,
	piece: Piece,
	sizes: readonly number[],
	last?: FoundBoard,
): Waiting<FoundBoard | undefined> {
	const [{digits}, line] = [piece.content, piece.line];
	if (!digits) return undefined;
	const columns = [...digits].map(Number);
	const [size, stray] = [digits.length, strayOf(columns)];
	if (size > 10) throw new Unreadable(line, ambiguous(digits));
	if (digits[0] !== '0' && (stray || (new Set(digits).size < size && !sizes.includes(size)))) {
		const next = (yield* pieces.at(1))?.content;
		const isAmongLists =
			last?.form === 'digits' ? last.size === size || next?.digits : next?.digits?.length === size;
		const sizeBeside = last?.size ?? (next?.numbers ?? next?.rows[0]?.cells)?.length ?? size;
		if (isAmongLists ? stray! > size + 1 : stray || sizeBeside !== size) return undefined;
		if (!isAmongLists) throw new Unreadable(line, ambiguous(digits));
	}
	const board = boardOfColumns(columns, line);
	pieces.take(1);
	return {...board, form: 'digits'};
}

/**
 * Lists of columns such as `0 0 1 1` look like rows of a grid. With their size named, they are lists
 * if other lists stand beside them, unless all but one of the next lines make a grid.
 */
export function* readBinaryList(
	pieces: Pieces,
	{content, line}: Piece,
	sizes: readonly number[],
	last?: FoundBoard,
): Waiting<FoundBoard | undefined> {
	const size = content.rows[0]?.cells.length ?? 0;
	const columns = sizes.includes(size) && numbersIn(content.text);
	if (!columns || strayOf(columns)) return undefined;
	let rows = 0;
	let isAmongLists = last?.form === 'columns' && last.size === size;
	for (let at = 0, end = size, next; at < end && (next = (yield* pieces.at(at))?.content); at++) {
		if (next.otherwise === 'rule' && end < 4 * size) end++;
		else if (next.rows[0]?.isPlain) rows++;
		else isAmongLists ||= next.numbers?.length === size && !strayOf(next.numbers);
	}
	if (!isAmongLists || rows === 0 || rows >= size - 1) return undefined;
	pieces.take(1);
	return boardOfColumns(columns, line);
}

export function readColumns(
	pieces: Pieces,
	{content, line}: Piece,
	sizes: readonly number[],
): FoundBoard | undefined {
	if (!content.numbers) return undefined;
	const pairs = asPairs(content.numbers, line);
	const board = pairs && sizes.includes(pairs.size) ? pairs : boardOfColumns(content.numbers, line);
	pieces.take(1);
	return pairs && pairs !== board && !findFlaw(pairs)
		? {...board, remedy: ifPairs(pairs.size)}
		: board;
}
