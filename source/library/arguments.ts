/**
 * Checks for the library's arguments. Each gives back a checked value, or throws an error that
 * says what is allowed: a `TypeError` for the wrong kind of value, a `RangeError` for a wrong value
 * of the right kind. `name` is what the documentation calls the argument.
 */
import {formatSquare} from '../engine/notation.ts';
import {includesSquare, type Square} from '../engine/square.ts';
import {formatNumber, oneOf, plural, quote} from '../text/words.ts';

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

const isRecord = (value: unknown): value is Record<string, unknown> =>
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

/** A copy of a list of different squares of the board. */
export function checkSquares(name: string, value: unknown, size: number): Square[] {
	const squares: Square[] = [];
	for (const [index, item] of checkArray(name, value, 'squares').entries()) {
		const square = checkSquare(`${name}[${index}]`, item, size);
		if (includesSquare(squares, square)) {
			throw new RangeError(
				`${name} must hold each square once, not ${formatSquare(square)} twice.`,
			);
		}
		squares.push(square);
	}
	return squares;
}

/** An object with no other keys than these, so that a mistyped option is never ignored. */
export function checkOptions(value: unknown, keys: readonly string[]): void {
	if (!isRecord(value)) throw new TypeError(mustBe('options', 'an object', value));
	const stray = Object.keys(value).find(key => !keys.includes(key));
	if (stray !== undefined) throw new TypeError(mustBe('An option', oneOf(keys), stray));
}

/** The option `signal`, which may be left out. */
export function checkSignal(value: unknown): AbortSignal | undefined {
	if (value === undefined || value instanceof AbortSignal) return value;
	throw new TypeError(mustBe('signal', 'an AbortSignal', value));
}
