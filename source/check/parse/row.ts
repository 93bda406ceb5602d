/** Cuts the text of one row into cells, whatever its symbols are. A blank cell is `''`. */

export interface Row {
	readonly symbols: readonly string[];
	/** Each cell as a digit: its place in `symbols`. */
	readonly cells: string;
	/** Whether it holds only known queens and one known sign for an empty square. */
	readonly isPlain: boolean;
	/** Whether it may have two signs for an empty square, a light and a dark. */
	readonly isShaded: boolean;
	readonly label: number | undefined;
}

/** The smallest board with a choice of solutions. Fewer values than this are common in prose. */
export const FEWEST_CELLS = 4;
export const MOST_CELLS = 6000;
export const QUEENS = new Set('1Qq♛♕');
const BLANKS = new Set(['', ...'0.·_*-']);

export const wordsOf = (text: string): string[] =>
	text.split(/[\s,;|"']+/, MOST_CELLS + 2).filter(Boolean);

/** Where a number or a letter comes in counting, or `NaN`. No letter follows on from a number. */
export const rankOf = (label = ''): number =>
	/^[a-z]$/i.test(label) ? label.charCodeAt(0) - 1000 : Number(/^\d+$/.exec(label)?.[0]);

export const isCounting = (ranks: readonly number[]): boolean =>
	[1, -1].some(step => ranks.every((rank, at) => rank === ranks[0]! + at * step));

/** A value as a program prints it, such as `1.0` or `True`, in plain digits. */
function plainValue(word: string): string {
	if (word.length === 1) return word;
	if (/^(?:true|false)$/i.test(word)) return word.length === 4 ? '1' : '0';
	return /^\d+[.e]/i.test(word) && Number.isInteger(Number(word)) ? String(Number(word)) : word;
}

/** What stands between bars, or between commas or tabs that have only queens among them. */
function fieldsOf(text: string, words: readonly string[]): string[] {
	const hasBars = text.includes('|');
	if (!hasBars && words.some(word => word !== words[0] || /..|[-\d.·_*]/u.test(word))) return [];
	const fields = text.split(hasBars ? '|' : /[,;]/.test(text) ? /[,;]/ : '\t', MOST_CELLS);
	if (fields.length < 3) return [];
	const cells = fields.map(field => wordsOf(field).join(' '));
	// The outer bars are a frame, unless there is room for a cell beyond both.
	const hasRoom = (at: number) => cells.at(at) || fields.at(at)!.length * 2 >= fields[1]!.length;
	const isFrameAlone = hasBars && fields.length === 3 && /^(?=.{4,999}$) *\D *$/.test(fields[1]!);
	if (isFrameAlone && words.length === 1) return [...fields[1]!].map(cell => cell.trim());
	if (!hasBars || (hasRoom(0) && hasRoom(-1))) return cells;
	return cells.slice(cells[0] ? 0 : 1, cells.at(-1) ? undefined : -1);
}

/** The cells of the text, with any labels beside them. */
export function cellsOf(text: string): string[] {
	const words = wordsOf(text);
	if (words.length > MOST_CELLS || words.some(word => word.length > MOST_CELLS)) return [];
	const fields = fieldsOf(text, words);
	if (fields.includes('')) return fields;
	// A row without spaces is one word, perhaps between labels.
	if (words.length === 1 && words[0] !== '-1') return [...words[0]!];
	const [label = '', packed = '', ...after] = words;
	const isPacked = rankOf(label) < 100 && plainValue(packed).length >= FEWEST_CELLS;
	return isPacked && after.length < 2 ? [label, ...packed, ...after] : words.map(plainValue);
}

export function rowOf(written: readonly string[], label?: number): Row | undefined {
	const symbols = [...new Set(written)];
	if (symbols.length === 0 || symbols.length > 3 || Number.isNaN(label)) return undefined;
	// `-1` is how programs mark a row without a queen.
	if (symbols.some(symbol => symbol.length > 5 || symbol === '-1')) return undefined;
	const [blank = '', ...others] = symbols.filter(symbol => !QUEENS.has(symbol));
	const cells = written.map(cell => symbols.indexOf(cell)).join('');
	const isShaded = symbols.includes('') || !(/(.)\1/.test(cells) || /\d/.test(symbols.join('')));
	return {symbols, cells, isPlain: BLANKS.has(blank) && others.length === 0, isShaded, label};
}

/** The row that the cells make with no label, with one on the left, and with one on each side. */
export function rowsOf(cells: readonly string[]): Array<Row | undefined> {
	// Beside a smaller grid, labels could be cells.
	const label = cells.length < FEWEST_CELLS ? NaN : rankOf(cells[0]);
	if (Number.isNaN(label)) return [rowOf(cells)];
	const inner = cells.at(-1) === cells[0] && cells.length > FEWEST_CELLS ? cells.slice(1, -1) : [];
	return [rowOf(cells), rowOf(cells.slice(1), label), rowOf(inner, label)];
}

/** The rows of a text that holds several, as `".Q.", "Q..", "..Q"` and `0 1; 1 0` do. */
export function splitRows(text: string): string[] {
	const words = wordsOf(text);
	if (words.length < 2 || words.length > MOST_CELLS) return [text];
	const width = plainValue(words[0]!).length;
	const isEven = words.every(word => word.length === width);
	const isSquare = isEven && width === words.length && new Set(words.join('')).size <= 2;
	const areDigits = isEven && words.every(word => /^\d{4,}$/.test(word));
	const areStrings =
		/["']/.test(text) && words.every(word => /^(?!-1$)[01Qq♛♕.·_*-]{2,}$/.test(word));
	// One row may be damaged, which the grid's reader will then say.
	const rows = words.filter(word => word.length === words.length && new Set(word).size === 2);
	const areRows = words.length >= FEWEST_CELLS && rows.length >= words.length - 1;
	if (isSquare || areDigits || areStrings || areRows) return words;
	if (!/[\n;|]/.test(text)) return [text];
	const parts = text.split(/[\n;|]/, MOST_CELLS).filter(part => /[\w.]/.test(part));
	const isRow = (part: string) => cellsOf(part).length === parts.length && rowOf(cellsOf(part));
	return parts.length >= FEWEST_CELLS && parts.every(isRow) ? parts : [text];
}
