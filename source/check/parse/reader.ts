/**
 * Reads boards out of a program's whole output, holding about one at a time. There are three stages:
 *
 * 1. Cutting. Each line is tidied and cut into pieces (`line`, `brackets`), and each piece gets all
 *    that it could be, going by its text alone (`content`, with `row` and `fen`).
 * 2. Finding. `finder` offers the next piece to the readers of `lone` numbers, `coordinates`, a `grid`
 *    and `columns`, which look ahead in the queue of `pieces`.
 * 3. Passing over. A piece that none takes is prose, unless it resembles a board by itself (`damage`)
 *    or has the shape of a piece that was read (`net`). Then the reading stops.
 */
import {MAX_TEXT, type Line} from './line-splitter.ts';
import {BINARY, TOO_LARGE, UNCLOSED, Unreadable} from './errors.ts';
import {Brackets} from './brackets.ts';
import {BoardFinder} from './finder.ts';
import {readLine, tidy} from './line.ts';
import {Pieces, type Content, type FoundBoard} from './tokens.ts';

// eslint-disable-next-line no-control-regex
const CONTROLS = /\0\0|[\u0001-\u0006\u000E-\u0019\u001C-\u001F]/;
const MEMORY = {lines: 256, length: 200};

/** What some lines have settled, and the fault that stopped the reading, if any. */
export interface Reading {
	readonly boards: readonly FoundBoard[];
	/** The lines that hold no part of a board, other than empty ones. */
	readonly passed: readonly Line[];
	readonly fault?: Unreadable | undefined;
}

export class BoardReader {
	readonly #finder: BoardFinder;
	readonly #pieces: Pieces;
	readonly #brackets: Brackets;
	/** The solutions of a size are made of the same few rows, so most lines have been seen before. */
	readonly #known = new Map<string, {text: string; contents: Content[]}>();

	/** The sizes that are expected settle what would otherwise be in doubt. */
	constructor({sizes = []}: {sizes?: readonly number[]} = {}) {
		this.#finder = new BoardFinder(sizes);
		this.#pieces = new Pieces(pieces => this.#finder.findAll(pieces));
		this.#brackets = new Brackets(this.#pieces);
	}

	read(lines: readonly Line[], isLast = false): Reading {
		let fault;
		try {
			this.#cutAll(lines, isLast);
		} catch (error) {
			if (!(error instanceof Unreadable)) throw error;
			fault = error;
		}
		const {boards, passed} = this.#finder;
		return {boards: boards.splice(0), passed: passed.splice(0), fault};
	}

	#cutAll(lines: readonly Line[], isLast: boolean): void {
		try {
			for (const line of lines) this.#cut(line);
		} finally {
			// The pieces before a fault may hold boards, or an earlier fault.
			this.#pieces.resume();
		}
		const open = this.#brackets.opened.at(-1);
		if (isLast && open) throw new Unreadable(open.line, UNCLOSED);
		if (isLast) this.#pieces.end();
	}

	#cut({number, text: written}: Line): void {
		const isInList = this.#brackets.opened.length > 0;
		const mayBeKnown = !isInList && written.length <= MEMORY.length;
		let cut = mayBeKnown ? this.#known.get(written) : undefined;
		if (!cut) {
			if (CONTROLS.test(written)) throw new Unreadable(number, BINARY);
			if (written.length > MAX_TEXT) throw new Unreadable(number, TOO_LARGE);
			const text = tidy(written);
			const contents = isInList ? 0 : readLine(text, number);
			this.#pieces.source = isInList ? '' : text;
			if (typeof contents === 'number') return this.#brackets.read(text, contents, number);
			cut = {text, contents};
			if (this.#known.size === MEMORY.lines) this.#known.clear();
			if (mayBeKnown && !contents.some(({numbers}) => numbers)) this.#known.set(written, cut);
		}
		this.#pieces.source = cut.text;
		if (cut.contents.length === 0) this.#pieces.isAfterGap = true;
		for (const content of cut.contents) this.#pieces.add(content, number);
	}
}
