/** What the missing solutions have in common, which tends to point at the bug that left them out. */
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

export type Edge = keyof typeof EDGES;

export type Omission =
	/** The boards are the first solutions, in order of their columns, or else just one of the others. */
	| {readonly kind: 'first'; readonly count: number}
	| {readonly kind: 'one'}
	/** No board has a queen anywhere on an edge. */
	| {readonly kind: 'edge'; readonly edge: Edge}
	/** No board has a queen on these squares of one edge, and every missing solution has. */
	| {readonly kind: 'squares'; readonly squares: readonly Square[]}
	/** Every missing solution is a rotation or a reflection of one that was given. */
	| {readonly kind: 'images'};

/** Takes all the boards of a size, and then each missing solution in order. */
export class Omissions {
	readonly #size: number;
	readonly #isGiven: (columns: Columns) => boolean;
	/** For each square, whether a board has a queen on it, and how many missing solutions have. */
	readonly #isUsed: Uint8Array;
	readonly #needs: Uint32Array;
	#boards = 0;
	#missing = 0;
	#areImages = true;

	constructor(size: number, isGiven: (columns: Columns) => boolean) {
		this.#size = size;
		this.#isGiven = isGiven;
		this.#isUsed = new Uint8Array(size * size);
		this.#needs = new Uint32Array(size * size);
	}

	addBoard({queens}: QueensBoard): void {
		this.#boards++;
		for (const place of queens) this.#isUsed[place] = 1;
	}

	addMissing(columns: Columns): void {
		this.#missing++;
		columns.forEach((col, row) => this.#needs[row * this.#size + col]!++);
		this.#areImages &&= SYMMETRIES.some(symmetry =>
			this.#isGiven(applySymmetry(columns, symmetry)),
		);
	}

	/** `leading` solutions came before the first that is missing, and `right` were given in all. */
	pattern(right: number, leading: number): Omission | undefined {
		const [size, boards, missing] = [this.#size, this.#boards, this.#missing];
		if (missing === 0 || boards === 0) return undefined;
		if (boards === 1 && right === 0) return undefined;
		if (boards === 1) return leading === 1 ? {kind: 'first', count: 1} : {kind: 'one'};
		for (const edge of Object.keys(EDGES) as Edge[]) {
			const places = Array.from({length: size}, (_, at) => EDGES[edge](at, size));
			const unused = places.filter(place => !this.#isUsed[place]);
			if (unused.length === size) return {kind: 'edge', edge};
			const needed = unused.filter(place => this.#needs[place]);
			if (right > 1 && needed.reduce((sum, place) => sum + this.#needs[place]!, 0) === missing) {
				return {kind: 'squares', squares: needed.map(place => squareAt(place, size))};
			}
		}
		if (leading === boards) return {kind: 'first', count: leading};
		return right > 1 && missing >= right && this.#areImages ? {kind: 'images'} : undefined;
	}
}
