/** Functions that read a flag. Each returns a checked value or throws a `UsageError`. */
import {countOpenSquares, createBoard, whyClosed, type Board} from '../engine/board.ts';
import {findAlgorithm} from '../engine/algorithms.ts';
import {extendWalk, type Walk} from '../engine/knight/rules.ts';
import {formatSquare, parseSquares} from '../engine/notation.ts';
import type {Algorithm} from '../engine/search/search.ts';
import {includesSquare, type Square} from '../engine/square.ts';
import {
	explainClosed,
	explainNoSquare,
	explainRefusal,
	NO_OPEN_SQUARE,
} from '../describe/reasons.ts';
import {formatNumber, joinWithOr, quote} from '../describe/words.ts';
import type {ValueFlagName} from './catalogue.ts';
import {UsageError, type Flags} from './command.ts';

function readWholeNumber(
	flags: Flags,
	name: ValueFlagName,
	min: number,
	max?: number,
): number | undefined {
	const text = flags[name];
	if (text === undefined) return undefined;
	const number = /^\d+$/.test(text) ? Number(text) : -1;
	if (number >= min && number <= (max ?? Infinity)) return number;
	const range = max === undefined ? `from ${min} up` : `from ${min} to ${formatNumber(max)}`;
	throw new UsageError(`--${name} must be a whole number ${range}, not ${quote(text)}.`);
}

/** A whole number from 1 to `max`. */
export const readCount = (flags: Flags, name: ValueFlagName, max?: number): number | undefined =>
	readWholeNumber(flags, name, 1, max);

/** `--step`, where 0 is the start of a search. */
export const readStep = (flags: Flags): number | undefined => readWholeNumber(flags, 'step', 0);

export function readSeconds(flags: Flags): number | undefined {
	const text = flags.seconds;
	if (text === undefined) return undefined;
	if (/^\d*\.?\d+$/.test(text) && Number(text) > 0) return Number(text);
	throw new UsageError(
		`--seconds must be a number above 0, such as 0.5 or 10, not ${quote(text)}.`,
	);
}

export function readChoice<Value extends string>(
	flags: Flags,
	name: ValueFlagName,
	choices: readonly Value[],
): Value | undefined {
	const text = flags[name];
	if (text === undefined) return undefined;
	const choice = choices.find(choice => choice === text);
	if (choice) return choice;
	throw new UsageError(`--${name} must be ${joinWithOr(choices)}, not ${quote(text)}.`);
}

/** Reads `--algorithm`, which must name one of `algorithms`. */
export function readAlgorithm(flags: Flags, algorithms: readonly Algorithm[]): Algorithm {
	const ids = algorithms.map(({id}) => id);
	return findAlgorithm(algorithms, readChoice(flags, 'algorithm', ids))!;
}

function readSquares(flags: Flags, name: ValueFlagName): Square[] {
	const squares = parseSquares(flags[name] ?? '');
	if (squares.ok) return squares.value;
	throw new UsageError(`In --${name}, ${explainNoSquare(squares.reason.word)}.`);
}

/** Reads `--moves`, which must be legal moves that continue `path`. */
export function readMoves(flags: Flags, board: Board, path: readonly Square[] = []): Walk {
	const walk = extendWalk({...board, path}, readSquares(flags, 'moves'));
	if (walk.ok) return walk.value;
	throw new UsageError(`In --moves, ${explainRefusal(walk.reason)}.`);
}

/** Reads a list of different, open squares of the board. */
function readOpenSquares(flags: Flags, name: 'place' | 'holes', board: Board): Square[] {
	const squares = readSquares(flags, name);
	for (const [index, square] of squares.entries()) {
		const closed = whyClosed(board, square);
		if (closed) throw new UsageError(`In --${name}, ${explainClosed(closed)}.`);
		if (includesSquare(squares.slice(0, index), square)) {
			throw new UsageError(
				`In --${name}, ${formatSquare(square)} stands twice: name each square once.`,
			);
		}
	}
	return squares;
}

/** Reads `--place`. The queens may attack each other. */
export const readPlace = (flags: Flags, board: Board): Square[] =>
	readOpenSquares(flags, 'place', board);

/** The board of this size, with the holes of `--holes`. */
export function readBoard(flags: Flags, size: number): Board {
	const board = createBoard(size, readOpenSquares(flags, 'holes', {size}));
	if (countOpenSquares(board) === 0) throw new UsageError(`In --holes, ${NO_OPEN_SQUARE}.`);
	return board;
}
