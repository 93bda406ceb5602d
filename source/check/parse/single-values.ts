/** A value alone on its line may be a board's number, a board of size 1, or a column of a list. */
import {columnsToBoard} from './columns.ts';
import {ERRORS, ParseError} from './errors.ts';
import {FEWEST_CELLS, MOST_CELLS} from './row.ts';
import type {BoardParser, ParsedBoard, Parser, Token, TokenQueue} from './tokens.ts';

const valueOf = ({content, depth}: Token) => (depth > 1 ? undefined : content.value);

/** Whether a token is just one value. `10` and `11` are more likely rows, and `1302` a list. */
function isSingle(token: Token, largestSize = 0): boolean {
	const value = token.content.label === '' ? valueOf(token) : undefined;
	if (value === undefined) return false;
	return Number(value) <= largestSize || (value.length < 4 && value !== '10' && value !== '11');
}

export const isZeroOrOne = (token: Token): boolean => Number(valueOf(token)) < 2 && isSingle(token);

/** Whether two single numbers stand one under the other, as in a list, and one is above 1. */
export const areStacked = (above: Token | undefined, token: Token): boolean =>
	above !== undefined &&
	!token.isAfterEmptyLine &&
	[above, token].every(one => isSingle(one)) &&
	[above, token].some(one => Number(valueOf(one)) > 1);

const areDifferentUpTo = (numbers: readonly number[], most: number) =>
	new Set(numbers).size === numbers.length && numbers.every(number => number <= most);

/** The size of the list that the numbers start with. Any that are left must fill another list. */
function chooseSize(numbers: readonly number[], sizes: readonly number[]): number | undefined {
	const fits = sizes.filter(size => numbers.length === size || numbers.length >= size + sizes[0]!);
	return fits.findLast(size => areDifferentUpTo(numbers.slice(0, size), size)) ?? fits.at(-1);
}

/** Reads numbers that have a line each as a list of a named size, or else refuses them. */
export function* parseStackedList(
	tokens: TokenQueue,
	first: Token,
	named: readonly number[],
): BoardParser {
	const sizes = named.filter(size => size > 1).sort((a, b) => a - b);
	const largest = sizes.at(-1) ?? 0;
	// The first number may follow a prompt, but after a label it could also be the size or a total.
	const isLabelled = first.content.label !== '';
	const most = isLabelled && largest > 0 ? 2 * MOST_CELLS : 2 * largest + FEWEST_CELLS;
	const isValue = (token: Token) => isSingle(token, largest) || (token === first && isLabelled);
	const numbers = (yield* tokens.peekWhile(0, most, isValue)).map(token => Number(valueOf(token)));
	const fillsLists = (count: number) => sizes.some(size => count % size === 0);
	if (isLabelled && (numbers.length === most ? largest > 0 : fillsLists(numbers.length - 1))) {
		return;
	}

	const isFew = numbers.length < FEWEST_CELLS;
	if (isFew && numbers.every(number => number < 2)) return undefined;
	const hasQueens = numbers.includes(NaN);
	const size = hasQueens ? undefined : chooseSize(numbers, sizes);
	if (size) {
		const board = columnsToBoard(numbers.slice(0, size), first.line);
		tokens.take(size);
		return board;
	}
	// A few numbers are figures, unless they are three of a list of four, and no board follows.
	const next = (yield* tokens.at(numbers.length))?.content;
	const isAboveBoard = next?.otherwise === 'damaged' || next?.squares !== undefined;
	if (isFew && (isAboveBoard || numbers.length < 3 || !areDifferentUpTo(numbers, 4))) return;
	const message = largest ? ERRORS.noWholeList(numbers.length, sizes) : ERRORS.oneNumberPerLine;
	throw new ParseError(first.line, hasQueens ? ERRORS.oneCellPerLine : message);
}

/** A single `0` or `1` is the number of the next board if the next number follows that board. */
export function* isBoardNumber(tokens: TokenQueue, first: Token): Parser<boolean> {
	const reach = 2 * ((yield* tokens.at(1))?.content.rows[0]?.cells.length ?? 16) + 4;
	for (let at = 1, next; at < reach && (next = yield* tokens.at(at)); at++) {
		if (isSingle(next)) return at > 1 && Number(valueOf(next)) === Number(valueOf(first)) + 1;
	}
	return false;
}

/** The solution of size 1 is `0` as a list, and `1` as a grid. */
export function parseSizeOne(tokens: TokenQueue, token: Token): ParsedBoard | undefined {
	const {content, line, depth} = token;
	const value = valueOf(token);
	if (!(value === '0' || value === '1') || !content.rows[0]) return undefined;
	tokens.take(1);
	const advice =
		depth === 0 ? 'if a lone 0 or 1 is no board, name the sizes with --size' : undefined;
	return {line, form: value === '0' ? 'columns' : 'grid', size: 1, queens: [0], advice};
}
