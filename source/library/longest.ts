import type {Board} from '../engine/board.ts';
import {searchLongest} from '../engine/knight/longest/index.ts';
import {DEFAULT_KNIGHT_SIZE, extendWalk, countSteps, type Walk} from '../engine/knight/rules.ts';
import {formatSquare} from '../engine/notation.ts';
import {MAX_SIZE, type Square} from '../engine/square.ts';
import {explainRefusal} from '../describe/reasons.ts';
import {
	checkBoard,
	checkNumber,
	checkOpenSquares,
	checkOptions,
	checkWholeNumber,
} from './arguments.ts';

export interface LongestOptions {
	/**
	 * The size of the board, from 1 to 26.
	 * @default 6
	 */
	readonly size?: number | undefined;
	/**
	 * The start and the moves made so far: `'D5 C3'`, `['D5', 'C3']`, or an array of squares like
	 * `{row: 5, col: 3}`. With none, the search picks the start too.
	 */
	readonly moves?: string | ReadonlyArray<string | Square> | undefined;
	/** Squares on which no piece may stand, written like `moves`. */
	readonly holes?: string | ReadonlyArray<string | Square> | undefined;
	/**
	 * How long to search at most. `Infinity` searches until there is a proof.
	 * @default 2, or no limit if `work` is given
	 */
	readonly seconds?: number | undefined;
	/**
	 * A limit that does not depend on the clock: about how many moves to try. With the same version
	 * of this package, the same work gives the same walk on every machine.
	 * @default no limit
	 */
	readonly work?: number | undefined;
}

export interface LongestWalk {
	readonly size: number;
	/** The holes, as names in reading order. It is left out if there are none. */
	readonly holes?: string[];
	/** How many squares the walk visits. */
	readonly squares: number;
	/** How many moves it makes, which is one less. */
	readonly steps: number;
	/** Whether the search proved that no walk from the position is longer. */
	readonly proven: boolean;
	/** No walk from the position visits more squares. Equal to `squares` when proven. */
	readonly upperBound: number;
	/** A finished walk that starts with the given moves, as names like `'A0'`. */
	readonly path: string[];
}

const DEFAULT_SECONDS = 2;

function checkWalk(moves: unknown, board: Board): Walk {
	const walk = extendWalk({...board, path: []}, checkOpenSquares('moves', moves, board));
	if (!walk.ok) throw new RangeError(`In moves, ${explainRefusal(walk.reason)}.`);
	return walk.value;
}

/**
 * Searches for the longest walk from a position. It runs on the calling thread, and returns as soon
 * as it has a proof or reaches a limit.
 *
 * @throws A `TypeError` or `RangeError` that says what is allowed.
 * @example
 * longestWalk({size: 6, moves: 'A0'});
 * // {size: 6, squares: 32, steps: 31, proven: true, upperBound: 32, path: ['A0', …]}
 */
export function longestWalk(options: LongestOptions = {}): LongestWalk {
	checkOptions(options, ['size', 'moves', 'holes', 'seconds', 'work']);
	const {size = DEFAULT_KNIGHT_SIZE, moves = [], work} = options;
	const {seconds = work === undefined ? DEFAULT_SECONDS : Infinity} = options;
	const board = checkBoard(checkWholeNumber('size', size, 1, MAX_SIZE), options.holes);
	const walk = checkWalk(moves, board);
	checkNumber('seconds', seconds, 'a number above 0', seconds => seconds > 0);
	if (work !== undefined) checkWholeNumber('work', work, 0);

	const deadline = performance.now() + seconds * 1000;
	const shouldStop = () => performance.now() >= deadline;
	const {path, proven, upperBound} = searchLongest(walk, {work, shouldStop});
	const steps = countSteps({size, path});
	const holes = board.holes && {holes: board.holes.map(formatSquare)};
	return {
		size,
		...holes,
		squares: path.length,
		steps,
		proven,
		upperBound,
		path: path.map(formatSquare),
	};
}
