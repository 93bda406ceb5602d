/**
 * Reads boards out of a program's whole output, and holds about one at a time. It has three stages:
 *
 * 1. `line.ts` and `brackets.ts` cut each line into tokens. `content.ts` works out everything that a
 *    token could be, from its text alone.
 * 2. `finder.ts` offers the next token to the parser of each form of board: `single-values.ts`,
 *    `squares.ts`, `grid.ts` and `columns.ts`. A parser may look ahead in the queue of tokens.
 * 3. A token that no parser takes is skipped as prose. But the reading stops if the token resembles
 *    a board (`damage.ts`), or is written like a board that was read (`near-misses.ts`).
 */
import {accept, refuse, type Result} from '../../engine/result.ts';
import {squareAt, type Square} from '../../engine/square.ts';
import {BracketTokenizer} from './brackets.ts';
import {ERRORS, ParseError} from './errors.ts';
import {BoardFinder} from './finder.ts';
import {LineSplitter, MAX_TEXT, type Line} from './line-splitter.ts';
import {cleanLine, tokenizeLine} from './line.ts';
import {TokenQueue, type ParsedBoard, type TokenContent} from './tokens.ts';

// eslint-disable-next-line no-control-regex
const BINARY_DATA = /\0\0|[\u0001-\u0006\u000E-\u0019\u001C-\u001F]/; // two zero bytes, or Ctrl+A
const CACHE_LIMITS = {lines: 256, length: 200};

/** What the reader found in a batch of lines. */
export interface ParsedBatch {
	readonly boards: readonly ParsedBoard[];
	/** The lines that hold no part of a board, other than empty ones. */
	readonly skipped: readonly Line[];
	/** Why the reading stopped, if it did. */
	readonly fault?: ParseError | undefined;
}

export class BoardReader {
	readonly #finder: BoardFinder;
	readonly #tokens: TokenQueue;
	readonly #brackets: BracketTokenizer;
	/** The solutions of a size are made of the same few rows, so most lines have been seen before. */
	readonly #cache = new Map<string, {text: string; contents: TokenContent[]}>();

	/** The sizes that the user named decide how an ambiguous text is read. */
	constructor({sizes = []}: {sizes?: readonly number[]} = {}) {
		this.#finder = new BoardFinder(sizes);
		this.#tokens = new TokenQueue(tokens => this.#finder.findAll(tokens));
		this.#brackets = new BracketTokenizer(this.#tokens);
	}

	read(lines: readonly Line[], isLast = false): ParsedBatch {
		let fault;
		try {
			this.#parse(lines, isLast);
		} catch (error) {
			if (!(error instanceof ParseError)) throw error;
			fault = error;
		}
		const {boards, skipped} = this.#finder;
		return {boards: boards.splice(0), skipped: skipped.splice(0), fault};
	}

	#parse(lines: readonly Line[], isLast: boolean): void {
		try {
			for (const line of lines) this.#tokenize(line);
		} finally {
			// The tokens before an error may hold boards, or an earlier error.
			this.#tokens.resume();
		}
		const open = this.#brackets.opened.at(-1);
		if (isLast && open) throw new ParseError(open.line, ERRORS.unclosedBracket);
		if (isLast) this.#tokens.end();
	}

	#tokenize({number, text: written}: Line): void {
		const isInList = this.#brackets.opened.length > 0;
		const mayCache = !isInList && written.length <= CACHE_LIMITS.length;
		let entry = mayCache ? this.#cache.get(written) : undefined;
		if (!entry) {
			if (BINARY_DATA.test(written)) throw new ParseError(number, ERRORS.binary);
			if (written.length > MAX_TEXT) throw new ParseError(number, ERRORS.tooLarge);
			const text = cleanLine(written);
			const contents = isInList ? 0 : tokenizeLine(text, number);
			this.#tokens.source = isInList ? '' : text;
			if (typeof contents === 'number') return this.#brackets.read(text, contents, number);
			entry = {text, contents};
			if (this.#cache.size === CACHE_LIMITS.lines) this.#cache.clear();
			if (mayCache && !contents.some(({numbers}) => numbers)) this.#cache.set(written, entry);
		}
		this.#tokens.source = entry.text;
		if (entry.contents.length === 0) this.#tokens.isAfterEmptyLine = true;
		for (const content of entry.contents) this.#tokens.add(content, number);
	}
}

/** The first board in the text, whether or not it is a solution, or the reason why there is none. */
export function readBoard(text: string): Result<{size: number; queens: Square[]}, string> {
	const {boards, fault} = new BoardReader().read(new LineSplitter().push(`${text}\n`), true);
	if (boards[0]) {
		const {size, queens} = boards[0];
		return accept({size, queens: Array.from(queens, place => squareAt(place, size))});
	}
	return refuse(fault ? `on line ${fault.line}, ${fault.message}` : 'this text holds no board');
}
