/** A list of squares, in any order. Rows and columns each count from 0 if they hold a 0, else from 1. */
import {MAX_TEXT} from '../lines.ts';
import {TOO_LARGE, Unreadable} from '../unreadable.ts';
import type {FoundBoard, Piece, Pieces, Waiting} from './pieces.ts';
import {FEWEST_CELLS} from './row.ts';

/** `a2`, `Qa2`, `a-2` and `"a": 2`. */
const NAME = /[\s,;|"']*(?:[Q♛♕](?=[a-z]))?([a-z]|[A-Z]{1,2})(?:["']: ?|-)?(\d{1,6})(?!\d)/y;
/** `1: 2`, `"Q1" => 2`, `1/2`, `1-2`, `R1C2`, and `1,2` where a space comes between pairs. */
const PAIR =
	/[\s,;|"']*[A-Za-z_]{0,9}(\d{1,7})(?:["']? ?(?:[:/=-]|[-=]>) ?|,(?!\d+,)|(?<=R\d+)C)(\d{1,7})(?![\d/:-])/y;
const ONE_PAIR = /^[^\p{L}\d-]*(\d{1,7})(?!\.\d|.? -\d)[\W_]+(\d{1,7})\W*$/u;
/** What may be said of one square, as in `Queen 1 is at row 1, column 2`. */
const WORDS =
	/queen #?\d+(?=\D+\d+\D+\d|\D* [a-z]\d)|(?<![a-z])(?:queen|row|col|column|position|square|cell|plac(?:e|ed|ing)|put|goes|the|is|at|in|on|to|and)(?![a-z])/gi;
const AXES = /(?<![a-z])[qrcxy](?![a-z])/gi;
/** `x1 = 2`, `1 -> 2` and `1 2`. */
const BARE_PAIR =
	/^\s*(?:[a-z_]{1,9}(?=\d+ ?=)|(?=\d+ ?[-=]>|\d\d?[\s,]+\d\d?\s*$))(\d+)[\s,=>-]+(\d{1,3})[\s,;]*$/i;
/** The first sizes, and how many solutions each has. */
const TOTALS = '1,1,2,0,3,0,4,2';
/** A step backwards, which a total such as `Backtrack count: 4` is not. */
const TAKEN_BACK =
	/^(?!.*[:=] *\d+\s*$)\W*(?:queen \d* ?)?(?:remov|undo|trying|backtrack(?!s)|dead end|cannot|(?:not |un)safe)/i;

const columnOf = (letters: string) =>
	[...letters].reduce((col, letter) => col * 26 + parseInt(letter, 36) - 9, 0);

function scan(text: string, pattern: RegExp): Uint32Array | undefined {
	let squares;
	let [count, end] = [0, (pattern.lastIndex = 0)];
	for (let match; (match = pattern.exec(text)); end = pattern.lastIndex) {
		squares ??= new Uint32Array(text.length);
		squares[count++] = Number(match[pattern === NAME ? 2 : 1]);
		squares[count++] = pattern === NAME ? columnOf(match[1]!) : Number(match[2]);
	}
	return /[^\s,;|."']/.test(text.slice(end)) ? undefined : squares?.subarray(0, count);
}

/** The row and the column of each square in turn, if the text consists of squares. */
export function squaresIn(text: string, isInBrackets: boolean): number[] | Uint32Array | undefined {
	const [names, pairs] = [scan(text, NAME), scan(text, PAIR)];
	if (pairs && pairs.length > 2) return pairs;
	if (names || text.length > 99) return names;
	if (!isInBrackets && !/\b(?:queen|row|col|column|q)(?![a-z])/i.test(text)) {
		return BARE_PAIR.exec(text)?.slice(1).map(Number);
	}
	const values = text.replace(WORDS, ' ');
	const name = /^\W*([a-z]\d+)\W*$/i.exec(values)?.[1];
	return name ? scan(name, NAME) : ONE_PAIR.exec(values.replace(AXES, ' '))?.slice(1).map(Number);
}

export const isPlacing = ({content}: Piece): boolean =>
	content.squares?.length === 2 && /plac|put/i.test(content.label + content.text);

/** Whether the queens placed next are the steps of a search, which takes one back or tries a row again. */
export function* isTrace(pieces: Pieces): Waiting<boolean> {
	const count = yield* pieces.run(0, 99, isPlacing);
	const next = yield* pieces.at(count);
	if (next?.isAfterGap === false && TAKEN_BACK.test(next.content.label + next.content.text)) {
		return true;
	}
	const steps = Array.from({length: count}, (_, at) => [...pieces.peek(at)!.content.squares!]);
	const goesBack = (axis: number) =>
		steps.some(
			(step, at) => step[axis]! <= (steps[at - 1]?.[axis] ?? 0) && step[axis] !== steps[0]![axis],
		);
	return count > Math.max(...steps.flat()) + 2 && goesBack(0) && goesBack(1);
}

function boardOf(squares: number[] | Uint32Array, line: number): FoundBoard {
	const baseOf = (axis: number) => (squares.some((n, at) => at % 2 === axis && n === 0) ? 0 : 1);
	const [top, left] = [baseOf(0), baseOf(1)];
	let size = squares.length / 2;
	squares.forEach((number, at) => (size = Math.max(size, number + 1 - (at % 2 ? left : top))));
	const places = new Float64Array(squares.length / 2);
	places.forEach(
		(_, at) => (places[at] = (squares[2 * at]! - top) * size + squares[2 * at + 1]! - left),
	);
	// A square that is named twice holds one queen.
	let count = 0;
	for (const place of places.sort()) if (place !== places[count - 1]) places[count++] = place;
	return {line, size, queens: places.subarray(0, count)};
}

/** Whether a list's first pairs are rather boards of size 2, or a figure for each size. */
function areOtherPairs(squares: readonly number[], {content, depth}: Piece): boolean {
	const [most, isBare] = [Math.max(...squares), depth === 0 && BARE_PAIR.test(content.text)];
	return most < 2 || (isBare && (most < 3 || squares[0]! > 1 || squares.join() === TOTALS));
}

export function* readCoordinates(pieces: Pieces, first: Piece): Waiting<FoundBoard | undefined> {
	const {content, line, depth} = first;
	if (!content.squares) return undefined;
	if (content.squares.length > 2) {
		const board = boardOf(content.squares, line);
		// Numbers far beyond the count of squares are something else, such as each size's total.
		if (board.size > Math.max(content.squares.length, /\d[:=]/.test(content.text) ? 0 : 12)) return;
		pieces.take(1);
		return board;
	}

	// Squares that are a piece each share a list, or share a line, or have a line each.
	const squares: number[] = [];
	let [held, lastLine] = [0, line];
	for (let piece; (piece = yield* pieces.at(held)) && piece.content.squares?.length === 2;) {
		const [count, row] = [squares.length / 2, piece.content.squares[0]!];
		const isRecounted = row === squares[0] && squares.at(-2) === row + count - 1;
		const isApart = lastLine === line || piece.isAfterGap || isRecounted;
		if (piece.depth !== depth || (depth < 2 && count > 1 && piece.line > lastLine && isApart)) {
			break;
		}
		if (count > MAX_TEXT / 8) throw new Unreadable(line, TOO_LARGE);
		squares.push(...piece.content.squares);
		[held, lastLine] = [held + 1, piece.line];
		if (count + 1 < FEWEST_CELLS) continue;
		if (held > 1 && areOtherPairs(squares, first)) return undefined;
		pieces.take(held);
		held = 0;
	}
	// Fewer pairs may be lists of size 2, and a few lines about squares are prose.
	const isList = held === 0 || (depth > 0 && held > 1 && Math.max(...squares) + held > 4);
	const isSizeOne = held === 1 && squares[0] === squares[1] && squares[0]! < 2;
	if (!isList && !(isSizeOne && (depth > 1 || /queen/i.test(content.text)))) return undefined;
	pieces.take(held);
	return {...boardOf(squares, line), ...(isPlacing(first) && {form: 'placed'})};
}
