/**
 * A grid is as many rows as it is wide, in two symbols. One line does not show whether its first cell
 * is a label, so each way of cutting rows is tried in turn, until one fits them all.
 */
import {cutOff, damaged, KNIGHT, ragged, tooTall, Unreadable} from '../unreadable.ts';
import type {Content, FoundBoard, Piece, Pieces, Waiting} from './pieces.ts';
import {FEWEST_CELLS, isCounting, MOST_CELLS, QUEENS, rankOf, rowOf, type Row} from './row.ts';

type Way = (content: Content) => Row | undefined;
type Rows = Array<{row: Row; piece: Piece}>;

const WAYS: Way[] = [({rows}) => rows[0], ({rows}) => rows[1], ({rows}) => rows[2]];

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

/** Dots on the dark squares fix the places of spaces on the light ones. The first two rows show it. */
function chequered(first: string, second = ''): Way[] {
	if (!/^(?: [.Q]|Q\.)[ Q][. Q]*$/.test(second)) return WAYS;
	const width = Math.max(first.length, second.length);
	return [
		({text}) => (/^[. Q]+$/.test(text) ? rowOf([...text.padEnd(width)]) : undefined),
		...WAYS,
	];
}

/** Gathers rows from piece `end` on, until the grid is whole or one does not fit. */
function* gather(pieces: Pieces, way: Way, end: number, size?: number) {
	const rows: Rows = [];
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
	return {rows, end, way, symbols, isPlain, isWhole: rows.length === size};
}

function placesOf(rows: Rows, isQueen: (symbol: string) => boolean): number[] {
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
function queensOf(rows: Rows, symbols: string[], isPlain: boolean): number[] | undefined {
	const hasQueen = symbols.some(symbol => symbol !== '1' && QUEENS.has(symbol));
	// Beside a queen and nothing else, `1` is an empty square.
	const blank = hasQueen && symbols.length === 2 ? '1' : '';
	if (isPlain || hasQueen) return placesOf(rows, symbol => QUEENS.has(symbol) && symbol !== blank);
	const places = symbols.map(one => placesOf(rows, symbol => symbol === one));
	const queens = places.length === 1 ? [] : places.sort((a, b) => a.length - b.length)[0]!;
	// Lines of numbers are more likely lists, unless they hold just the right number of queens.
	const areLists = rows[0]!.piece.content.numbers && queens.length !== rows.length;
	return areLists || rows.length < FEWEST_CELLS ? undefined : queens;
}

/** A third symbol shades a chequered board, so it cannot stand in one row alone. */
function rowWithStray(rows: Rows, symbols: string[]): Piece | undefined {
	if (!symbols.some(symbol => QUEENS.has(symbol))) return undefined;
	const blanks = symbols.filter(symbol => !QUEENS.has(symbol));
	const holders = blanks.map(blank => rows.filter(({row}) => row.symbols.includes(blank)));
	return holders.find(rows => rows.length === 1)?.[0]!.piece;
}

/** Refuses rows that `next` has broken off, unless the first may well be something else. */
function refuse({rows, way}: {rows: Rows; way: Way}, next: Piece | undefined): void {
	const {row, piece} = rows[0]!;
	const {line, content} = piece;
	const size = row.cells.length;
	const other = next && way(next.content);
	const isSlip = next?.content.otherwise === 'damaged' || other?.cells.length === size;
	const stop = isSlip && !next?.isAfterGap ? next : undefined;
	const width = other?.isPlain ? other.cells.length : undefined;
	const isOdd = content.otherwise === 'damaged' && !row.isPlain && width === size && !rows[1];
	if (isOdd && stop && !stop.content.numbers) throw new Unreadable(line, damaged('', content.text));
	const isVaried =
		size >= FEWEST_CELLS && rows.some(({piece}) => piece.content.text !== content.text);
	if (content.numbers || !(content.otherwise === 'damaged' || isVaried)) return;
	if (!stop) throw new Unreadable(line, cutOff(size, rows.length));
	const clause =
		width && width !== size ? ragged(width, size, line) : damaged('', stop.content.text);
	throw new Unreadable(stop.line, clause);
}

/** Lines like `----` are an empty board, unless the board nearest to them is not drawn with their symbol. */
function* areRules(
	pieces: Pieces,
	end: number,
	symbol: string,
	last?: FoundBoard,
): Waiting<boolean> {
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

export function* readGrid(
	pieces: Pieces,
	{content}: Piece,
	last?: FoundBoard,
): Waiting<FoundBoard | undefined> {
	const {heading} = content;
	if (!heading && !content.rows.some(Boolean)) return undefined;
	let best;
	let ways = heading ? [...WAYS, under(content)] : WAYS;
	if (/^[.Q][ Q][. Q]{1,999}$/.test(content.text)) {
		ways = chequered(content.text, (yield* pieces.at(1))?.content.text);
	}
	for (const way of ways) {
		const grid = yield* gather(pieces, way, heading ? 1 : 0, heading?.length);
		const {rows, end, symbols, isPlain, isWhole} = grid;
		if (!rows[0]) continue;
		const [size, {row, piece}] = [rows.length, rows[0]];
		const isLabelled = row.label !== undefined;
		// Numbers that are set apart from a grid without labels are a list.
		if (heading && piece.isAfterGap && !isLabelled && /^\d/.test(content.text)) continue;
		if (!isWhole && size > (best?.rows.length ?? 0)) best = grid;
		const queens = isWhole && queensOf(rows, symbols, isPlain);
		if (!queens) continue;
		if (queens.length === 1 && symbols.includes('k')) throw new Unreadable(piece.line, KNIGHT);
		const slip = symbols.length === 3 && !isPlain && rowWithStray(rows, symbols);
		if (slip) throw new Unreadable(slip.line, damaged('', slip.source || slip.content.text));
		const isRuled = symbols.length === 1 && content.otherwise === 'rule';
		if (isRuled && (yield* areRules(pieces, end, symbols[0]!, last))) return undefined;

		const isRow = ({content, depth}: Piece) =>
			depth === piece.depth && content.otherwise !== 'rule' && way(content)?.cells.length === size;
		if (piece.depth > 1 && (yield* pieces.run(end, 1, isRow))[0]) {
			throw new Unreadable((yield* pieces.at(end))!.line, tooTall(size));
		}
		// A grid that lacks a row must not take the first row of a whole one after it.
		const gap = rows.findLastIndex(({piece}) => piece.isAfterGap);
		if (
			gap > 0 &&
			size > 2 &&
			(yield* pieces.run(end - size + gap, size + 1, isRow)).length === size
		) {
			throw new Unreadable(piece.line, cutOff(size, gap));
		}
		pieces.take(end);
		return {
			line: piece.line,
			form: 'grid',
			size,
			queens,
			symbols,
			isLabelled: isLabelled || heading !== undefined,
		};
	}
	// Under letters, which are prose, the rows are tried again by themselves.
	if (best && !/\D/.test(heading?.[0] ?? '')) refuse(best, yield* pieces.at(best.end));
	return undefined;
}
