/** Marks the boards of one size against the set of all solutions, which it finds by searching. */
import {Omissions, type Omission} from './omissions.ts';
import {flattenBatches, solutionBatches, type Columns} from '../../engine/queens/solutions.ts';
import {findFlaw, type QueensBoard, type Flaw} from '../../engine/queens/flaws.ts';

/** The largest size that is marked. Every solution of a size is held in memory. */
export const MAX_MARKED_SIZE = 14;

export interface Marks {
	readonly size: number;
	/** Different solutions. */
	readonly right: number;
	readonly wrong: number;
	/** Solutions that had come before. */
	readonly repeated: number;
	readonly missing: number;
	readonly firstMissing: Columns | undefined;
	readonly omission: Omission | undefined;
}

/** Why a board earns no mark. */
export type Remark =
	| Flaw
	| {readonly kind: 'size'; readonly size: number; readonly named: readonly number[]}
	| {readonly kind: 'repeat'; readonly firstLine: number};

/** Why a board is no solution of a named size. If no size is named, any will do. */
export const judgeBoard = (board: QueensBoard, named: readonly number[]): Remark | undefined =>
	named.length > 0 && !named.includes(board.size)
		? {kind: 'size', size: board.size, named}
		: findFlaw(board);

/** A solution as one number. Its last row follows from the others, and without it 14 rows fit. */
const keyOf = (columns: Columns): number =>
	columns.slice(0, -1).reduce((key, col) => key * columns.length + col, 0);

export class Marker {
	readonly #size: number;
	/** The line of each solution so far, by its key. */
	readonly #lines = new Map<number, number>();
	readonly #omissions: Omissions;
	#wrong = 0;
	#repeated = 0;

	constructor(size: number) {
		this.#size = size;
		this.#omissions = new Omissions(size, columns => this.#lines.has(keyOf(columns)));
	}

	mark(board: QueensBoard, line: number, named: readonly number[]): Remark | undefined {
		if (board.size === this.#size) this.#omissions.addBoard(board);
		const flaw = judgeBoard(board, named);
		if (flaw) {
			this.#wrong++;
			return flaw;
		}
		const key = keyOf(Array.from(board.queens, place => place % board.size));
		const firstLine = this.#lines.get(key);
		if (firstLine !== undefined) {
			this.#repeated++;
			return {kind: 'repeat', firstLine};
		}
		this.#lines.set(key, line);
		return undefined;
	}

	/** To be called once, after the last board. */
	total(): Marks {
		const size = this.#size;
		let [leading, missing] = [0, 0];
		let firstMissing;
		for (const columns of flattenBatches(solutionBatches({size}))) {
			if (!this.#lines.has(keyOf(columns))) {
				missing++;
				firstMissing ??= columns;
				this.#omissions.addMissing(columns);
			} else if (missing === 0) leading++;
		}
		const [right, wrong, repeated] = [this.#lines.size, this.#wrong, this.#repeated];
		const omission = this.#omissions.pattern(right, leading);
		return {size, right, wrong, repeated, missing, firstMissing, omission};
	}
}

export const isExact = ({wrong, repeated, missing}: Marks): boolean =>
	wrong + repeated + missing === 0;
