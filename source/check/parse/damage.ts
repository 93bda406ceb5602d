/** What is no board of queens, but too much like one to pass for prose, whatever stands round it. */
import {isLeap, leapBetween} from '../../engine/knight/leaps.ts';
import {MAX_SIZE, squareAt} from '../../engine/square.ts';
import type {Piece, Pieces, Waiting} from './tokens.ts';
import {FEWEST_CELLS, wordsOf} from './row.ts';

/** A cell, a column, a square, or what a language prints for a column that was never set. */
const VALUE = /^(?:-?\d+\.?\d?|[.q♛♕]|[a-h]\d\d?|\d+[-/]\d|none|null|nil|nan|undefined)$/i;
/** `0.01s`, `100%`, `n:10`, `Go....` or an undecodable title. */
const WORD_OF_PROSE = /^\d+\.\d+|^\d+\p{L}*%?$|:|^\p{L}{2,}\.+$|\uFFFD/u;
/** Four numbers with the same signs between, as in `1-3-0-2`. */
const CHAIN = /^\s*\d{1,7}([^\p{L}\d]{1,4})\d{1,7}\1\d{1,7}\1\d/u;
const THOUSANDS = /(?<=\d),(?=\d{3}\b)/g;

/** Whether a text is mostly values, or is one mark repeated but for a single other. */
export function resemblesBoard(written: string): boolean {
	const text = written.slice(0, 9999).replace(THOUSANDS, '');
	if (CHAIN.test(text)) return true;
	const words = wordsOf(text.replace(/[[\]{}()]/g, ' '));
	const isPacked = words.length === 1 && !WORD_OF_PROSE.test(words[0]!);
	const marks = isPacked ? [...words[0]!] : words;
	const kinds = marks.map(mark => (VALUE.test(mark) ? 'v' : ' ')).join('');
	const isMostly = kinds.replaceAll(' ', '').length * 3 > marks.length * 2;
	if (!isPacked && (kinds.includes('vvvv') || (isMostly && marks.length > 2))) return true;
	if (marks.length < FEWEST_CELLS) return false;
	// `x x Q x` and `□■□□`, though not `== 1 ==`.
	const others = marks.filter(mark => mark !== marks[marks[0] === marks[1] ? 0 : 2]);
	return (isMostly && !/[2-9]/.test(text)) || /^\D$/u.test(others.join(''));
}

const cellsOf = ({content}: Piece) => wordsOf(content.text);
const isKnightsCell = (word: string) => '.kK'.includes(word) || Number.isInteger(Number(word));

/** Whether the next rows hold a knight and its start, or else steps that are each a leap apart. */
export function* isKnightsBoard(pieces: Pieces): Waiting<boolean> {
	const isRow = (piece: Piece) => cellsOf(piece).every(isKnightsCell);
	const start = pieces.peek(0)?.content.heading ? 1 : 0;
	const rows = (yield* pieces.run(start, MAX_SIZE, isRow)).map(cellsOf);
	const cells = rows.slice(0, rows[0]?.length).flat();
	if (rows.length < 3 || rows[0]!.length > MAX_SIZE + 1) return false;
	if (cells.includes('k') && cells.includes('K')) return true;

	const steps = cells.map(Number);
	const later = steps.filter(step => step > 1);
	const squareOf = (step: number) => squareAt(steps.indexOf(step), rows[0]!.length);
	const isReached = (step: number) =>
		steps.includes(step - 1) && isLeap(leapBetween(squareOf(step - 1), squareOf(step)));
	const areDifferent = new Set(later).size === later.length;
	return later.length >= FEWEST_CELLS && areDifferent && later.every(isReached);
}
