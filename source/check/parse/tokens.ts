/** The input as a queue of pieces, in which the reader of each kind of board looks ahead. */
import type {QueensBoard} from '../../engine/queens/flaws.ts';
import type {Row} from './row.ts';

/** A typed array stands in where there may be millions. */
export type Numbers = number[] | Float64Array;
export type Squares = Numbers | Uint32Array;

/** Everything that a piece could be, going by its text alone. */
export interface Content {
	/** What stands before the text on its line, as `Solution 1:` does. */
	readonly label: string;
	readonly text: string;
	/** The row of a grid that it makes with no label, with one on the left, and with one each side. */
	readonly rows: ReadonlyArray<Row | undefined>;
	/** The numbers or letters of a grid's columns. */
	readonly heading?: readonly string[] | undefined;
	/** A list of columns. */
	readonly numbers?: Numbers | undefined;
	/** A list of columns without spaces. */
	readonly digits?: string | undefined;
	/** The one number or queen that it consists of. */
	readonly value?: string | undefined;
	/** The row and the column of each square in turn. */
	readonly squares?: Squares | undefined;
	/** Whether one of the squares has `-1`, `None` or the like for a row or a column. */
	readonly isUnset?: boolean;
	/** How the numbers are written on a line that is one square. */
	readonly format?: string | undefined;
	readonly fen?: QueensBoard;
	/** What it is if no board takes it. A rule may stand even between the rows of a grid. */
	readonly otherwise: 'prose' | 'rule' | 'damaged';
}

/** A line, or the inside of a pair of brackets. */
export interface Piece {
	readonly content: Content;
	readonly line: number;
	/** Its whole line, or `''` if that goes on with a list from an earlier one. */
	readonly source: string;
	/** How many pairs of brackets stand round it. */
	readonly depth: number;
	/** Whether an empty line comes before it. */
	readonly isAfterGap: boolean;
}

export type Form = 'grid' | 'FEN' | 'columns' | 'digits' | 'squares';

export interface FoundBoard extends QueensBoard {
	/** The line that it starts on. */
	readonly line: number;
	readonly form: Form;
	/** What a grid is drawn with. */
	readonly symbols?: readonly string[];
	/** Whether a grid's rows or columns have numbers or letters. */
	readonly isLabelled?: boolean;
	/** A clause on how `--size` would have it read otherwise, to go with any remark on it. */
	readonly remedy?: string | undefined;
}

/** Work that pauses whenever it needs a piece that has not arrived. */
export type Waiting<Value> = Generator<void, Value, void>;

/** Pausing the work for every piece would cost more than the work. */
const BATCH = 128;

export class Pieces {
	/** What the next piece that is added gets. */
	isAfterGap = true;
	source = '';
	readonly #queue: Piece[] = [];
	readonly #taken: Piece[] = [];
	#isEnded = false;
	readonly #work: Waiting<void>;

	constructor(work: (pieces: Pieces) => Waiting<void>) {
		this.#work = work(this);
	}

	add(content: Content, line: number, depth = 0): void {
		this.#queue.push({content, line, source: this.source, depth, isAfterGap: this.isAfterGap});
		this.isAfterGap = false;
		if (this.#queue.length % BATCH === 0) this.resume();
	}

	/** Lets the work go as far as the pieces allow. */
	resume(): void {
		this.#work.next();
	}

	end(): void {
		this.#isEnded = true;
		this.resume();
	}

	/** Removes the next piece, which is no part of a board. */
	skip(): void {
		this.#queue.shift();
	}

	/** Removes the next pieces, as part of a board. */
	take(count: number): void {
		if (this.#taken.length > BATCH) this.#taken.length = BATCH;
		this.#taken.push(...this.#queue.splice(0, count));
	}

	/** The pieces that were taken since the last call: of a very long list, the first and the last. */
	collect(): Piece[] {
		return this.#taken.splice(0);
	}

	/** The piece this far ahead if it has arrived, which is cheaper to ask than `at`. */
	peek(index: number): Piece | undefined {
		return this.#queue[index];
	}

	/** The piece this far ahead, or `undefined` past the end of the input. */
	*at(index: number): Waiting<Piece | undefined> {
		while (index >= this.#queue.length && !this.#isEnded) yield;
		return this.#queue[index];
	}

	/** The pieces from `start` on that pass the test with no empty line between, up to `most`. */
	*run(start: number, most: number, test: (piece: Piece) => boolean): Waiting<Piece[]> {
		const run: Piece[] = [];
		while (run.length < most) {
			const piece = this.peek(start + run.length) ?? (yield* this.at(start + run.length));
			if (!piece || (run.length > 0 && piece.isAfterGap) || !test(piece)) break;
			run.push(piece);
		}
		return run;
	}
}
