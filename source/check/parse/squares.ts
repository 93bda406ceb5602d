/** A list of squares, in any order. Rows and columns each count from 0 if they hold a 0, else from 1. */
import {MAX_TEXT} from './line-splitter.ts';
import {damaged, farSquare, TOO_LARGE, uneven, Unreadable, UNSET} from './errors.ts';
import type {Content, FoundBoard, Piece, Pieces, Squares, Waiting} from './tokens.ts';
import {FEWEST_CELLS} from './row.ts';

/** `a2`, `Qa2`, `a-2` and `"a": 2`. */
const NAME = /[\s,;|"']*(?:[Q♛♕](?=[a-z]))?([a-z]|[A-Z]{1,2})(?:["']: ?|-)?(\d{1,6})(?!\d)/y;
/** `1: 2`, `"Q1" => 2`, `1/2`, `1-2`, `R1C2`, and `1,2` where a space comes between pairs. */
const PAIR =
	/[\s,;|"']*[A-Za-z_]{0,9}(\d{1,7})(?:["']? ?(?:[:/=-]|[-=]>) ?|,(?!\d+,)|(?<=R\d+)C)(\d{1,7})(?![\d/:-])/y;
/** Two whole numbers, or one name, among signs. */
const ONE_PAIR = /^[^\p{L}\d]*(\d{1,7})(?!\.\d)[\W_]+(\d{1,7})\W*$/u;
const ONE_NAME = /^\W*([a-z]\d+)\W*$/i;
/** A line is about a square if it has one of these words. */
const SUBJECT = /\b(?:queen|row|col|column|q)(?![a-z])/i;
/** What may be said of one square, as in `Queen 1 is at row 1, column 2`. */
const WORDS =
	/queen #?\d+(?=\D+\d+\D+\d|\D* [a-z]\d)|(?<![a-z])(?:queen|row|col|column|position|square|cell|plac(?:e|ed|ing)|put|goes|the|is|at|in|on|to|and)(?![a-z])/gi;
const AXES = /(?<![a-z])[qrcxy](?![a-z])/gi;
/** `x1 = 2`, `1 -> 2` and `1 2`. */
const BARE_PAIR =
	/^\s*(?:[a-z_]{1,9}(?=\d+ ?=)|(?=\d+ ?[-=]>|\d\d?[\s,]+\d\d?\s*$))(\d+)[\s,=>-]+(\d{1,3})[\s,;]*$/i;
/** The first sizes, and how many solutions each has. */
const TOTALS = '1,1,2,0,3,0,4,2';

const columnOf = (letters: string) =>
	[...letters].reduce((col, letter) => col * 26 + parseInt(letter, 36) - 9, 0);

/** The squares of a text that repeats the pattern. A dash in only some of them is a minus. */
function scan(text: string, pattern: RegExp): Uint32Array | undefined {
	let squares, hasDashes;
	let [count, end] = [0, (pattern.lastIndex = 0)];
	for (let match; (match = pattern.exec(text)); end = pattern.lastIndex) {
		if (match[0].includes('-') !== (hasDashes ??= match[0].includes('-'))) return undefined;
		squares ??= new Uint32Array(text.length);
		squares[count++] = Number(match[pattern === NAME ? 2 : 1]);
		squares[count++] = pattern === NAME ? columnOf(match[1]!) : Number(match[2]);
	}
	return !squares || /[^\s,;|."']/.test(text.slice(end)) ? undefined : squares.subarray(0, count);
}

function parse(text: string, isInBrackets: boolean): Squares | undefined {
	const [names, pairs] = [scan(text, NAME), scan(text, PAIR)];
	if (pairs && pairs.length > 2) return pairs;
	if (names || text.length > 99) return names;
	if (!isInBrackets && !SUBJECT.test(text)) return BARE_PAIR.exec(text)?.slice(1).map(Number);
	const values = text.replace(WORDS, ' ');
	const name = ONE_NAME.exec(values)?.[1];
	return name ? scan(name, NAME) : ONE_PAIR.exec(values.replace(AXES, ' '))?.slice(1).map(Number);
}

/** The squares that the text consists of, or would if a value like `-1` or `None` were a number. */
export function squaresIn(text: string, isInBrackets: boolean) {
	const mended = text.length < 9999 ? text.replace(UNSET, '0') : text;
	const unset = mended === text ? undefined : parse(mended, isInBrackets);
	return {squares: unset ?? parse(text, isInBrackets), isUnset: unset !== undefined};
}

export function boardOfSquares(squares: Squares, line: number): FoundBoard {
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
	return {line, form: 'squares', size, queens: places.subarray(0, count)};
}

/** The numbers that are too large for a board with a row for each square. */
const beyond = (squares: Squares) => squares.filter(number => number > squares.length / 2);

/** Whether pairs on one line are too far from any board to be a damaged one, as sizes and totals are. */
export const areFigures = ({squares = [], text}: Content): boolean =>
	squares.slice(0, 8).join() === TOTALS || (beyond(squares).length > 2 && !/[A-Z]/.test(text));

/** Squares that are all in one piece. */
function readPiece(pieces: Pieces, {content, line}: Piece): FoundBoard | undefined {
	const {squares = [], isUnset, label, text} = content;
	const board = boardOfSquares(squares, line);
	const isSparse = board.size > Math.max(squares.length, /\d[:=]/.test(text) ? 0 : 12);
	if (!isSparse && !isUnset) {
		pieces.take(1);
		return board;
	}
	if (squares.length < 2 * FEWEST_CELLS || areFigures(content)) return undefined;
	const far = beyond(squares);
	if (!isSparse) throw new Unreadable(line, damaged(label, text));
	if (far.length === 1) throw new Unreadable(line, farSquare(far[0]!, squares.length / 2));
	return undefined;
}

/** Whether a list's first pairs are rather boards of size 2, or a figure for each size. */
function areOtherPairs(squares: readonly number[], {content, depth}: Piece): boolean {
	const [most, isBare] = [Math.max(...squares), depth === 0 && BARE_PAIR.test(content.text)];
	return most < 2 || (isBare && (most < 3 || squares[0]! > 1 || squares.join() === TOTALS));
}

/** Each number of a line as `0`, or as `-` or `a` if a dash or a letter comes before it. */
export const formatOf = (text: string): string =>
	(text.match(/(?:\b[a-z])?-?\d+/gi) ?? [])
		.map(word => (word.includes('-') ? '-' : word >= 'A' ? 'a' : '0'))
		.join('');

/** Refuses a square that is unset, or unlike the one above: `Queen 4 at row , column 3` is not in row 4. */
function expectAlike({content, line, source}: Piece, above: Piece, first: Piece): void {
	if (content.isUnset) throw new Unreadable(line, damaged('', source || content.text));
	const [own = '', other = ''] = [content.format, above.content.format];
	// The first may follow a title, which has numbers of its own.
	if (above === first ? other.endsWith(own) : other === own) return;
	throw new Unreadable(line, uneven(source, first.line));
}

/** Squares that are a piece each. They share a list, or share a line, or have a line each. */
function* readPieces(pieces: Pieces, first: Piece): Waiting<FoundBoard | undefined> {
	const {content, line, depth} = first;
	const squares: number[] = [];
	// Pieces are held in the queue until they are surely a board.
	let [held, lastLine, above] = [0, line, first];
	const takeHeld = () => {
		for (let at = 0; at < held; at++) {
			expectAlike(pieces.peek(at)!, above, first);
			above = pieces.peek(at)!;
		}
		pieces.take(held);
		held = 0;
	};
	for (let piece; (piece = pieces.peek(held) ?? (yield* pieces.at(held)));) {
		if (piece.content.squares?.length !== 2) break;
		const [count, row] = [squares.length / 2, piece.content.squares[0]!];
		const isRecounted = row === squares[0] && squares.at(-2) === row + count - 1;
		const isApart =
			lastLine === line || piece.isAfterGap || (isRecounted && !piece.content.isUnset);
		const startsAnother = depth < 2 && count > 1 && piece.line > lastLine && isApart;
		if (piece.depth !== depth || startsAnother) break;
		if (count > MAX_TEXT / 8) throw new Unreadable(line, TOO_LARGE);
		squares.push(...piece.content.squares);
		[held, lastLine] = [held + 1, piece.line];
		if (count + 1 < FEWEST_CELLS) continue;
		if (held > 1 && areOtherPairs(squares, first)) return undefined;
		takeHeld();
	}
	// Fewer pairs may be lists of size 2, and a few lines about squares are prose.
	const isList = held === 0 || (depth > 0 && held > 1 && Math.max(...squares) + held > 4);
	const isSizeOne = held === 1 && squares[0] === squares[1] && squares[0]! < 2;
	if (!isList && !(isSizeOne && (depth > 1 || /queen/i.test(content.text)))) return undefined;
	takeHeld();
	return boardOfSquares(squares, line);
}

export function* readCoordinates(pieces: Pieces, first: Piece): Waiting<FoundBoard | undefined> {
	const {squares} = first.content;
	if (!squares) return undefined;
	return squares.length === 2 ? yield* readPieces(pieces, first) : readPiece(pieces, first);
}
