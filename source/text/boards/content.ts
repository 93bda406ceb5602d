/** Works out everything that a piece of text could be, going by that text alone. */
import {numbersIn} from './columns.ts';
import {squaresIn} from './coordinates.ts';
import type {Content} from './pieces.ts';
import {cellsOf, FEWEST_CELLS, isCounting, rankOf, rowsOf, wordsOf} from './row.ts';

export const PROSE: Content = {label: '', text: '', rows: [], otherwise: 'prose'};

const RULE = /^(?![\s|]*$)[\s=~#*_+|:,;<>/\\—–\u2500-\u257F-]*$/;
/** A total, a time or a board's number, such as `92`, `14,200`, `0.01` or `1-`, or just dots. */
const FIGURE =
	/^[\s"]*(?:[1-9]\d{0,2}(?:,\d{3})*|\d*[2-9]\d*|\d+\.\d*[1-9]|[1-9]\d*[-.]|[-*_]{1,3} ?\d+ ?[-*_]{0,3}|\.+)[\s",;]*$/;
/** A cell, a column, a square, or what a language prints for a column that was never set. */
const VALUE = /^(?:-?\d+\.?\d?|[.q♛♕]|[a-h]\d\d?|\d+[-/]\d|none|null|nil|nan|undefined)$/i;
const QUEEN_IN_ROW = /[Qq♛♕]\W|\W[Qq♛♕]/;
const LIST = /^ *(?:[1-9]?\d,? +)+[1-9]?\d *$/;
const DIGITS = /^[\s"']*(\d{4,9999})[\s"',;.]*$/;
/** `0.01s`, `100%`, `n:10`, `Go....` or an undecodable title. */
const WORD_OF_PROSE = /^\d+\.\d+|^\d+\p{L}*%?$|:|^\p{L}{2}\.+$|\uFFFD/u;
/** No label, or one that names a board, where `Nodes:` or `Solutions:` would name a figure. */
const TITLE = /^\W*(?:\p{L}*\W*\d+|solution|board|answer)?\W*$/iu;

/** Prose is passed over, so whatever may be a board with a slip in it must not pass for prose. */
export function resemblesBoard(written: string): boolean {
	const text = written.slice(0, 9999).replace(/(?<=\d),(?=\d{3}\b)/g, '');
	if (/^\s*\d{1,7}([^\p{L}\d]{1,4})\d{1,7}\1\d{1,7}\1\d/u.test(text)) return true;
	const words = wordsOf(text.replace(/[[\]{}()]/g, ' '));
	const isPacked = words.length === 1 && !WORD_OF_PROSE.test(words[0]!);
	const marks = isPacked ? [...words[0]!] : words;
	const kinds = marks.map(mark => (VALUE.test(mark) ? 'v' : ' ')).join('');
	const isMostly = kinds.replaceAll(' ', '').length * 3 > marks.length * 2;
	if (!isPacked && (kinds.includes('vvvv') || (isMostly && marks.length > 2))) return true;
	if (marks.length < FEWEST_CELLS) return false;
	// All one mark but for a single other, as in `x x Q x` or `□■□□`, though not `== 1 ==`.
	const others = marks.filter(mark => mark !== marks[marks[0] === marks[1] ? 0 : 2]);
	return (isMostly && !/[2-9]/.test(text)) || /^\D$/u.test(others.join(''));
}

/** Column numbers or letters, after a corner that may hold anything else. */
function headingOf(cells: readonly string[]): readonly string[] | undefined {
	const heading = Number.isNaN(rankOf(cells[0])) ? cells.slice(1) : cells;
	const counts = (length: number) => isCounting(heading.slice(0, length).map(rankOf));
	return heading.length > 2 && counts(2) && counts(Infinity) ? heading : undefined;
}

export function contentOf(text: string, label = '', isInBrackets = false): Content {
	// The commonest line in a long stream needs few of the questions below.
	const list = label === '' && text.length < 200 && LIST.test(text) ? wordsOf(text) : [];
	if (new Set(list).size > 4) {
		const heading = isInBrackets ? undefined : headingOf(list);
		return {label, text, rows: [], heading, numbers: list.map(Number), otherwise: 'damaged'};
	}
	const cells = cellsOf(text);
	// A few values after a label are a figure, as in `Solutions: 10`.
	const isFew =
		label !== '' &&
		!isInBrackets &&
		wordsOf(text).length < FEWEST_CELLS &&
		!QUEEN_IN_ROW.test(text.trim());
	const isFigure = isFew || (text.length < 40 && FIGURE.test(text));
	const numbers = isFigure || !/[2-9]/.test(text) ? undefined : numbersIn(text);
	const isShort = isFew && (cells.length < FEWEST_CELLS || /\d\d/.test(text));
	const rows = isShort || (numbers && new Set(cells).size > 3) ? [] : rowsOf(cells);
	const isPlain = rows[0]?.isPlain === true;
	const digits = !isPlain && TITLE.test(label.slice(0, 99)) ? DIGITS.exec(text)?.[1] : undefined;
	let squares = squaresIn(text, isInBrackets);
	if (isFew && squares?.length === 2 && !/^queen/i.test(label)) squares = undefined;
	const heading = isInBrackets || /\d/.test(label) ? undefined : headingOf(cells);

	// The keys of a dict count as values.
	const values = () =>
		isInBrackets ? text.slice(0, 9999).replace(/[:=>]+(?= ?-?\w)/g, ' ') : text;
	const isDamaged = !isFigure && (isPlain || numbers || (!squares && resemblesBoard(values())));
	const otherwise = label === '' && RULE.test(text) ? 'rule' : isDamaged ? 'damaged' : 'prose';
	return {label, text, rows, heading, numbers, digits, squares, otherwise};
}
