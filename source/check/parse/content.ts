/** Works out everything that a piece of text could be, going by that text alone. */
import {numbersIn} from './columns.ts';
import {formatOf, squaresIn} from './squares.ts';
import {resemblesBoard} from './damage.ts';
import type {Content} from './tokens.ts';
import {cellsOf, FEWEST_CELLS, isCounting, rankOf, rowsOf, wordsOf} from './row.ts';

export const PROSE: Content = {label: '', text: '', rows: [], otherwise: 'prose'};

const RULE = /^(?![\s|]*$)[\s=~#*_+|:,;<>/\\—–\u2500-\u257F-]*$/;
/** A total, a time or a board's number, such as `92`, `14,200`, `0.01` or `1-`, or just dots. */
const FIGURE =
	/^[\s"]*(?:[1-9]\d{0,2}(?:,\d{3})*|\d*[2-9]\d*|\d+\.\d*[1-9]|[1-9]\d*[-.]|[-*_]{1,3} ?\d+ ?[-*_]{0,3}|\.+)[\s",;]*$/;
const QUEEN_IN_ROW = /[Qq♛♕]\W|\W[Qq♛♕]/;
const LIST = /^ *(?:[1-9]?\d,? +)+[1-9]?\d *$/;
const DIGITS = /^[\s"']*(\d{4,9999})[\s"',;.]*$/;
const ONE_VALUE = /^[\s"]*(0|[1-9]\d{0,3}|[Qq♛♕])[\s",;]*$/;
/** No label, or one that names a board, where `Nodes:` or `Solutions:` would name a figure. */
const TITLE = /^\W*(?:\p{L}*\W*\d+|solution|board|answer)?\W*$/iu;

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
	const {squares: found, isUnset} = squaresIn(text, isInBrackets);
	const squares = isFew && found?.length === 2 && !/^queen/i.test(label) ? undefined : found;
	const format = squares?.length === 2 && !isInBrackets ? formatOf(label + text) : undefined;
	const heading = isInBrackets || /\d/.test(label) ? undefined : headingOf(cells);

	const isDamaged =
		!isFigure && (isPlain || numbers || ((!squares || isUnset) && resemblesBoard(text)));
	const otherwise = label === '' && RULE.test(text) ? 'rule' : isDamaged ? 'damaged' : 'prose';
	const value = ONE_VALUE.exec(text)?.[1];
	return {label, text, rows, heading, numbers, digits, value, squares, isUnset, format, otherwise};
}
