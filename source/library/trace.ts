import {DEFAULT_ALGORITHM, type AlgorithmId} from '../engine/algorithms.ts';
import {MAX_SIZE, type Square} from '../engine/square.ts';
import {GAME_NAMES} from '../engine/games.ts';
import {SOLVERS} from '../describe/solvers.ts';
import {traceSteps, type TraceStep} from '../trace/text/step-lines.ts';
import {joinWithOr} from '../describe/words.ts';
import {
	checkBoard,
	checkOpenSquares,
	checkOptions,
	checkString,
	checkWholeNumber,
	mustBe,
} from './arguments.ts';

export type {TraceStep};

/** The options of `trace`, by game. Squares are `'B0 D1'`, `['B0', 'D1']` or `[{row, col}]`. */
export interface TraceOptions {
	readonly queens: {
		/**
		 * The size of the board, from 1 to 26.
		 * @default 8
		 */
		readonly size?: number | undefined;
		/** Queens that the search must keep. They may not attack each other. */
		readonly place?: string | ReadonlyArray<string | Square> | undefined;
		/** Squares on which no piece may stand, written like `place`. */
		readonly holes?: string | ReadonlyArray<string | Square> | undefined;
		/** @default 'plain' */
		readonly algorithm?: AlgorithmId<'queens'> | undefined;
	};
	readonly knight: {
		/**
		 * The size of the board, from 1 to 26.
		 * @default 6
		 */
		readonly size?: number | undefined;
		/**
		 * The start and the moves made so far.
		 * @default 'A0', or the first square that is not a hole
		 */
		readonly moves?: string | ReadonlyArray<string | Square> | undefined;
		/** Squares on which no piece may stand, written like `moves`. */
		readonly holes?: string | ReadonlyArray<string | Square> | undefined;
		/** @default 'plain' */
		readonly algorithm?: AlgorithmId<'knight'> | undefined;
	};
}

/** Returns the index of `value` in `choices`, or throws. */
function checkChoice(name: string, value: unknown, choices: readonly string[]): number {
	const index = choices.indexOf(checkString(name, value));
	if (index === -1) throw new RangeError(mustBe(name, joinWithOr(choices), value));
	return index;
}

/**
 * The steps of a search, as `trace --format json` prints them. The search goes on only as the
 * iterator is read, and its last step is an `end`.
 *
 * @throws A `TypeError` or `RangeError` that says what is allowed.
 * @example
 * const [first] = trace('queens', {size: 4});
 * // {step: 1, event: 'try', square: 'A0', depth: 0, text: 'try A0'}
 */
export function trace<Game extends keyof TraceOptions>(
	game: Game,
	options: TraceOptions[Game] = {},
): Generator<TraceStep, void> {
	checkChoice('game', game, GAME_NAMES);
	const solver = SOLVERS[game];
	const {positionName, algorithms} = solver;
	const ids = algorithms.map(({id}) => id);

	checkOptions(options, ['size', positionName, 'holes', 'algorithm']);
	const given: Record<string, unknown> = options;
	const {
		size: side = solver.defaultSize,
		[positionName]: squares = [],
		algorithm = DEFAULT_ALGORITHM,
	} = given;
	const board = checkBoard(checkWholeNumber('size', side, 1, MAX_SIZE), given.holes);
	const problem = solver.problem({...board, fixed: checkOpenSquares(positionName, squares, board)});
	if (!problem.ok) throw new RangeError(`In ${positionName}, ${problem.reason}.`);
	const chosen = algorithms[checkChoice('algorithm', algorithm, ids)]!;
	return traceSteps({solver, algorithm: chosen, problem: problem.value});
}
