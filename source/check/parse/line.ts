/** Finds the values on a line, among what titles, terminals and languages put round them. */
import {LONG_LINE} from './line-splitter.ts';
import {OBJECT, Unreadable, UNSET} from './errors.ts';
import {contentOf, PROSE} from './content.ts';
import {resemblesBoard} from './damage.ts';
import {fensIn} from './fen.ts';
import type {Content} from './tokens.ts';
import {FEWEST_CELLS, splitRows, wordsOf} from './row.ts';

/** A date or a time becomes a label, so that a board may follow it. */
const DATE =
	/\b(?:(?:19|20)\d\d(?:[-/.]\d\d?){2,4}(?:T[\d:.]+Z)?|(?:\d\d?[-/.]){2}(?:19|20)\d\d|\d\d?(?::\d\d){2}(?:[.,]\d{2,9})?)\b/g;
/** `[ ][Q][ ][ ]` draws a box round each cell. */
const BOXES = /^[\w\s]{0,9}(?:\[ ?[^[\]] ?\] ?){2,999}$/u;
const NOISE: ReadonlyArray<readonly [RegExp, string]> = [
	// Colours, and other characters that are not seen.
	// eslint-disable-next-line no-control-regex
	[/\u001B\[[\d;?]*[A-Za-z]|[\0\u001A]|\uFE0E|\uFE0F/g, ''],
	[/[│┃║]/g, '|'],
	[/[`‘’“”\u200B]/g, "'"],
	// `np.int64(2)`, R's heading `[,2]`, and the subscript of `x[2] =`.
	[/\b(?:np|numpy)\.(?:u?int|float)\d+\(([\d.]+)\)|\[,(\d+)\]|\[(-?\d+)\](?= ?=)/g, '$1$2$3'],
	// `<1, 2>`, even with one value damaged.
	[/[<⟨](\d+, ?[^\s<>]{0,9}|[^\s<>]{0,9}, ?\d+)[>⟩]/g, '($1)'],
	// NumPy's `dtype=int8`, MiniZinc's `array1d(1..8,` and Lisp's `(list`.
	[/\bdtype=[\w.'<]+|(?<=array\dd\()[\d., ]+|(?<=\()list /g, ''],
	[DATE, 'date:'],
];
/** Undecodable bytes between values, or round a row, are no-break spaces or quotes. */
const LOST_SPACES = /[\d.Qq](?:[,;]?\uFFFD{1,3}[\d.Qq]{1,7}){2}|\uFFFD[01.Qq]{4,99}\uFFFD/;

function tidyPart(written: string): string {
	let text = /[\uFF01-\uFF5E]/.test(written) ? written.normalize('NFKC') : written;
	if (text.includes('\uFFFD') && LOST_SPACES.test(text)) text = text.replace(/\uFFFD/g, ' ');
	return NOISE.reduce((text, [noise, plain]) => text.replace(noise, plain), text);
}

/** Goes part by part, since replacing takes many times the memory of its text. */
export const tidy = (text: string): string =>
	/^[\d ,]*$/.test(text) ? text : text.replace(/.{1,9999}\S{0,99}/gs, tidyPart);

/** Whether the text outside the innermost brackets is only punctuation, and names as in `queen(1,2)`. */
export const isFiller = (text: string): boolean =>
	!/[\p{L}\d♛♕]/u.test(text.replace(/\b[a-z][\w.]{0,30}(?=[[{(]| \{)/gi, ''));

const OPENER = /[[{(]/;
/** The values in an innermost pair of brackets, and those after a bracket that the line leaves open. */
const [INNERMOST, LEFT_OPEN] = [/([[{(])[^[\]{}()]*(?:[\]})]|$)/g, /[[{(]([^[\]{}()]*)$/];
const STARTS_WITH_WORD = /^\s*(?!true|false)\p{L}{2}/iu;
const CELL = /\d+|[^\s,;[\]{}()]/g;

/** Where a list starts, if the text from `from` on is one. `Solution (1)` and `Trying: (0, 1)` are not. */
function startOfList(text: string, from: number): number | undefined {
	const start = from + text.slice(from).search(OPENER);
	if (start < from || resemblesBoard(text.slice(0, start))) return undefined;
	const list = text.slice(start, start + 2 * LONG_LINE);
	if (!isFiller(list.replace(INNERMOST, '$1'))) return undefined;
	const open = LEFT_OPEN.exec(list)?.[1];
	if (open !== undefined) return STARTS_WITH_WORD.test(open) ? undefined : start;
	const isBare = wordsOf(text.slice(from, start)).length === 0 && (from === 0 || list[0] !== '(');
	const isLong = (list.match(CELL)?.length ?? 0) >= FEWEST_CELLS && wordsOf(list).length > 2;
	return isBare || isLong || list.startsWith('([') ? start : undefined;
}

/** `2)`, `[2]`, `#2`, `Solution 2.` or `2 -`, with more after it. */
const NUMBERING =
	/^[^\d.,]{0,30}(?:#\d+|\d+,?[)\]]|\d+\.(?! +\d+\.)|\d+ (?:is|-)(?= [[(]| \d+[ ,]+\d)|\d+(?=\t\d+ \d))\s/;

/** The end of a question. After a value, a queen or a square's letter, the mark is a slip. */
const QUESTION = /(?:\p{L}\p{L}|(?![a-lq])\p{L}|\))\?/iu;

/** A line's label. A prompt is one too, since piped input leaves no line end after it. */
function labelOf(text: string): string {
	const at = text.lastIndexOf('?');
	const marks = QUESTION.test(text.slice(Math.max(at - 2, 0), at + 1)) ? ':=>?' : ':=>';
	const end = Math.max(...[...marks].map(mark => text.lastIndexOf(mark))) + 1;
	const numbering = NUMBERING.exec(text.slice(end, end + 99).trimEnd())?.[0] ?? '';
	return text.slice(0, end + numbering.length);
}

/** Words that announce a board need no colon, but the 1 of `Solution 1 3 0 2` may be either's. */
const TITLE =
	/^\s*(?=[a-z ]{0,40}(?:queen|solution\b|column|position|board|answer))(?:[a-z]{2,20}:?\s+){1,9}(?:\d+(?::\s*|\s+(?=[a-z])|\s{3,}(?=\d+ {1,2}\d))|(?<!(?:solution|board|answer|no|number)\s+)|(?=[a-z]))/i;

/** The list of columns or squares that follows a title. */
function afterTitle(text: string): Content | undefined {
	const title = TITLE.exec(text)?.[0];
	if (!title || title.search(UNSET) >= 0) return undefined;
	const rest = contentOf(text.slice(title.length), title);
	const count = rest.squares ? rest.squares.length / 2 : (rest.numbers?.length ?? 0);
	return count >= FEWEST_CELLS && !rest.heading ? rest : undefined;
}

/** `{"columns": [`. */
const FIELD_WITH_LIST = /^[\s[]*\{\s*["']?\w+["']?\s*:[^[]*\[/;

/** What a tidy line outside any brackets holds, or where its list starts. */
export function readLine(text: string, line: number): Content[] | number {
	if (!/[^\s,;"']/.test(text)) return [];
	if (FIELD_WITH_LIST.test(text)) throw new Unreadable(line, OBJECT);
	if (BOXES.test(text)) return [contentOf(text.trimEnd().replace(/\] ?\[|[[\]]/g, '|'))];
	const fens = fensIn(text, line);
	if (fens.length > 0) return fens.map(fen => ({...PROSE, fen}));

	const titled = afterTitle(text);
	if (titled) return [titled];
	const label = labelOf(text);
	const start = startOfList(text, label.length) ?? (label ? startOfList(text, 0) : undefined);
	const contentsOf = () => splitRows(text.slice(label.length)).map(part => contentOf(part, label));
	if (label === '') return start ?? contentsOf();
	// What marks a label may be a cell, or join a row to a column.
	const whole = contentOf(text);
	const isRow =
		whole.rows[0]?.symbols.join('').length === 2 && whole.rows[0].cells.length >= FEWEST_CELLS;
	if (start !== undefined && !isRow) return start;
	if (isRow || whole.squares || whole.otherwise === 'rule') return [whole];
	const rows = splitRows(text);
	if (rows.length > 1) return rows.map(row => contentOf(row));
	return resemblesBoard(label) ? [{...PROSE, text, otherwise: 'damaged'}] : contentsOf();
}
