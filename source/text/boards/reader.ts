/**
 * Reads boards out of a program's whole output, holding about one at a time. A board is a list of
 * coordinates, a grid or a list of columns. The text is cut into pieces, and those three readers look at
 * the next in turn. A piece that none takes is passed over if it is prose, and else stops the reading.
 */
import {MAX_TEXT, type Line} from '../lines.ts';
import {BINARY, damaged, ONE_A_LINE, TOO_LARGE, UNCLOSED, Unreadable} from '../unreadable.ts';
import {Brackets} from './brackets.ts';
import {readColumns} from './columns.ts';
import {isPlacing, isTrace, readCoordinates} from './coordinates.ts';
import {readGrid} from './grid.ts';
import {readLine, tidy} from './line.ts';
import {type Content, Pieces, type FoundBoard, type Piece, type Waiting} from './pieces.ts';
import {FEWEST_CELLS} from './row.ts';

// eslint-disable-next-line no-control-regex
const CONTROLS = /\0\0|[\u0001-\u0006\u000E-\u0019\u001C-\u001F]/;
const MEMORY = {lines: 256, length: 200};

/** The one number or queen that a piece consists of. */
const valueOf = ({content, depth}: Piece): string | undefined =>
	depth > 1 ? undefined : /^[\s"]*(0|[1-9]\d{0,2}|[Qq♛♕])[\s",;]*$/.exec(content.text)?.[1];
const isLone = (piece: Piece) =>
	piece.content.label === '' && /^(?!1[01])./.test(valueOf(piece) ?? '');

/** Whether a lone `0` or `1` numbers the next board, since the next number follows that board. */
function* isNumbering(pieces: Pieces, value: string): Waiting<boolean> {
	const reach = 2 * ((yield* pieces.at(1))?.content.rows[0]?.cells.length ?? 16) + 4;
	for (let at = 1, next; at < reach && (next = yield* pieces.at(at)); at++) {
		if (isLone(next)) return at > 1 && valueOf(next) === String(Number(value) + 1);
	}
	return false;
}

function* readAll(pieces: Pieces, boards: FoundBoard[]): Waiting<void> {
	let last: FoundBoard | undefined;
	let wording: string | undefined;
	let [isNumbered, isTraced] = [false, false];
	for (let piece; (piece = yield* pieces.at(0));) {
		const {line, content, isAfterGap} = piece;
		const {text, label, heading, fen, otherwise} = content;
		const value = valueOf(piece);
		const isAlone = value !== undefined && isLone(piece);
		if (isAlone && (yield* pieces.run(0, FEWEST_CELLS, isLone)) === FEWEST_CELLS) {
			throw new Unreadable(line, ONE_A_LINE);
		}
		const isBit = isAlone && (value === '0' || value === '1');
		isNumbered ||= isBit && (yield* isNumbering(pieces, value));
		isTraced ||= isPlacing(piece) && (yield* isTrace(pieces));
		if ((isBit && isNumbered) || (isTraced && isPlacing(piece)) || text === '.') {
			pieces.take(1);
			continue;
		}

		// A lone `0` is the solution of size 1, as a list.
		const whole = value === '0' && content.rows[0] ? {size: 1, queens: [0]} : fen;
		if (whole) pieces.take(1);
		// Column numbers may stand under a grid as well as over it.
		const isUnder =
			last?.form === 'labelled grid' ||
			(last?.form === 'grid' && !isAfterGap && /^[\s|]/.test(text));
		const isFooting = isUnder && heading?.length === last?.size;
		const board: FoundBoard | undefined =
			(whole && {...whole, line}) ??
			(yield* readCoordinates(pieces, piece)) ??
			(yield* readGrid(pieces, piece)) ??
			(isFooting ? undefined : yield* readColumns(pieces, piece, last));
		const words = label.slice(0, 99).replace(/[\d\s]/g, '');
		if (board) {
			// A search that shows its first solution after the steps to it has found it once.
			const isShown =
				last?.form === 'placed' && !isPlacing(piece) && last.queens.join() === board.queens.join();
			if (isShown) isTraced = true;
			else boards.push(board);
			[last, wording] = [board, words || wording];
			continue;
		}
		// `Solution 2: 2 0` is no figure, where `Solution 1:` had a board after it.
		const isShort = words === wording && /^\W*\d[\d\W]*$/.test(text);
		if (!isFooting && (otherwise === 'damaged' || isShort)) {
			throw new Unreadable(line, damaged(label + text));
		}
		pieces.take(1);
	}
}

/** The boards that some lines completed, and the fault that stopped the reading, if any. */
export interface Reading {
	readonly boards: readonly FoundBoard[];
	readonly fault?: Unreadable;
}

export class BoardReader {
	readonly #boards: FoundBoard[] = [];
	readonly #pieces = new Pieces(pieces => readAll(pieces, this.#boards));
	readonly #brackets = new Brackets(this.#pieces);
	/** The solutions of a size are made of the same few rows, so most lines have been seen before. */
	readonly #known = new Map<string, Content[]>();

	read(lines: readonly Line[], isLast = false): Reading {
		try {
			try {
				for (const line of lines) this.#cut(line);
			} finally {
				// The pieces before a fault may hold boards, or an earlier fault.
				this.#pieces.resume();
			}
			const open = this.#brackets.opened.at(-1);
			if (isLast && open) throw new Unreadable(open.line, UNCLOSED);
			if (isLast) this.#pieces.end();
			return {boards: this.#boards.splice(0)};
		} catch (fault) {
			if (fault instanceof Unreadable) return {boards: this.#boards.splice(0), fault};
			throw fault;
		}
	}

	#cut({number, text: written}: Line): void {
		const isInList = this.#brackets.opened.length > 0;
		const mayBeKnown = !isInList && written.length <= MEMORY.length;
		let contents = mayBeKnown ? this.#known.get(written) : undefined;
		if (!contents) {
			if (CONTROLS.test(written)) throw new Unreadable(number, BINARY);
			if (written.length > MAX_TEXT) throw new Unreadable(number, TOO_LARGE);
			const text = tidy(written);
			const found = isInList ? 0 : readLine(text, number);
			if (typeof found === 'number') return this.#brackets.read(text, found, number);
			contents = found;
			if (this.#known.size === MEMORY.lines) this.#known.clear();
			if (mayBeKnown && !contents.some(({numbers}) => numbers)) this.#known.set(written, contents);
		}
		if (contents.length === 0) this.#pieces.isAfterGap = true;
		for (const content of contents) this.#pieces.add(content, number);
	}
}
