/** Finds the values on a line, among what titles, terminals and languages put round them. */
import type {QueensBoard} from '../../engine/queens/flaws.ts';
import {classify, PROSE} from './content.ts';
import {resemblesBoard} from './damage.ts';
import {ERRORS, ParseError, UNSET} from './errors.ts';
import {LONG_LINE} from './line-splitter.ts';
import {FEWEST_CELLS, splitRows, splitWords} from './row.ts';
import type {TokenContent} from './tokens.ts';

// eslint-disable-next-line no-control-regex
const INVISIBLE = /\u001B\[[\d;?]*[A-Za-z]|[\0\u001A]|\uFE0E|\uFE0F/g; // the colour `ESC[31m`
const BOX_BAR = /[│┃║]/g; // `│`
const FANCY_QUOTE = /[`‘’“”\u200B]/g; // `“`
/** `np.int64(2)`, R's heading `[,2]`, and the subscript of `x[2] =`. */
const WRAPPED_NUMBER =
	/\b(?:np|numpy)\.(?:u?int|float)\d+\(([\d.]+)\)|\[,(\d+)\]|\[(-?\d+)\](?= ?=)/g;
const ANGLE_PAIR = /[<⟨](\d+, ?[^\s<>]{0,9}|[^\s<>]{0,9}, ?\d+)[>⟩]/g; // `<1, 2>` or `<1, None>`
/** NumPy's `dtype=int8`, MiniZinc's `array1d(1..8,` and Lisp's `(list`. */
const TYPE_NOTE = /\bdtype=[\w.'<]+|(?<=array\dd\()[\d., ]+|(?<=\()list /g;
/** `2026-01-02` or `10:01:00`. It becomes a label, so that a board may follow it. */
const DATE =
	/\b(?:(?:19|20)\d\d(?:[-/.]\d\d?){2,4}(?:T[\d:.]+Z)?|(?:\d\d?[-/.]){2}(?:19|20)\d\d|\d\d?(?::\d\d){2}(?:[.,]\d{2,9})?)\b/g;
/** `1�3�0`. Undecodable bytes between values, or round a row, were no-break spaces or quotes. */
const LOST_SPACES = /[\d.Qq](?:[,;]?\uFFFD{1,3}[\d.Qq]{1,7}){2}|\uFFFD[01.Qq]{4,99}\uFFFD/;
const FULL_WIDTH = /[\uFF01-\uFF5E]/; // `１`
const ONLY_NUMBERS = /^[\d ,]*$/; // `1, 3, 0, 2`
const PART = /.{1,9999}\S{0,99}/gs; // about 10,000 characters, up to a space

function cleanPart(written: string): string {
	let text = FULL_WIDTH.test(written) ? written.normalize('NFKC') : written;
	if (text.includes('\uFFFD') && LOST_SPACES.test(text)) text = text.replaceAll('\uFFFD', ' ');
	return text
		.replace(INVISIBLE, '')
		.replace(BOX_BAR, '|')
		.replace(FANCY_QUOTE, "'")
		.replace(WRAPPED_NUMBER, '$1$2$3')
		.replace(ANGLE_PAIR, '($1)')
		.replace(TYPE_NOTE, '')
		.replace(DATE, 'date:');
}

/** Cleans a line in parts, since replacing takes many times the memory of its text. */
export const cleanLine = (text: string): string =>
	ONLY_NUMBERS.test(text) ? text : text.replace(PART, cleanPart);

const NAME_BEFORE_BRACKET = /\b[a-z][\w.]{0,30}(?=[[{(]| \{)/gi; // the `queen` of `queen(1,2)`
const NOT_PUNCTUATION = /[\p{L}\d♛♕]/u; // `a` or `7`
const OPENING_BRACKET = /[[{(]/; // `[`
const INNERMOST_LIST = /([[{(])[^[\]{}()]*(?:[\]})]|$)/g; // the `(0, 1)` of `[(0, 1)]`
const OPEN_LIST = /[[{(]([^[\]{}()]*)$/; // `[1, 3,` at the end of a line
const STARTS_WITH_WORD = /^\s*(?!true|false)\p{L}{2}/iu; // `see below`
const CELL = /\d+|[^\s,;[\]{}()]/g; // `12` or `Q`

/** Whether the text outside the innermost brackets has only punctuation and the brackets' names. */
export const isFiller = (text: string): boolean =>
	!NOT_PUNCTUATION.test(text.replace(NAME_BEFORE_BRACKET, ''));

/** Where a list starts, from `from` on. `Solution (1)` and `Trying: (0, 1)` hold no list. */
function findList(text: string, from: number): number | undefined {
	const start = from + text.slice(from).search(OPENING_BRACKET);
	if (start < from || resemblesBoard(text.slice(0, start))) return undefined;
	const list = text.slice(start, start + 2 * LONG_LINE);
	if (!isFiller(list.replace(INNERMOST_LIST, '$1'))) return undefined;
	const open = OPEN_LIST.exec(list)?.[1];
	if (open !== undefined) return STARTS_WITH_WORD.test(open) ? undefined : start;
	const isBare =
		splitWords(text.slice(from, start)).length === 0 && (from === 0 || list[0] !== '(');
	const isLong = (list.match(CELL)?.length ?? 0) >= FEWEST_CELLS && splitWords(list).length > 2;
	return isBare || isLong || list.startsWith('([') ? start : undefined;
}

/** `2)`, `[2]`, `#2`, `Solution 2.` or `2 -`, with more after it. */
const NUMBERING =
	/^[^\d.,]{0,30}(?:#\d+|\d+,?[)\]]|\d+\.(?! +\d+\.)|\d+ (?:is|-)(?= [[(]| \d+[ ,]+\d)|\d+(?=\t\d+ \d))\s/;
const QUESTION_END = /(?:\p{L}\p{L}|(?![a-lq])\p{L}|\))\?/iu; // `queens?`, but not `d?` or `3?`

/** A line's label. A prompt is a label too, since piped input leaves no line end after it. */
function findLabel(text: string): string {
	const at = text.lastIndexOf('?');
	const signs = QUESTION_END.test(text.slice(Math.max(at - 2, 0), at + 1)) ? ':=>?' : ':=>';
	const end = Math.max(...[...signs].map(sign => text.lastIndexOf(sign))) + 1;
	const numbering = NUMBERING.exec(text.slice(end, end + 99).trimEnd())?.[0] ?? '';
	return text.slice(0, end + numbering.length);
}

/** `Queens at `, with no colon. `Solution 1 3 0 2` has none, as its 1 could be a column. */
const TITLE =
	/^\s*(?=[a-z ]{0,40}(?:queen|solution\b|column|position|board|answer))(?:[a-z]{2,20}:?\s+){1,9}(?:\d+(?::\s*|\s+(?=[a-z])|\s{3,}(?=\d+ {1,2}\d))|(?<!(?:solution|board|answer|no|number)\s+)|(?=[a-z]))/i;

function findListAfterTitle(text: string): TokenContent | undefined {
	const title = TITLE.exec(text)?.[0];
	if (!title || title.search(UNSET) >= 0) return undefined;
	const rest = classify(text.slice(title.length), title);
	const count = rest.squares ? rest.squares.length / 2 : (rest.numbers?.length ?? 0);
	return count >= FEWEST_CELLS && !rest.heading ? rest : undefined;
}

/** `1Q2/3Q/Q3/2Q1`. This chess notation, FEN, is a grid that counts its empty squares. */
const FEN = /(?<![^\s,;:="'[\]{}()])[\dpnbrqk]*\/[\dpnbrqk/]*(?![^\s,;:="'[\]{}().])/gi;
const DAMAGED_FEN = /(?<!\S)\S*q\d*\/\d*q\S*/i; // `1Q2/3Q/Q3/2x1`
const FEN_PART = /[1-9]\d*|./g; // `12` or `Q`
const FOUR_RANKS = /^(?=.*\w)(?:[^/]*\/){3}/; // `4/4/4/4`, but not the fraction `1/92`
const ONLY_QUEENS = /^(?=.*q)[\dq/]*$/i; // `Q1/1Q`

function parseFen(fen: string, line: number): QueensBoard {
	const ranks = fen.split('/', 2 ** 20);
	const queens = [];
	for (const [row, rank] of ranks.entries()) {
		let col = 0;
		for (const [part] of rank.matchAll(FEN_PART)) {
			if (part === 'Q' || part === 'q') queens.push(row * ranks.length + col++);
			else col += Number(part) || NaN;
		}
		if (col !== ranks.length) throw new ParseError(line, ERRORS.badFen(fen));
	}
	return {size: ranks.length, queens};
}

function findFens(text: string): string[] {
	if (!text.includes('/')) return [];
	const fens = (text.match(FEN) ?? []).filter(
		word => FOUR_RANKS.test(word) || ONLY_QUEENS.test(word),
	);
	return fens.length > 0 ? fens : (DAMAGED_FEN.exec(text.slice(0, 999)) ?? []);
}

const NO_VALUES = /^[\s,;"']*$/; // `,,,`
const FIELD_WITH_LIST = /^[\s[]*\{\s*["']?\w+["']?\s*:[^[]*\[/; // `{"columns": [`
const BOXED_ROW = /^[\w\s]{0,9}(?:\[ ?[^[\]] ?\] ?){2,999}$/u; // `[ ][Q][ ][ ]`
const BOX_SIDE = /\] ?\[|[[\]]/g; // `][`

/** The tokens of a clean line outside any brackets, or else the index where its list starts. */
export function tokenizeLine(text: string, line: number): TokenContent[] | number {
	if (NO_VALUES.test(text)) return [];
	if (FIELD_WITH_LIST.test(text)) throw new ParseError(line, ERRORS.object);
	if (BOXED_ROW.test(text)) return [classify(text.trimEnd().replace(BOX_SIDE, '|'))];
	const fens = findFens(text);
	if (fens.length > 0) return fens.map(fen => ({...PROSE, fen: parseFen(fen, line)}));

	const titled = findListAfterTitle(text);
	if (titled) return [titled];
	const label = findLabel(text);
	const start = findList(text, label.length) ?? (label ? findList(text, 0) : undefined);
	const classifyRest = () => splitRows(text.slice(label.length)).map(part => classify(part, label));
	if (label === '') return start ?? classifyRest();
	// The sign that ends the label may really be a cell, or may join a row to a column.
	const whole = classify(text);
	const isRow =
		whole.rows[0]?.symbols.join('').length === 2 && whole.rows[0].cells.length >= FEWEST_CELLS;
	if (start !== undefined && !isRow) return start;
	if (isRow || whole.squares || whole.otherwise === 'divider') return [whole];
	const rows = splitRows(text);
	if (rows.length > 1) return rows.map(row => classify(row));
	return resemblesBoard(label) ? [{...PROSE, text, otherwise: 'damaged'}] : classifyRest();
}
