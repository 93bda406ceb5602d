/** The input as a queue of tokens, in which the parser of each form of board looks ahead. */
import type {QueensBoard} from '../../engine/queens/flaws.ts';
import type {GridRow} from './row.ts';

/** A typed array is used where there may be millions of numbers. */
export type NumberList = number[] | Float64Array;
/** The row and the column of each square, in turn. */
export type Coordinates = NumberList | Uint32Array;

/** Everything that a token could be, judged by its text alone. */
export interface TokenContent {
	/** What stands before the text on its line, such as `Solution 1:`. */
	readonly label: string;
	readonly text: string;
	/** The text as a row of a grid: with no label, with one on the left, and with one each side. */
	readonly rows: ReadonlyArray<GridRow | undefined>;
	/** The text as the numbers or letters of a grid's columns. */
	readonly heading?: readonly string[] | undefined;
	/** The text as a list of columns. */
	readonly numbers?: NumberList | undefined;
	/** The text as a list of columns without spaces. */
	readonly digits?: string | undefined;
	/** The text as a single number or queen. */
	readonly value?: string | undefined;
	readonly squares?: Coordinates | undefined;
	/** Whether one of the squares has `-1`, `None` or the like for a row or a column. */
	readonly isUnset?: boolean;
	/** How the numbers are written, if the line is one square. */
	readonly format?: string | undefined;
	readonly fen?: QueensBoard;
	/** What the token is if no board takes it. A divider is a line such as `+---+`. */
	readonly otherwise: 'prose' | 'divider' | 'damaged';
}

/** A line, or the inside of a pair of brackets. */
export interface Token {
	readonly content: TokenContent;
	readonly line: number;
	/** The token's whole line, or `''` if that line continues a list from an earlier one. */
	readonly source: string;
	/** How many pairs of brackets enclose the token. */
	readonly depth: number;
	readonly isAfterEmptyLine: boolean;
}

export type BoardForm = 'grid' | 'FEN' | 'columns' | 'digits' | 'squares';

export interface ParsedBoard extends QueensBoard {
	/** The line where the board starts. */
	readonly line: number;
	readonly form: BoardForm;
	/** The symbols that a grid is drawn with. */
	readonly symbols?: readonly string[];
	/** Whether a grid's rows or columns have numbers or letters. */
	readonly isLabelled?: boolean;
	/** How `--size` would change the reading. It is shown if the board is wrong. */
	readonly advice?: string | undefined;
}

/** A generator that pauses whenever it needs a token that has not arrived. */
export type Parser<Value> = Generator<void, Value, void>;
/** It gives `undefined`, and takes no token, if the next tokens are not its form of board. */
export type BoardParser = Parser<ParsedBoard | undefined>;

/** Resuming the parser for every token would cost more than the parsing. */
const BATCH = 128;

export class TokenQueue {
	/** These two are copied into the next token that is added. */
	isAfterEmptyLine = true;
	source = '';
	readonly #queue: Token[] = [];
	readonly #taken: Token[] = [];
	#isEnded = false;
	readonly #parser: Parser<void>;

	constructor(parse: (tokens: TokenQueue) => Parser<void>) {
		this.#parser = parse(this);
	}

	add(content: TokenContent, line: number, depth = 0): void {
		const {source, isAfterEmptyLine} = this;
		this.#queue.push({content, line, source, depth, isAfterEmptyLine});
		this.isAfterEmptyLine = false;
		if (this.#queue.length % BATCH === 0) this.resume();
	}

	/** Lets the parser go as far as the tokens allow. */
	resume(): void {
		this.#parser.next();
	}

	end(): void {
		this.#isEnded = true;
		this.resume();
	}

	/** Removes the next token, which is no part of a board. */
	skip(): void {
		this.#queue.shift();
	}

	/** Removes the next tokens, as part of a board. */
	take(count: number): void {
		if (this.#taken.length > BATCH) this.#taken.length = BATCH;
		this.#taken.push(...this.#queue.splice(0, count));
	}

	/** The tokens taken since the last call. Of a very long list, only both ends are kept. */
	collectTaken(): Token[] {
		return this.#taken.splice(0);
	}

	/** The token this far ahead, if it has arrived. This is cheaper than `at`. */
	peek(index: number): Token | undefined {
		return this.#queue[index];
	}

	/** Waits for the token this far ahead. Past the end of the input, it gives `undefined`. */
	*at(index: number): Parser<Token | undefined> {
		while (index >= this.#queue.length && !this.#isEnded) yield;
		return this.#queue[index];
	}

	/** Up to `most` tokens from `start` on, until one fails the test or follows an empty line. */
	*peekWhile(start: number, most: number, test: (token: Token) => boolean): Parser<Token[]> {
		const found: Token[] = [];
		while (found.length < most) {
			const token = this.peek(start + found.length) ?? (yield* this.at(start + found.length));
			if (!token || (found.length > 0 && token.isAfterEmptyLine) || !test(token)) break;
			found.push(token);
		}
		return found;
	}
}
