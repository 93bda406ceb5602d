/** Reads text without brackets as the cells of grid rows, or as the numbers of a column list. */

export interface Row {
	readonly width: number;
	/** The columns that hold a queen. */
	readonly queens: readonly number[];
	/** What it writes for an empty square, if it has one. */
	readonly blank: string | undefined;
}

export type Cells =
	| {readonly kind: 'rows'; readonly rows: readonly Row[]}
	| {readonly kind: 'numbers'; readonly numbers: readonly number[]};

const QUEENS = '1Qq♛♕';
const BLANKS = '0.·_*-';

const NOT_A_CELL = new RegExp(`[^${QUEENS}${BLANKS}]`);
const NOT_A_DIGIT = /\D/;

export const wordsOf = (text: string): string[] => text.match(/[^\s,;|│"'`‘’“”\u200B]+/g) ?? [];

/** A value as a program prints it, such as `1.0` or `True`, in plain digits. */
function plainValue(word: string): string {
	if (word.length === 1) return word;
	if (/^(?:true|false)$/i.test(word)) return word.length === 4 ? '1' : '0';
	return /^\d+(?=[.e])(?:\.\d*)?(?:e[+-]\d+)?$/i.test(word) && Number.isSafeInteger(Number(word))
		? String(Number(word))
		: word;
}

/** A lone `0` is the solution of size 1 as a list, where nothing shows it to be a row. */
export const isLoneZero = ({width, blank}: Row): boolean => width === 1 && blank === '0';

function readRow(cells: string): Row | undefined {
	const queens = [];
	let blank: string | undefined;
	for (let col = 0; col < cells.length; col++) {
		const cell = cells.charAt(col);
		if (QUEENS.includes(cell)) queens.push(col);
		else if (cell !== (blank ??= cell)) return undefined;
	}
	return {width: cells.length, queens, blank};
}

function readRows(texts: readonly string[]): Cells | undefined {
	const rows = texts.map(readRow);
	return rows.every(row => row !== undefined) ? {kind: 'rows', rows} : undefined;
}

/** A spreadsheet leaves a cell out as `0,,1` or `,Q,,`. Skipping it would shift the others. */
export function skipsCells(text: string, words: readonly string[]): boolean {
	if (!/^\s*[,;]|[,;]\s*[,;]/.test(text)) return false;
	if (words.length === 1) return words[0]!.length === 1;
	const isEmpty = text.split(/[,;]/).map(field => field.trim() === '');
	return isEmpty.slice(isEmpty.indexOf(false), isEmpty.lastIndexOf(false)).includes(true);
}

/** What the text holds, or `undefined` if it is empty or anything else. */
export function readCells(text: string): Cells | undefined {
	const written = wordsOf(text);
	if (written.length === 0 || skipsCells(text, written)) return undefined;
	// Alone or between quotes, `1.` is a row of two cells. Among other numbers it is a 1.
	const areRowStrings = written.length === 1 || /["']/.test(text);
	const words = areRowStrings ? written : written.map(plainValue);

	const joined = words.join('');
	if (NOT_A_CELL.test(joined)) {
		return NOT_A_DIGIT.test(joined) ? undefined : {kind: 'numbers', numbers: words.map(Number)};
	}
	if (joined.length === words.length) return readRows([joined]);
	// `-1` is how programs mark a row without a queen. It is not two cells.
	if (words.includes('-1')) return undefined;
	return words.every(word => word.length > 1) ? readRows(words) : undefined;
}
