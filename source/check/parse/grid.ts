/**
 * Parses a grid, which has as many rows as it is wide, in two symbols. One line does not show
 * whether its first cell is a label, so each way of reading a row is tried until one fits them all.
 */
import {ERRORS, explainDamage, ParseError} from './errors.ts';
import {
	DIGIT,
	FEWEST_CELLS,
	isConsecutive,
	makeRow,
	MOST_CELLS,
	parseLabel,
	QUEEN_SIGNS,
	type GridRow,
} from './row.ts';
import type {BoardParser, ParsedBoard, Parser, Token, TokenContent, TokenQueue} from './tokens.ts';

type RowReader = (content: TokenContent) => GridRow | undefined;

interface Grid {
	readonly rows: Array<{row: GridRow; token: Token}>;
	readonly symbols: readonly string[];
	readonly isPlain: boolean;
}

/** The rows that one `RowReader` finds in the queue, before the index `end`. They may be too few. */
interface GatheredGrid extends Grid {
	readonly readRow: RowReader;
	readonly end: number;
}

const FIELD_SEPARATOR = /[,;\t]/; // `,`
const CELL = /\d+|[^\s,;|"]/gu; // `12` or `Q`
const CHEQUERED_FIRST_ROW = /^[.Q][ Q][. Q]{1,999}$/; // `.Q. `
const CHEQUERED_SECOND_ROW = /^(?: [.Q]|Q\.)[ Q][. Q]*$/; // ` . Q`
const CHEQUERED_ROW = /^[. Q]+$/; // `Q .`
const INDENTED = /^[\s|]/; // `  1 2 3 4`

/** These read a row with no label, with one on the left, and with one on each side. */
const ROW_READERS = [0, 1, 2].map(
	(labels): RowReader =>
		content =>
			content.rows[labels],
);

const makeDamageError = ({line, content}: Token) =>
	new ParseError(line, explainDamage('', content.text));

/** Puts each symbol in the column whose heading it stands under, and leaves the others blank. */
function alignUnder({text: top, heading = []}: TokenContent): RowReader {
	const locate = (text: string, at: number, word: string) =>
		FIELD_SEPARATOR.test(top) ? text.slice(0, at).split(FIELD_SEPARATOR).length : at + word.length;
	const first = locate(top, top.indexOf(heading[0]!), heading[0]!);
	const last = locate(top, top.lastIndexOf(heading.at(-1)!), heading.at(-1)!);
	return content => {
		const text = ' '.repeat(content.label.length) + content.text;
		const cells = heading.map(() => '');
		let label;
		for (const {0: cell, index} of text.matchAll(CELL)) {
			const col = ((locate(text, index, cell) - first) * (cells.length - 1)) / (last - first);
			if (cells[Math.round(col)] === '' && col % 1 !== 0.5) cells[Math.round(col)] = cell;
			else if ((label ??= parseLabel(cell)) !== parseLabel(cell)) return undefined;
		}
		const symbols = new Set(cells);
		const isRow = symbols.delete('') && symbols.size < 2 && !DIGIT.test([...symbols].join(''));
		return isRow && text.trim() && !content.squares ? makeRow(cells, label) : undefined;
	};
}

/** The ways to read the rows of a grid that starts with this token. */
function* chooseRowReaders(tokens: TokenQueue, content: TokenContent): Parser<RowReader[]> {
	if (content.heading) return [...ROW_READERS, alignUnder(content)];
	// A chequered board has dots on its dark squares and spaces on its light ones. Two rows show it.
	if (!CHEQUERED_FIRST_ROW.test(content.text)) return ROW_READERS;
	const second = (yield* tokens.at(1))?.content.text ?? '';
	if (!CHEQUERED_SECOND_ROW.test(second)) return ROW_READERS;
	const width = Math.max(content.text.length, second.length);
	const pad = (text: string) => makeRow([...text.padEnd(width)]);
	return [({text}) => (CHEQUERED_ROW.test(text) ? pad(text) : undefined), ...ROW_READERS];
}

/** Gathers rows from the index `end` on, until the grid is whole or a row does not fit. */
function* gather(
	tokens: TokenQueue,
	readRow: RowReader,
	end: number,
	size?: number,
): Parser<GatheredGrid> {
	const rows: Grid['rows'] = [];
	let symbols: string[] = [];
	let isPlain = true;
	for (; rows.length !== size; end++) {
		const token = tokens.peek(end) ?? (yield* tokens.at(end));
		if (!token) break;
		const isSameDepth = token.depth === (rows[0]?.token ?? token).depth;
		const row = isSameDepth ? readRow(token.content) : undefined;
		const width = size ?? row?.cells.length ?? 0;
		const isDivider = token.content.otherwise === 'divider';
		const all = row?.symbols.some(symbol => !symbols.includes(symbol))
			? [...new Set([...symbols, ...row.symbols])]
			: symbols;
		const isShaded = row?.isShaded && (rows[0]?.row ?? row).isShaded;
		const most = isShaded && (!isDivider || row.symbols.includes('')) ? 3 : 2;
		let fits =
			row?.cells.length === width && (all.length <= most || (isPlain && row.isPlain && !isDivider));
		if (fits && row?.label !== undefined) {
			fits = isConsecutive([...rows.slice(-2).map(({row}) => row.label!), row.label]);
		} else if (fits && all.length === 1 && rows.length === 0 && (isDivider || !row?.isPlain)) {
			// `- - - -` is the first row only if the grid would be short without it.
			const isRow = ({content}: Token) => readRow(content)?.cells.length === width;
			fits =
				width >= FEWEST_CELLS && (yield* tokens.peekWhile(end, width + 1, isRow)).length === width;
		}
		if (row && fits) {
			rows.push({row, token});
			size = width;
			symbols = all;
			isPlain &&= row.isPlain;
		} else if (!isDivider || end === 0 || end > 4 * MOST_CELLS) break;
	}
	return {rows, end, readRow, symbols, isPlain};
}

function findPlaces({rows}: Grid, isQueen: (symbol: string) => boolean): number[] {
	const places: number[] = [];
	rows.forEach(({row}, at) => {
		const areQueens = row.symbols.map(isQueen);
		for (let col = 0; col < rows.length; col++) {
			if (areQueens[Number(row.cells[col])]) places.push(at * rows.length + col);
		}
	});
	return places;
}

/** The queens of a whole grid are a usual sign for a queen, or else its rarer symbol. */
function findQueens(grid: Grid): number[] | undefined {
	const {rows, symbols, isPlain} = grid;
	const hasQueen = symbols.some(symbol => symbol !== '1' && QUEEN_SIGNS.has(symbol));
	// If the only other symbol is a queen, `1` is an empty square.
	const empty = hasQueen && symbols.length === 2 ? '1' : '';
	// A third symbol shades a chequered board, so it cannot stand in one row alone.
	for (const shade of hasQueen && !isPlain && symbols.length === 3 ? symbols : []) {
		const [holder, another] = rows.filter(({row}) => row.symbols.includes(shade));
		if (!another && !QUEEN_SIGNS.has(shade)) throw makeDamageError(holder!.token);
	}
	if (isPlain || hasQueen) return findPlaces(grid, sign => QUEEN_SIGNS.has(sign) && sign !== empty);
	const places = symbols.map(one => findPlaces(grid, symbol => symbol === one));
	const queens = places.length === 1 ? [] : places.sort((a, b) => a.length - b.length)[0]!;
	// Lines of numbers are more likely lists, unless they hold just the right number of queens.
	const areLists = rows[0]!.token.content.numbers && queens.length !== rows.length;
	return areLists || rows.length < FEWEST_CELLS ? undefined : queens;
}

/** Refuses a grid that ends too soon, at `next`, unless its first row may well be something else. */
function refuseIncomplete({rows, readRow}: GatheredGrid, next: Token | undefined): void {
	const {row, token} = rows[0]!;
	const {line, content} = token;
	const size = row.cells.length;
	const other = next && readRow(next.content);
	const width = other?.isPlain ? other.cells.length : undefined;
	const isRowLike = content.otherwise === 'damaged';
	const isNextRowLike =
		next?.isAfterEmptyLine === false &&
		(next.content.otherwise === 'damaged' || other?.cells.length === size);
	// Above a plain row, an odd first row is the damaged one.
	const isFirstOdd = isRowLike && !row.isPlain && width === size && !rows[1];
	if (isNextRowLike && isFirstOdd) throw makeDamageError(token);
	const isVaried = rows.some(({token}) => token.content.text !== content.text);
	if (content.numbers || !(isRowLike || (isVaried && size >= FEWEST_CELLS))) return;
	if (!isNextRowLike) throw new ParseError(line, ERRORS.tooFewRows(size, rows.length));
	if (!width || width === size) throw makeDamageError(next);
	throw new ParseError(next.line, ERRORS.unevenRows(width, size, line));
}

/** Refuses a whole grid if more rows follow in its brackets, or if it took rows of the next grid. */
function* refuseOverrun(tokens: TokenQueue, {rows, end, readRow}: GatheredGrid): Parser<void> {
	const size = rows.length;
	const first = rows[0]!.token;
	const isRow = ({content, depth}: Token) =>
		depth === first.depth &&
		content.otherwise !== 'divider' &&
		readRow(content)?.cells.length === size;
	const [extra] = first.depth > 1 ? yield* tokens.peekWhile(end, 1, isRow) : [];
	if (extra) throw new ParseError(extra.line, ERRORS.tooManyRows(size));
	const gap = rows.findLastIndex(({token}) => token.isAfterEmptyLine);
	if (gap < 1 || size < 3) return;
	const below = yield* tokens.peekWhile(end - size + gap, size + 1, isRow);
	if (below.length === size) throw new ParseError(first.line, ERRORS.tooFewRows(size, gap));
}

/** Lines like `----` are dividers, and no empty board, if the nearest board lacks their symbol. */
function* areDividers(tokens: TokenQueue, grid: GatheredGrid, last?: ParsedBoard): Parser<boolean> {
	const [symbol = ''] = grid.symbols;
	if (last) return !last.symbols?.includes(symbol);
	for (
		let at = grid.end, next;
		at < grid.end + 9 && (next = (yield* tokens.at(at))?.content);
		at++
	) {
		const isBoard = next.otherwise === 'damaged' || next.squares || next.digits || next.fen;
		if (isBoard && !next.heading) return !next.rows.some(row => row?.symbols.includes(symbol));
	}
	return false;
}

/** Whether a token is the column numbers under the last grid. */
export function isFooter({content, isAfterEmptyLine}: Token, last?: ParsedBoard): boolean {
	if (last?.form !== 'grid' || content.heading?.length !== last.size) return false;
	return last.isLabelled === true || (!isAfterEmptyLine && INDENTED.test(content.text));
}

/** A line with as many cells as a board of a named size is that whole board, row after row. */
export function parseFlatGrid(
	tokens: TokenQueue,
	token: Token,
	sizes: readonly number[],
): ParsedBoard | undefined {
	const {otherwise} = token.content;
	const [row] = token.content.rows;
	const size = sizes.find(size => size >= FEWEST_CELLS && size * size === row?.cells.length);
	if (!row || !size || sizes.includes(size * size) || otherwise === 'divider') return undefined;
	const cutRow = (at: number) => ({row: {...row, cells: row.cells.slice(at * size)}, token});
	const queens = findQueens({...row, rows: Array.from({length: size}, (_, at) => cutRow(at))});
	if (!queens || (otherwise === 'prose' && queens.length !== size)) return undefined;
	tokens.take(1);
	return {line: token.line, form: 'grid', size, queens, symbols: row.symbols};
}

export function* parseGrid(
	tokens: TokenQueue,
	{content}: Token,
	sizes: readonly number[],
	last?: ParsedBoard,
): BoardParser {
	const {heading, numbers} = content;
	if (!heading && !content.rows.some(Boolean)) return undefined;
	let best;
	for (const readRow of yield* chooseRowReaders(tokens, content)) {
		const grid = yield* gather(tokens, readRow, heading ? 1 : 0, heading?.length);
		const {rows, symbols} = grid;
		if (!rows[0]) continue;
		const {row, token} = rows[0];
		const size = row.cells.length;
		// Numbers that are set apart from a grid without labels are a list, and no heading.
		const isApart = heading && token.isAfterEmptyLine && row.label === undefined;
		if (isApart && DIGIT.test(content.text.charAt(0))) continue;
		if (rows.length < size && rows.length > (best?.rows.length ?? 0)) best = grid;
		const queens = rows.length === size && findQueens(grid);
		if (!queens) continue;
		const {line} = token;
		if (queens.length === 1 && symbols.includes('k')) {
			throw new ParseError(line, ERRORS.knightBoard);
		}
		const mayBeDividers = symbols.length === 1 && content.otherwise === 'divider';
		if (mayBeDividers && (yield* areDividers(tokens, grid, last))) return undefined;
		yield* refuseOverrun(tokens, grid);
		tokens.take(grid.end);
		const isLabelled = row.label !== undefined || heading !== undefined;
		return {line, form: 'grid', size, queens, symbols, isLabelled};
	}
	// The first column of a list of a named size is not a row's label.
	if (best?.rows[0]!.row.label !== undefined && sizes.includes(numbers?.length ?? 0)) return;
	// A heading of letters is skipped as prose, and the rows are then tried again by themselves.
	if (best && !Number.isNaN(Number(heading?.[0] ?? 0))) {
		refuseIncomplete(best, yield* tokens.at(best.end));
	}
	return undefined;
}
