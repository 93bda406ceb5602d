/** Finds what the missing solutions have in common, which often points at the bug that lost them. */
import {squareAt, type Square} from '../../engine/square.ts';
import type {Columns} from '../../engine/queens/solutions.ts';
import {applySymmetry, SYMMETRIES} from '../../engine/queens/symmetry.ts';
import type {QueensBoard} from '../../engine/queens/flaws.ts';

/** The place in reading order of each square along an edge. */
const EDGES = {
	'first row': at => at,
	'last row': (at, size) => (size - 1) * size + at,
	'first column': (at, size) => at * size,
	'last column': (at, size) => at * size + size - 1,
} satisfies Record<string, (at: number, size: number) => number>;

export type BoardEdge = keyof typeof EDGES;

export type Omission =
	/** The boards are the first solutions, in the order of their columns. */
	| {readonly kind: 'first'; readonly count: number}
	/** There is one board, and it is a later solution. */
	| {readonly kind: 'one'}
	/** No board has a queen anywhere on an edge. */
	| {readonly kind: 'edge'; readonly edge: BoardEdge}
	/** No board has a queen on these squares of one edge, and every missing solution has. */
	| {readonly kind: 'squares'; readonly squares: readonly Square[]}
	/** Every missing solution is a rotation or a reflection of one that was printed. */
	| {readonly kind: 'symmetric'};

/** Give it all the boards of a size, and then each missing solution in order. */
export class OmissionFinder {
	readonly #size: number;
	readonly #isPrinted: (columns: Columns) => boolean;
	/** For each square, whether a board has a queen on it, and how many missing solutions have. */
	readonly #isUsed: Uint8Array;
	readonly #missingCounts: Uint32Array;
	#boards = 0;
	#missing = 0;
	#areSymmetric = true;

	constructor(size: number, isPrinted: (columns: Columns) => boolean) {
		this.#size = size;
		this.#isPrinted = isPrinted;
		this.#isUsed = new Uint8Array(size * size);
		this.#missingCounts = new Uint32Array(size * size);
	}

	addBoard({queens}: QueensBoard): void {
		this.#boards++;
		for (const place of queens) this.#isUsed[place] = 1;
	}

	addMissing(columns: Columns): void {
		this.#missing++;
		columns.forEach((col, row) => this.#missingCounts[row * this.#size + col]!++);
		this.#areSymmetric &&= SYMMETRIES.some(symmetry =>
			this.#isPrinted(applySymmetry(columns, symmetry)),
		);
	}

	/** `right` solutions were printed, and `leading` of them come before the first missing one. */
	findPattern(right: number, leading: number): Omission | undefined {
		const size = this.#size;
		const boards = this.#boards;
		const missing = this.#missing;
		if (missing === 0 || boards === 0) return undefined;
		if (boards === 1 && right === 0) return undefined;
		if (boards === 1) return leading === 1 ? {kind: 'first', count: 1} : {kind: 'one'};
		for (const edge of Object.keys(EDGES) as BoardEdge[]) {
			const places = Array.from({length: size}, (_, at) => EDGES[edge](at, size));
			const unused = places.filter(place => !this.#isUsed[place]);
			if (unused.length === size) return {kind: 'edge', edge};
			const needed = unused.filter(place => this.#missingCounts[place]);
			if (
				right > 1 &&
				needed.reduce((sum, place) => sum + this.#missingCounts[place]!, 0) === missing
			) {
				return {kind: 'squares', squares: needed.map(place => squareAt(place, size))};
			}
		}
		if (leading === boards) return {kind: 'first', count: leading};
		return right > 1 && missing >= right && this.#areSymmetric ? {kind: 'symmetric'} : undefined;
	}
}
