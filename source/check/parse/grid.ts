/**
 * A grid is as many rows as it is wide, in two symbols. One line does not show whether its first cell
 * is a label, so each way of cutting rows is tried in turn, until one fits them all.
 */
import {cutOff, damaged, KNIGHT, ragged, tooTall, Unreadable} from './errors.ts';
import type {Content, FoundBoard, Piece, Pieces, Waiting} from './tokens.ts';
import {FEWEST_CELLS, isCounting, MOST_CELLS, QUEENS, rankOf, rowOf, type Row} from './row.ts';

type Way = (content: Content) => Row | undefined;

/** The rows that one way gives, before the piece `end`. */
interface Grid {
	readonly way: Way;
	readonly rows: Array<{row: Row; piece: Piece}>;
	readonly end: number;
	readonly symbols: readonly string[];
	readonly isPlain: boolean;
}

const WAYS: Way[] = [({rows}) => rows[0], ({rows}) => rows[1], ({rows}) => rows[2]];

const damageIn = ({line, content}: Piece) => new Unreadable(line, damaged('', content.text));

/** Puts each symbol in the column whose heading it stands under, and leaves the others blank. */
function under({text: top, heading = []}: Content): Way {
	const placeOf = (text: string, at: number, word: string) =>
		/[,;\t]/.test(top) ? text.slice(0, at).split(/[,;\t]/).length : at + word.length;
	const first = placeOf(top, top.indexOf(heading[0]!), heading[0]!);
	const last = placeOf(top, top.lastIndexOf(heading.at(-1)!), heading.at(-1)!);
	return content => {
		const text = ' '.repeat(content.label.length) + content.text;
		const cells = heading.map(() => '');
		let label;
		for (const {0: mark, index} of text.matchAll(/\d+|[^\s,;|"]/gu)) {
			const col = ((placeOf(text, index, mark) - first) * (cells.length - 1)) / (last - first);
			if (cells[Math.round(col)] === '' && col % 1 !== 0.5) cells[Math.round(col)] = mark;
			else if ((label ??= rankOf(mark)) !== rankOf(mark)) return undefined;
		}
		const marks = new Set(cells);
		const isRow = marks.delete('') && marks.size < 2 && !/\d/.test([...marks].join(''));
		return isRow && /\S/.test(text) && !content.squares ? rowOf(cells, label) : undefined;
	};
}

/** The ways to cut the rows of a grid that starts with this piece. */
function* waysFor(pieces: Pieces, content: Content): Waiting<Way[]> {
	if (content.heading) return [...WAYS, under(content)];
	// Dots on the dark squares fix the places of spaces on the light ones. The first two rows show it.
	if (!/^[.Q][ Q][. Q]{1,999}$/.test(content.text)) return WAYS;
	const second = (yield* pieces.at(1))?.content.text ?? '';
	if (!/^(?: [.Q]|Q\.)[ Q][. Q]*$/.test(second)) return WAYS;
	const width = Math.max(content.text.length, second.length);
	const padded = (text: string) => rowOf([...text.padEnd(width)]);
	return [({text}) => (/^[. Q]+$/.test(text) ? padded(text) : undefined), ...WAYS];
}

/** Gathers rows from piece `end` on, until the grid is whole or one does not fit. */
function* gather(pieces: Pieces, way: Way, end: number, size?: number): Waiting<Grid> {
	const rows: Grid['rows'] = [];
	let [symbols, isPlain] = [[] as string[], true];
	for (; rows.length !== size; end++) {
		const piece = pieces.peek(end) ?? (yield* pieces.at(end));
		if (!piece) break;
		const row = piece.depth === (rows[0]?.piece ?? piece).depth ? way(piece.content) : undefined;
		const width = size ?? row?.cells.length ?? 0;
		const isRule = piece.content.otherwise === 'rule';
		const all = row?.symbols.some(symbol => !symbols.includes(symbol))
			? [...new Set([...symbols, ...row.symbols])]
			: symbols;
		const isShaded = row?.isShaded && (rows[0]?.row ?? row).isShaded;
		const most = isShaded && (!isRule || row.symbols.includes('')) ? 3 : 2;
		let fits =
			row?.cells.length === width && (all.length <= most || (isPlain && row.isPlain && !isRule));
		if (fits && row?.label !== undefined) {
			fits = isCounting([...rows.slice(-2).map(({row}) => row.label!), row.label]);
		} else if (fits && all.length === 1 && rows.length === 0 && (isRule || !row?.isPlain)) {
			// `- - - -` is the first row only where the grid would be short without it.
			const isRow = ({content}: Piece) => way(content)?.cells.length === width;
			fits = width >= FEWEST_CELLS && (yield* pieces.run(end, width + 1, isRow)).length === width;
		}
		if (row && fits) {
			rows.push({row, piece});
			[size, symbols, isPlain] = [width, all, isPlain && row.isPlain];
		} else if (!isRule || end === 0 || end > 4 * MOST_CELLS) break;
	}
	return {rows, end, way, symbols, isPlain};
}

function placesOf({rows}: Pick<Grid, 'rows'>, isQueen: (symbol: string) => boolean): number[] {
	const places: number[] = [];
	rows.forEach(({row}, at) => {
		const areQueens = row.symbols.map(isQueen);
		for (let col = 0; col < rows.length; col++) {
			if (areQueens[Number(row.cells[col])]) places.push(at * rows.length + col);
		}
	});
	return places;
}

/** The queens of a whole grid: a known symbol, or else the rarer. */
function queensOf(grid: Omit<Grid, 'way' | 'end'>): number[] | undefined {
	const {rows, symbols, isPlain} = grid;
	const hasQueen = symbols.some(symbol => symbol !== '1' && QUEENS.has(symbol));
	// Beside a queen and nothing else, `1` is an empty square.
	const blank = hasQueen && symbols.length === 2 ? '1' : '';
	// A third symbol shades a chequered board, so it cannot stand in one row alone.
	for (const shade of hasQueen && !isPlain && symbols.length === 3 ? symbols : []) {
		const [holder, another] = rows.filter(({row}) => row.symbols.includes(shade));
		if (!another && !QUEENS.has(shade)) throw damageIn(holder!.piece);
	}
	if (isPlain || hasQueen) return placesOf(grid, symbol => QUEENS.has(symbol) && symbol !== blank);
	const places = symbols.map(one => placesOf(grid, symbol => symbol === one));
	const queens = places.length === 1 ? [] : places.sort((a, b) => a.length - b.length)[0]!;
	// Lines of numbers are more likely lists, unless they hold just the right number of queens.
	const areLists = rows[0]!.piece.content.numbers && queens.length !== rows.length;
	return areLists || rows.length < FEWEST_CELLS ? undefined : queens;
}

/** Refuses rows that `next` has broken off, unless the first may well be something else. */
function refuseBroken({rows, way}: Grid, next: Piece | undefined): void {
	const {row, piece} = rows[0]!;
	const [{line, content}, size] = [piece, row.cells.length];
	const other = next && way(next.content);
	const width = other?.isPlain ? other.cells.length : undefined;
	const isDamaged = content.otherwise === 'damaged';
	const isSlip =
		next?.isAfterGap === false &&
		(next.content.otherwise === 'damaged' || other?.cells.length === size);
	// Above a plain row, an odd first row is the one at fault.
	if (isSlip && isDamaged && !row.isPlain && width === size && !rows[1]) throw damageIn(piece);
	const isVaried = rows.some(({piece}) => piece.content.text !== content.text);
	if (content.numbers || !(isDamaged || (isVaried && size >= FEWEST_CELLS))) return;
	if (!isSlip) throw new Unreadable(line, cutOff(size, rows.length));
	throw width && width !== size
		? new Unreadable(next.line, ragged(width, size, line))
		: damageIn(next);
}

/** Refuses a whole grid if more rows follow in its brackets, or if it has taken some from the next grid. */
function* refuseOverrun(pieces: Pieces, {rows, end, way}: Grid): Waiting<void> {
	const [size, first] = [rows.length, rows[0]!.piece];
	const isRow = ({content, depth}: Piece) =>
		depth === first.depth && content.otherwise !== 'rule' && way(content)?.cells.length === size;
	const [extra] = first.depth > 1 ? yield* pieces.run(end, 1, isRow) : [];
	if (extra) throw new Unreadable(extra.line, tooTall(size));
	const gap = rows.findLastIndex(({piece}) => piece.isAfterGap);
	const below = gap > 0 && size > 2 ? yield* pieces.run(end - size + gap, size + 1, isRow) : [];
	if (below.length === size) throw new Unreadable(first.line, cutOff(size, gap));
}

/** Lines like `----` are an empty board, unless the board nearest to them is not drawn with their symbol. */
function* areRules(pieces: Pieces, {end, symbols}: Grid, last?: FoundBoard): Waiting<boolean> {
	const [symbol = ''] = symbols;
	if (last) return !last.symbols?.includes(symbol);
	for (let at = end, next; at < end + 9 && (next = (yield* pieces.at(at))?.content); at++) {
		const isBoard = next.otherwise === 'damaged' || next.squares || next.digits || next.fen;
		if (isBoard && !next.heading) return !next.rows.some(row => row?.symbols.includes(symbol));
	}
	return false;
}

/** Column numbers may stand under a grid as well as over it. */
export function isFooting({content, isAfterGap}: Piece, last?: FoundBoard): boolean {
	if (last?.form !== 'grid' || content.heading?.length !== last.size) return false;
	return last.isLabelled === true || (!isAfterGap && /^[\s|]/.test(content.text));
}

/** A line with as many cells as a board of a named size is that whole board, row after row. */
export function readFlatGrid(
	pieces: Pieces,
	piece: Piece,
	sizes: readonly number[],
): FoundBoard | undefined {
	const {
		rows: [row],
		otherwise,
	} = piece.content;
	const size = sizes.find(size => size >= FEWEST_CELLS && size * size === row?.cells.length);
	if (!row || !size || sizes.includes(size * size) || otherwise === 'rule') return undefined;
	const rows = Array.from({length: size}, (_, at) => ({
		row: {...row, cells: row.cells.slice(at * size)},
		piece,
	}));
	const queens = queensOf({...row, rows});
	if (!queens || (otherwise === 'prose' && queens.length !== size)) return undefined;
	pieces.take(1);
	return {line: piece.line, form: 'grid', size, queens, symbols: row.symbols};
}

export function* readGrid(
	pieces: Pieces,
	{content}: Piece,
	sizes: readonly number[],
	last?: FoundBoard,
): Waiting<FoundBoard | undefined> {
	const {heading} = content;
	if (!heading && !content.rows.some(Boolean)) return undefined;
	let best;
	for (const way of yield* waysFor(pieces, content)) {
		const grid = yield* gather(pieces, way, heading ? 1 : 0, heading?.length);
		const {rows, symbols} = grid;
		if (!rows[0]) continue;
		const {row, piece} = rows[0];
		const [{line}, size] = [piece, row.cells.length];
		// Numbers that are set apart from a grid without labels are a list.
		if (heading && piece.isAfterGap && row.label === undefined && /^\d/.test(content.text)) {
			continue;
		}
		if (rows.length < size && rows.length > (best?.rows.length ?? 0)) best = grid;
		const queens = rows.length === size && queensOf(grid);
		if (!queens) continue;
		if (queens.length === 1 && symbols.includes('k')) throw new Unreadable(line, KNIGHT);
		const isRuled = symbols.length === 1 && content.otherwise === 'rule';
		if (isRuled && (yield* areRules(pieces, grid, last))) return undefined;
		yield* refuseOverrun(pieces, grid);
		pieces.take(grid.end);
		const isLabelled = row.label !== undefined || heading !== undefined;
		return {line, form: 'grid', size, queens, symbols, isLabelled};
	}
	// The first column of a list of a named size is no label of a row.
	if (best?.rows[0]!.row.label !== undefined && sizes.includes(content.numbers?.length ?? 0))
		return;
	// Under letters, which are prose, the rows are tried again by themselves.
	if (best && !/\D/.test(heading?.[0] ?? '')) refuseBroken(best, yield* pieces.at(best.end));
	return undefined;
}
