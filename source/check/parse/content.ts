/** Works out everything that a token could be, from its text alone. */
import {parseNumbers} from './columns.ts';
import {resemblesBoard} from './damage.ts';
import {
	DIGIT,
	DIGIT_ABOVE_ONE,
	FEWEST_CELLS,
	isConsecutive,
	makeRows,
	parseLabel,
	splitCells,
	splitWords,
} from './row.ts';
import {findSquares, summarizeFormat} from './squares.ts';
import type {TokenContent} from './tokens.ts';

export const PROSE: TokenContent = {label: '', text: '', rows: [], otherwise: 'prose'};

const DIVIDER = /^(?![\s|]*$)[\s=~#*_+|:,;<>/\\—–\u2500-\u257F-]*$/; // `+---+---+`
/** A figure is a total, a time or a board's number: `92`, `14,200`, `0.01` or `1-`. So is `...`. */
const FIGURE =
	/^[\s"]*(?:[1-9]\d{0,2}(?:,\d{3})*|\d*[2-9]\d*|\d+\.\d*[1-9]|[1-9]\d*[-.]|[-*_]{1,3} ?\d+ ?[-*_]{0,3}|\.+)[\s",;]*$/;
const QUEEN_IN_ROW = /[Qq♛♕]\W|\W[Qq♛♕]/; // `.Q`
const SIMPLE_LIST = /^ *(?:[1-9]?\d,? +)+[1-9]?\d *$/; // `0 2 4 1 3`
const PACKED_LIST = /^[\s"']*(\d{4,9999})[\s"',;.]*$/; // `2413`
const ONE_VALUE = /^[\s"]*(0|[1-9]\d{0,3}|[Qq♛♕])[\s",;]*$/; // `7` or `Q`
const BOARD_LABEL = /^\W*(?:\p{L}*\W*\d+|solution|board|answer)?\W*$/iu; // `Board 2:`, not `Nodes:`
const QUEEN_LABEL = /^queen/i; // `Queen 2:`
const TWO_DIGITS = /\d\d/; // `10`

/** The cells as column numbers or letters, after a corner that may hold anything else. */
function parseHeading(cells: readonly string[]): readonly string[] | undefined {
	const heading = Number.isNaN(parseLabel(cells[0])) ? cells.slice(1) : cells;
	const counts = (length: number) => isConsecutive(heading.slice(0, length).map(parseLabel));
	return heading.length > 2 && counts(2) && counts(Infinity) ? heading : undefined;
}

export function classify(text: string, label = '', isInBrackets = false): TokenContent {
	// A simple list is the commonest line in a long stream, so it skips the tests below.
	const list = label === '' && text.length < 200 && SIMPLE_LIST.test(text) ? splitWords(text) : [];
	if (new Set(list).size > 4) {
		const heading = isInBrackets ? undefined : parseHeading(list);
		return {label, text, rows: [], heading, numbers: list.map(Number), otherwise: 'damaged'};
	}
	const cells = splitCells(text);
	// A few values after a label are a figure, as in `Solutions: 10`.
	const isFew =
		label !== '' &&
		!isInBrackets &&
		splitWords(text).length < FEWEST_CELLS &&
		!QUEEN_IN_ROW.test(text.trim());
	const isFigure = isFew || (text.length < 40 && FIGURE.test(text));
	const numbers = isFigure || !DIGIT_ABOVE_ONE.test(text) ? undefined : parseNumbers(text);
	const isShort = isFew && (cells.length < FEWEST_CELLS || TWO_DIGITS.test(text));
	const rows = isShort || (numbers && new Set(cells).size > 3) ? [] : makeRows(cells);
	const isPlain = rows[0]?.isPlain === true;
	const mayBePacked = !isPlain && BOARD_LABEL.test(label.slice(0, 99));
	const digits = mayBePacked ? PACKED_LIST.exec(text)?.[1] : undefined;
	const {squares: found, isUnset} = findSquares(text, isInBrackets);
	const squares = isFew && found?.length === 2 && !QUEEN_LABEL.test(label) ? undefined : found;
	const format = squares?.length === 2 && !isInBrackets ? summarizeFormat(label + text) : undefined;
	const heading = isInBrackets || DIGIT.test(label) ? undefined : parseHeading(cells);

	const isDamaged =
		!isFigure && (isPlain || numbers || ((!squares || isUnset) && resemblesBoard(text)));
	const otherwise =
		label === '' && DIVIDER.test(text) ? 'divider' : isDamaged ? 'damaged' : 'prose';
	const value = ONE_VALUE.exec(text)?.[1];
	return {label, text, rows, heading, numbers, digits, value, squares, isUnset, format, otherwise};
}
