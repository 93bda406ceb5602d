/** The input as a queue of pieces, which the readers of the three kinds of board look ahead in. */
import type {Board} from '../../engine/queens/verdict.ts';
import type {Row} from './row.ts';

/** Everything that a piece could be, going by its text alone. */
export interface Content {
	/** What stands before the text on its line, as `Solution 1:` does. */
	readonly label: string;
	readonly text: string;
	readonly rows: ReadonlyArray<Row | undefined>;
	readonly heading?: readonly string[] | undefined;
	readonly numbers?: number[] | Float64Array | undefined;
	readonly digits?: string | undefined;
	readonly squares?: number[] | Uint32Array | undefined;
	readonly fen?: Board;
	/** What it is if no board takes it. A rule may stand even between the rows of a grid. */
	readonly otherwise: 'prose' | 'rule' | 'damaged';
}

/** A line, or the inside of a pair of brackets. */
export interface Piece {
	readonly content: Content;
	readonly line: number;
	/** How many pairs of brackets stand round it. */
	readonly depth: number;
	readonly isAfterGap: boolean;
}

export interface FoundBoard extends Board {
	/** The line that it starts on. */
	readonly line: number;
	readonly form?: 'grid' | 'labelled grid' | 'digits' | 'placed';
}

/** Work that pauses whenever it needs a piece that has not arrived. */
export type Waiting<Value> = Generator<void, Value, void>;

/** Pausing the work for every piece would cost more than the work. */
const BATCH = 128;

export class Pieces {
	readonly #queue: Piece[] = [];
	isAfterGap = true;
	#isEnded = false;
	readonly #work: Waiting<void>;

	constructor(work: (pieces: Pieces) => Waiting<void>) {
		this.#work = work(this);
	}

	add(content: Content, line: number, depth = 0): void {
		this.#queue.push({content, line, depth, isAfterGap: this.isAfterGap});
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

	/** Removes pieces that have been read. */
	take(count: number): void {
		this.#queue.splice(0, count);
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

	/** How many pieces from `start` on pass the test with no empty line between, up to `most`. */
	*run(start: number, most: number, test: (piece: Piece) => boolean): Waiting<number> {
		for (let count = 0; count < most; count++) {
			const piece = yield* this.at(start + count);
			if (!piece || (count > 0 && piece.isAfterGap) || !test(piece)) return count;
		}
		return most;
	}
}
