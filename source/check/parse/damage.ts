/** Recognises text that is no board of queens, but is too much like a board to be skipped. */
import {isLeap, leapBetween} from '../../engine/knight/leaps.ts';
import {MAX_SIZE, squareAt} from '../../engine/square.ts';
import {DIGIT_ABOVE_ONE, FEWEST_CELLS, splitWords} from './row.ts';
import type {Parser, Token, TokenQueue} from './tokens.ts';

/** A cell, a column, a square or an unset value: `Q`, `3`, `a2`, `1/2` or `None`. */
const VALUE = /^(?:-?\d+\.?\d?|[.q♛♕]|[a-h]\d\d?|\d+[-/]\d|none|null|nil|nan|undefined)$/i;
/** `0.01s`, `100%`, `n:10`, `Go....`, or a title that could not be decoded. */
const PROSE_WORD = /^\d+\.\d+|^\d+\p{L}*%?$|:|^\p{L}{2,}\.+$|\uFFFD/u;
const JOINED_NUMBERS = /^\s*\d{1,7}([^\p{L}\d]{1,4})\d{1,7}\1\d{1,7}\1\d/u; // `1-3-0-2`
const THOUSANDS_COMMA = /(?<=\d),(?=\d{3}\b)/g; // the comma of `14,200`
const BRACKET = /[[\]{}()]/g; // `[`
const ONE_SIGN = /^\D$/u; // `Q`

/** Whether a text is mostly values, or repeats one sign everywhere but in one place. */
export function resemblesBoard(written: string): boolean {
	const text = written.slice(0, 9999).replace(THOUSANDS_COMMA, '');
	if (JOINED_NUMBERS.test(text)) return true;
	const words = splitWords(text.replace(BRACKET, ' '));
	const isPacked = words.length === 1 && !PROSE_WORD.test(words[0]!);
	const cells = isPacked ? [...words[0]!] : words;
	const kinds = cells.map(cell => (VALUE.test(cell) ? 'v' : ' ')).join('');
	const isMostlyValues = kinds.replaceAll(' ', '').length * 3 > cells.length * 2;
	if (!isPacked && (kinds.includes('vvvv') || (isMostlyValues && cells.length > 2))) return true;
	if (cells.length < FEWEST_CELLS) return false;
	// This finds `x x Q x` and `□■□□`, but not `== 1 ==`.
	const others = cells.filter(cell => cell !== cells[cells[0] === cells[1] ? 0 : 2]);
	return (isMostlyValues && !DIGIT_ABOVE_ONE.test(text)) || ONE_SIGN.test(others.join(''));
}

/** Whether the next rows hold a knight and its start, or else steps that are each a leap apart. */
export function* isKnightBoard(tokens: TokenQueue): Parser<boolean> {
	const isCell = (word: string) => '.kK'.includes(word) || Number.isInteger(Number(word));
	const isRow = ({content}: Token) => splitWords(content.text).every(isCell);
	const found = yield* tokens.peekWhile(tokens.peek(0)?.content.heading ? 1 : 0, MAX_SIZE, isRow);
	const rows = found.map(({content}) => splitWords(content.text));
	const cells = rows.slice(0, rows[0]?.length).flat();
	if (rows.length < 3 || rows[0]!.length > MAX_SIZE + 1) return false;
	if (cells.includes('k') && cells.includes('K')) return true;

	const steps = cells.map(Number);
	const later = steps.filter(step => step > 1);
	const findStep = (step: number) => squareAt(steps.indexOf(step), rows[0]!.length);
	const isReached = (step: number) =>
		steps.includes(step - 1) && isLeap(leapBetween(findStep(step - 1), findStep(step)));
	const areDifferent = new Set(later).size === later.length;
	return later.length >= FEWEST_CELLS && areDifferent && later.every(isReached);
}
