/** Cuts the text of one row of a grid into cells, whatever its symbols are. A blank cell is `''`. */

export interface GridRow {
	readonly symbols: readonly string[];
	/** One digit for each cell, which is its index in `symbols`. */
	readonly cells: string;
	/** Whether the row holds only usual signs for a queen, and one usual sign for an empty square. */
	readonly isPlain: boolean;
	/** Whether the row may have two signs for an empty square, a light one and a dark one. */
	readonly isShaded: boolean;
	readonly label: number | undefined;
}

/** The smallest board with several solutions. Fewer values than this are common in prose. */
export const FEWEST_CELLS = 4;
export const MOST_CELLS = 6000;
export const QUEEN_SIGNS = new Set('1Qq♛♕');
const EMPTY_SIGNS = new Set(['', ...'0.·_*-']);

export const DIGIT = /\d/; // `0`
export const DIGIT_ABOVE_ONE = /[2-9]/; // `2`
const SEPARATORS = /[\s,;|"']+/; // `", "`
const ONE_LETTER = /^[a-z]$/i; // `b`
const WHOLE_NUMBER = /^\d+$/; // `12`
const BOOLEAN = /^(?:true|false)$/i; // `True`
const FLOAT = /^\d+[.e]/i; // `1.0` or `1E+00`
const NOT_A_QUEEN = /..|[-\d.·_*]/u; // `ab`, `0` or `.`
const FIELD_SEPARATOR = /[,;]/; // `,`
const ONE_SIGN_IN_SPACES = /^(?=.{4,999}$) *\D *$/; // ` Q  `
const DOUBLED = /(.)\1/; // `00`
const PACKED_LIST = /^\d{4,}$/; // `2413`
const PACKED_ROW = /^(?!-1$)[01Qq♛♕.·_*-]{2,}$/; // `.Q..`
const QUOTE = /["']/; // `"`
const ROW_SEPARATOR = /[\n;|]/; // the `;` of `0 1; 1 0`
const CELL_SIGN = /[\w.]/; // `Q` or `.`

export const splitWords = (text: string): string[] =>
	text.split(SEPARATORS, MOST_CELLS + 2).filter(Boolean);

/** A row's or a column's label as a number, or `NaN`. Letters are negative, apart from numbers. */
export const parseLabel = (label = ''): number =>
	ONE_LETTER.test(label) ? label.charCodeAt(0) - 1000 : Number(WHOLE_NUMBER.exec(label)?.[0]);

export const isConsecutive = (numbers: readonly number[]): boolean =>
	[1, -1].some(step => numbers.every((number, at) => number === numbers[0]! + at * step));

/** Turns a value such as `1.0` or `True` into plain digits. */
function normalizeValue(word: string): string {
	if (word.length === 1) return word;
	if (BOOLEAN.test(word)) return word.length === 'true'.length ? '1' : '0';
	return FLOAT.test(word) && Number.isInteger(Number(word)) ? String(Number(word)) : word;
}

/** What stands between bars, or between commas or tabs that have only queens among them. */
function splitFields(text: string, words: readonly string[]): string[] {
	const hasBars = text.includes('|');
	if (!hasBars && words.some(word => word !== words[0] || NOT_A_QUEEN.test(word))) return [];
	const separator = hasBars ? '|' : FIELD_SEPARATOR.test(text) ? FIELD_SEPARATOR : '\t';
	const fields = text.split(separator, MOST_CELLS);
	if (fields.length < 3) return [];
	const cells = fields.map(field => splitWords(field).join(' '));
	// The outer bars are a frame, unless there is room for a cell beyond both.
	const hasRoom = (at: number) => cells.at(at) || fields.at(at)!.length * 2 >= fields[1]!.length;
	const isFrameAlone = hasBars && fields.length === 3 && ONE_SIGN_IN_SPACES.test(fields[1]!);
	if (isFrameAlone && words.length === 1) return [...fields[1]!].map(cell => cell.trim());
	if (!hasBars || (hasRoom(0) && hasRoom(-1))) return cells;
	return cells.slice(cells[0] ? 0 : 1, cells.at(-1) ? undefined : -1);
}

/** The cells of the text, with any labels beside them. */
export function splitCells(text: string): string[] {
	const words = splitWords(text);
	if (words.length > MOST_CELLS || words.some(word => word.length > MOST_CELLS)) return [];
	const fields = splitFields(text, words);
	if (fields.includes('')) return fields;
	// A packed row, which has no spaces, is one word. It may stand between labels.
	if (words.length === 1 && words[0] !== '-1') return [...words[0]!];
	const [label = '', packed = '', ...after] = words;
	const isPacked = parseLabel(label) < 100 && normalizeValue(packed).length >= FEWEST_CELLS;
	return isPacked && after.length < 2 ? [label, ...packed, ...after] : words.map(normalizeValue);
}

export function makeRow(written: readonly string[], label?: number): GridRow | undefined {
	const symbols = [...new Set(written)];
	if (symbols.length === 0 || symbols.length > 3 || Number.isNaN(label)) return undefined;
	// `-1` is how programs mark a row without a queen.
	if (symbols.some(symbol => symbol.length > 5 || symbol === '-1')) return undefined;
	const [empty = '', ...others] = symbols.filter(symbol => !QUEEN_SIGNS.has(symbol));
	const cells = written.map(cell => symbols.indexOf(cell)).join('');
	const isShaded = symbols.includes('') || !(DOUBLED.test(cells) || DIGIT.test(symbols.join('')));
	return {symbols, cells, isPlain: EMPTY_SIGNS.has(empty) && others.length === 0, isShaded, label};
}

/** The row that the cells make with no label, with one on the left, and with one on each side. */
export function makeRows(cells: readonly string[]): Array<GridRow | undefined> {
	// Beside a smaller grid, labels could be mistaken for cells.
	const label = cells.length < FEWEST_CELLS ? NaN : parseLabel(cells[0]);
	if (Number.isNaN(label)) return [makeRow(cells)];
	const inner = cells.at(-1) === cells[0] && cells.length > FEWEST_CELLS ? cells.slice(1, -1) : [];
	return [makeRow(cells), makeRow(cells.slice(1), label), makeRow(inner, label)];
}

/** The rows of a text that holds several, as `".Q.", "Q..", "..Q"` and `0 1; 1 0` do. */
export function splitRows(text: string): string[] {
	const words = splitWords(text);
	if (words.length < 2 || words.length > MOST_CELLS) return [text];
	const width = normalizeValue(words[0]!).length;
	const isEven = words.every(word => word.length === width);
	const isSquare = isEven && width === words.length && new Set(words.join('')).size <= 2;
	const areLists = isEven && words.every(word => PACKED_LIST.test(word));
	const areStrings = QUOTE.test(text) && words.every(word => PACKED_ROW.test(word));
	// One row may be damaged, which the grid's parser will then report.
	const rows = words.filter(word => word.length === words.length && new Set(word).size === 2);
	const areRows = words.length >= FEWEST_CELLS && rows.length >= words.length - 1;
	if (isSquare || areLists || areStrings || areRows) return words;
	if (!ROW_SEPARATOR.test(text)) return [text];
	const parts = text.split(ROW_SEPARATOR, MOST_CELLS).filter(part => CELL_SIGN.test(part));
	const isRow = (cells: string[]) => cells.length === parts.length && makeRow(cells);
	return parts.length >= FEWEST_CELLS && parts.every(part => isRow(splitCells(part)))
		? parts
		: [text];
}
