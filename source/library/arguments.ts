/**
 * Checks for the library's arguments. Each gives back a checked value, or throws an error that
 * says what is allowed: a `TypeError` for the wrong kind of value, a `RangeError` for a wrong value
 * of the right kind. `name` is what the documentation calls the argument.
 */
import {countOpenSquares, createBoard, whyClosed, type Board} from '../engine/board.ts';
import {formatSquare, parseSquares} from '../engine/notation.ts';
import {includesSquare, isOnBoard, type Square} from '../engine/square.ts';
import {
	explainClosed,
	explainNoSquare,
	explainOffBoard,
	NO_OPEN_SQUARE,
} from '../describe/reasons.ts';
import {formatNumber, joinWithOr, plural, quote} from '../describe/words.ts';

function describe(value: unknown): string {
	if (typeof value === 'string') return quote(value);
	if (typeof value === 'bigint') return `${value}n`;
	if (typeof value === 'function') return 'a function';
	if (Array.isArray(value)) return `an array of ${plural(value.length, 'item')}`;
	return typeof value === 'object' && value !== null ? 'an object' : String(value);
}

/** The message of every bad argument: `size must be a whole number from 1 to 26, not "8".` */
export const mustBe = (name: string, allowed: string, value: unknown): string =>
	`${name} must be ${allowed}, not ${describe(value)}.`;

export const isRecord = (value: unknown): value is Record<string, unknown> =>
	typeof value === 'object' && value !== null && !Array.isArray(value);

/** A number that `isAllowed` accepts. `allowed` says the same in words. */
export function checkNumber(
	name: string,
	value: unknown,
	allowed: string,
	isAllowed: (value: number) => boolean,
): number {
	if (typeof value !== 'number') throw new TypeError(mustBe(name, allowed, value));
	if (!isAllowed(value)) throw new RangeError(mustBe(name, allowed, value));
	return value;
}

export function checkWholeNumber(name: string, value: unknown, min: number, max?: number): number {
	const range = max === undefined ? 'up' : `to ${formatNumber(max)}`;
	const isAllowed = (number: number) =>
		Number.isSafeInteger(number) && number >= min && number <= (max ?? Infinity);
	// Adding 0 turns -0 into 0.
	return checkNumber(name, value, `a whole number from ${min} ${range}`, isAllowed) + 0;
}

export function checkBoolean(name: string, value: unknown): boolean {
	if (typeof value === 'boolean') return value;
	throw new TypeError(mustBe(name, 'true or false', value));
}

export function checkString(name: string, value: unknown): string {
	if (typeof value === 'string') return value;
	throw new TypeError(mustBe(name, 'a string', value));
}

/** An array, of exactly `length` items if that is given. `items` says what they should be. */
export function checkArray(
	name: string,
	value: unknown,
	items: string,
	length?: number,
): readonly unknown[] {
	const allowed = `an array of ${length === undefined ? '' : `${formatNumber(length)} `}${items}`;
	if (!Array.isArray(value)) throw new TypeError(mustBe(name, allowed, value));
	if (value.length !== (length ?? value.length)) throw new RangeError(mustBe(name, allowed, value));
	// Unlike `map` and `every`, a copy does not skip the holes of a sparse array.
	return Array.from<unknown>(value);
}

/** A copy of a square of the board. */
export function checkSquare(name: string, value: unknown, size: number): Square {
	if (!isRecord(value)) throw new TypeError(mustBe(name, 'a square like {row: 0, col: 1}', value));
	return {
		row: checkWholeNumber(`${name}.row`, value.row, 0, size - 1),
		col: checkWholeNumber(`${name}.col`, value.col, 0, size - 1),
	};
}

/** The squares that some text names, on the board or not. */
function checkNames(name: string, text: string): Square[] {
	const squares = parseSquares(text);
	if (squares.ok) return squares.value;
	throw new RangeError(`In ${name}, ${explainNoSquare(squares.reason.word)}.`);
}

/** Different squares of the board, given as `'B0 D1'` or as an array of names and squares. */
export function checkSquares(name: string, value: unknown, size: number): Square[] {
	const items =
		typeof value === 'string'
			? [value]
			: checkArray(name, value, 'squares, or a string like "B0 D1"');
	const squares = items.flatMap((item, index) =>
		typeof item === 'string'
			? checkNames(name, item)
			: checkSquare(`${name}[${index}]`, item, size),
	);
	for (const [index, square] of squares.entries()) {
		if (!isOnBoard(square, size)) {
			throw new RangeError(`In ${name}, ${explainOffBoard(square, size)}.`);
		}
		if (includesSquare(squares.slice(0, index), square)) {
			throw new RangeError(
				`${name} must hold each square once, not ${formatSquare(square)} twice.`,
			);
		}
	}
	return squares;
}

/** A board of this size, with the option `holes`. */
export function checkBoard(size: number, holes: unknown = []): Board {
	const board = createBoard(size, checkSquares('holes', holes, size));
	if (countOpenSquares(board) === 0) throw new RangeError(`In holes, ${NO_OPEN_SQUARE}.`);
	return board;
}

/** Like `checkSquares`, for squares that pieces stand on. */
export function checkOpenSquares(name: string, value: unknown, board: Board): Square[] {
	const squares = checkSquares(name, value, board.size);
	const [closed] = squares.flatMap(square => whyClosed(board, square) ?? []);
	if (closed) throw new RangeError(`In ${name}, ${explainClosed(closed)}.`);
	return squares;
}

/** An object with no other keys than these, so that a mistyped option is never ignored. */
export function checkOptions(value: unknown, keys: readonly string[]): void {
	if (!isRecord(value)) throw new TypeError(mustBe('options', 'an object', value));
	const stray = Object.keys(value).find(key => !keys.includes(key));
	if (stray !== undefined) throw new TypeError(mustBe('An option', joinWithOr(keys), stray));
}

/** The option `signal`, which may be left out. */
export function checkSignal(value: unknown): AbortSignal | undefined {
	if (value === undefined || value instanceof AbortSignal) return value;
	throw new TypeError(mustBe('signal', 'an AbortSignal', value));
}
