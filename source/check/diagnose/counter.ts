/** Compares the boards of one size with the set of all solutions, which it finds by searching. */
import {findFlaw, type Flaw, type QueensBoard} from '../../engine/queens/flaws.ts';
import {flattenBatches, solutionBatches, type Columns} from '../../engine/queens/solutions.ts';
import {OmissionFinder, type Omission} from './omissions.ts';

/** The largest size for `--all`, which holds every solution of a size in memory. */
export const MAX_DIAGNOSED_SIZE = 14;

export interface BoardCounts {
	readonly size: number;
	/** Different solutions. */
	readonly right: number;
	readonly wrong: number;
	/** Solutions that had been printed before. */
	readonly repeated: number;
	readonly missing: number;
	readonly firstMissing: Columns | undefined;
	readonly omission: Omission | undefined;
}

/** Why a board does not count as right. */
export type BoardProblem =
	| Flaw
	| {readonly kind: 'size'; readonly size: number; readonly named: readonly number[]}
	| {readonly kind: 'repeat'; readonly firstLine: number};

/** Why a board is no solution of a named size. If no size is named, any size will do. */
export const findProblem = (
	board: QueensBoard,
	named: readonly number[],
): BoardProblem | undefined =>
	named.length > 0 && !named.includes(board.size)
		? {kind: 'size', size: board.size, named}
		: findFlaw(board);

export const isExact = ({wrong, repeated, missing}: BoardCounts): boolean =>
	wrong + repeated + missing === 0;

/** A solution as one number. The last row follows from the others, and without it 14 rows fit. */
const encode = (columns: Columns): number =>
	columns.slice(0, -1).reduce((key, col) => key * columns.length + col, 0);

export class BoardCounter {
	readonly #size: number;
	/** The line of each solution so far, by its encoded number. */
	readonly #lines = new Map<number, number>();
	readonly #omissions: OmissionFinder;
	#wrong = 0;
	#repeated = 0;

	constructor(size: number) {
		this.#size = size;
		this.#omissions = new OmissionFinder(size, columns => this.#lines.has(encode(columns)));
	}

	add(board: QueensBoard, line: number, named: readonly number[]): BoardProblem | undefined {
		if (board.size === this.#size) this.#omissions.addBoard(board);
		const problem = findProblem(board, named);
		if (problem) {
			this.#wrong++;
			return problem;
		}
		const key = encode(Array.from(board.queens, place => place % board.size));
		const firstLine = this.#lines.get(key);
		if (firstLine !== undefined) {
			this.#repeated++;
			return {kind: 'repeat', firstLine};
		}
		this.#lines.set(key, line);
		return undefined;
	}

	/** Call this once, after the last board. */
	finish(): BoardCounts {
		const size = this.#size;
		let leading = 0;
		let missing = 0;
		let firstMissing;
		for (const columns of flattenBatches(solutionBatches({size}))) {
			if (!this.#lines.has(encode(columns))) {
				missing++;
				firstMissing ??= columns;
				this.#omissions.addMissing(columns);
			} else if (missing === 0) leading++;
		}
		const right = this.#lines.size;
		const omission = this.#omissions.findPattern(right, leading);
		return {
			size,
			right,
			wrong: this.#wrong,
			repeated: this.#repeated,
			missing,
			firstMissing,
			omission,
		};
	}
}
