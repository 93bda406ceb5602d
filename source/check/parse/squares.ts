/** Parses a list of squares. Rows count from 0 if one is 0, and else from 1. So do columns. */
import {ERRORS, explainDamage, ParseError, UNSET} from './errors.ts';
import {MAX_TEXT} from './line-splitter.ts';
import {FEWEST_CELLS} from './row.ts';
import type {
	BoardParser,
	Coordinates,
	ParsedBoard,
	Token,
	TokenContent,
	TokenQueue,
} from './tokens.ts';

/** `a2`, `Qa2`, `a-2` or `"a": 2`. */
const NAME = /[\s,;|"']*(?:[Q♛♕](?=[a-z]))?([a-z]|[A-Z]{1,2})(?:["']: ?|-)?(\d{1,6})(?!\d)/y;
/** `1: 2`, `"Q1" => 2`, `1/2`, `1-2`, `R1C2`, or `1,2` where a space comes between pairs. */
const PAIR =
	/[\s,;|"']*[A-Za-z_]{0,9}(\d{1,7})(?:["']? ?(?:[:/=-]|[-=]>) ?|,(?!\d+,)|(?<=R\d+)C)(\d{1,7})(?![\d/:-])/y;
const ONLY_PUNCTUATION = /^[\s,;|."']*$/; // `".`
const ONE_PAIR = /^[^\p{L}\d]*(\d{1,7})(?!\.\d)[\W_]+(\d{1,7})\W*$/u; // `(1, 2)`
const ONE_NAME = /^\W*([a-z]\d+)\W*$/i; // `: a2`
const ABOUT_A_SQUARE = /\b(?:queen|row|col|column|q)(?![a-z])/i; // `Row`
/** The words, and the queen's number, in `Queen 1 is at row 1, column 2`. */
const SENTENCE_WORD =
	/queen #?\d+(?=\D+\d+\D+\d|\D* [a-z]\d)|(?<![a-z])(?:queen|row|col|column|position|square|cell|plac(?:e|ed|ing)|put|goes|the|is|at|in|on|to|and)(?![a-z])/gi;
const AXIS_NAME = /(?<![a-z])[qrcxy](?![a-z])/gi; // the `x` of `x: 1`
/** `x1 = 2`, `1 -> 2` or `1 2`. */
const BARE_PAIR =
	/^\s*(?:[a-z_]{1,9}(?=\d+ ?=)|(?=\d+ ?[-=]>|\d\d?[\s,]+\d\d?\s*$))(\d+)[\s,=>-]+(\d{1,3})[\s,;]*$/i;
const NUMBER_WITH_PREFIX = /(?:\b[a-z])?-?\d+/gi; // `2`, `-2` or `a2`
const NUMBER_AS_KEY = /\d[:=]/; // the `4:` of `{4: 2}`
const CAPITAL = /[A-Z]/; // `B`
const QUEEN_WORD = /queen/i; // `Queen`
/** The first sizes, each with its number of solutions. A table of them is no list of squares. */
const TOTALS = '1,1,2,0,3,0,4,2';

const parseColumnLetters = (letters: string) =>
	[...letters].reduce((col, letter) => col * 26 + parseInt(letter, 36) - 9, 0);

/** The squares of a text that repeats the pattern. A dash in only some of them is a minus. */
function scan(text: string, pattern: RegExp): Uint32Array | undefined {
	let squares;
	let hasDashes;
	let count = 0;
	let end = (pattern.lastIndex = 0);
	for (let match; (match = pattern.exec(text)); end = pattern.lastIndex) {
		if (match[0].includes('-') !== (hasDashes ??= match[0].includes('-'))) return undefined;
		squares ??= new Uint32Array(text.length);
		squares[count++] = Number(match[pattern === NAME ? 2 : 1]);
		squares[count++] = pattern === NAME ? parseColumnLetters(match[1]!) : Number(match[2]);
	}
	return squares && ONLY_PUNCTUATION.test(text.slice(end)) ? squares.subarray(0, count) : undefined;
}

function parseCoordinates(text: string, isInBrackets: boolean): Coordinates | undefined {
	const names = scan(text, NAME);
	const pairs = scan(text, PAIR);
	if (pairs && pairs.length > 2) return pairs;
	if (names || text.length > 99) return names;
	const mayHaveWords = isInBrackets || ABOUT_A_SQUARE.test(text);
	if (!mayHaveWords) return BARE_PAIR.exec(text)?.slice(1).map(Number);
	const values = text.replace(SENTENCE_WORD, ' ');
	const name = ONE_NAME.exec(values)?.[1];
	if (name) return scan(name, NAME);
	return ONE_PAIR.exec(values.replace(AXIS_NAME, ' '))?.slice(1).map(Number);
}

/** The squares that the text consists of, or would if a value like `-1` or `None` were a number. */
export function findSquares(text: string, isInBrackets: boolean) {
	const repaired = text.length < 9999 ? text.replace(UNSET, '0') : text;
	const unset = repaired === text ? undefined : parseCoordinates(repaired, isInBrackets);
	return {squares: unset ?? parseCoordinates(text, isInBrackets), isUnset: unset !== undefined};
}

/** The smallest board that holds the squares, and has a row for each. */
export function squaresToBoard(squares: Coordinates, line: number): ParsedBoard {
	const findBase = (axis: number) => (squares.some((n, at) => at % 2 === axis && n === 0) ? 0 : 1);
	const top = findBase(0);
	const left = findBase(1);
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
const findTooLarge = (squares: Coordinates) => squares.filter(n => n > squares.length / 2);

/** Whether the pairs on a line are figures, such as sizes and their totals, and no damaged board. */
export const areFigures = ({squares = [], text}: TokenContent): boolean =>
	squares.slice(0, 8).join() === TOTALS ||
	(findTooLarge(squares).length > 2 && !CAPITAL.test(text));

function parseSquaresInOneToken(
	tokens: TokenQueue,
	{content, line}: Token,
): ParsedBoard | undefined {
	const {squares = [], isUnset, label, text} = content;
	const board = squaresToBoard(squares, line);
	const isSparse = board.size > Math.max(squares.length, NUMBER_AS_KEY.test(text) ? 0 : 12);
	if (!isSparse && !isUnset) {
		tokens.take(1);
		return board;
	}
	if (squares.length < 2 * FEWEST_CELLS || areFigures(content)) return undefined;
	if (!isSparse) throw new ParseError(line, explainDamage(label, text));
	const tooLarge = findTooLarge(squares);
	if (tooLarge.length !== 1) return undefined;
	throw new ParseError(line, ERRORS.squareOffBoard(tooLarge[0]!, squares.length / 2));
}

/** Whether a list's first pairs are more likely boards of size 2, or a figure for each size. */
function areOtherPairs(squares: readonly number[], {content, depth}: Token): boolean {
	const most = Math.max(...squares);
	const isBare = depth === 0 && BARE_PAIR.test(content.text);
	return most < 2 || (isBare && (most < 3 || squares[0]! > 1 || squares.join() === TOTALS));
}

/** Each number of a line as `0`, or as `-` or `a` if a dash or a letter comes before it. */
export const summarizeFormat = (text: string): string =>
	(text.match(NUMBER_WITH_PREFIX) ?? [])
		.map(word => (word.includes('-') ? '-' : word >= 'A' ? 'a' : '0'))
		.join('');

/** Refuses a square that is unset, or unlike the one above, as `Queen 4 at row , column 3` is. */
function requireSameFormat({content, line, source}: Token, above: Token, first: Token): void {
	if (content.isUnset) throw new ParseError(line, explainDamage('', source || content.text));
	const own = content.format ?? '';
	const other = above.content.format ?? '';
	// The first square may follow a title, which has numbers of its own.
	if (above === first ? other.endsWith(own) : other === own) return;
	throw new ParseError(line, ERRORS.mixedFormats(source, first.line));
}

/** These squares may share a list, share a line, or have a line each. */
function* parseSquarePerToken(tokens: TokenQueue, first: Token): BoardParser {
	const {content, line, depth} = first;
	const squares: number[] = [];
	// Tokens are held in the queue until they are surely a board.
	let held = 0;
	let lastLine = line;
	let above = first;
	const takeHeld = () => {
		for (let at = 0; at < held; at++) {
			requireSameFormat(tokens.peek(at)!, above, first);
			above = tokens.peek(at)!;
		}
		tokens.take(held);
		held = 0;
	};
	for (let token; (token = tokens.peek(held) ?? (yield* tokens.at(held)));) {
		if (token.content.squares?.length !== 2) break;
		const count = squares.length / 2;
		const row = token.content.squares[0]!;
		const rowsRestart = row === squares[0] && squares.at(-2) === row + count - 1;
		const isApart =
			lastLine === line || token.isAfterEmptyLine || (rowsRestart && !token.content.isUnset);
		const startsAnother = depth < 2 && count > 1 && token.line > lastLine && isApart;
		if (token.depth !== depth || startsAnother) break;
		if (count > MAX_TEXT / 8) throw new ParseError(line, ERRORS.tooLarge);
		squares.push(...token.content.squares);
		held++;
		lastLine = token.line;
		if (count + 1 < FEWEST_CELLS) continue;
		if (held > 1 && areOtherPairs(squares, first)) return undefined;
		takeHeld();
	}
	// Fewer pairs may be lists of size 2, and a few lines about squares are prose.
	const isList = held === 0 || (depth > 0 && held > 1 && Math.max(...squares) + held > 4);
	const isSizeOne = held === 1 && squares[0] === squares[1] && squares[0]! < 2;
	if (!isList && !(isSizeOne && (depth > 1 || QUEEN_WORD.test(content.text)))) return undefined;
	takeHeld();
	return squaresToBoard(squares, line);
}

export function* parseSquareList(tokens: TokenQueue, first: Token): BoardParser {
	const {squares} = first.content;
	if (squares?.length === 2) return yield* parseSquarePerToken(tokens, first);
	return squares && parseSquaresInOneToken(tokens, first);
}
