/**
 * Plain backtracking for the queens. It fills the rows from the top, and tries each row's squares
 * from the left. When a row has no square left, it lifts the previous queen and continues from the
 * square to her right.
 *
 * Read textbook.ts first: it is the same search as a recursive function.
 */
import {hasHoles, isHole, type Board} from '../board.ts';
import {formatSquare} from '../notation.ts';
import {
	fractionExplored,
	type Algorithm,
	type BoardState,
	type LevelProgress,
	type Objection,
	type Problem,
	type SearchState,
} from '../search/search.ts';
import {outOfOrder, alreadyTried} from '../search/quiz.ts';
import type {Square} from '../square.ts';
import type {QueensEvent} from './events.ts';
import {recordSolution, noSolutionsYet, type SolutionsFound} from './families.ts';
import {attackOn, emptyRows, squaresOfRow} from './rules.ts';

/** The state of a search that fills the rows from the top, each from the left. */
export interface RowByRowState extends SearchState, SolutionsFound, Board {
	/** How many queens were given at the start. The search never lifts them. */
	readonly givenCount: number;
	/** The rows without a given queen, in the order that they are filled. */
	readonly rows: readonly number[];
	/** The next column to try in the current row. */
	col: number;
}

export const startRowByRow = ({size, holes, fixed}: Problem): RowByRowState => ({
	size,
	holes,
	pieces: [...fixed],
	givenCount: fixed.length,
	rows: emptyRows(size, fixed),
	col: 0,
	...noSolutionsYet({size, holes}),
});

export const describeTopRowCall = ({size, pieces}: BoardState): string =>
	`solve(${emptyRows(size, pieces)[0] ?? size})`;

export const currentRow = ({rows, pieces, givenCount}: RowByRowState) =>
	rows[pieces.length - givenCount];

/** Moves on to the row's next open square. Returns it, or `undefined` if the row has no more. */
export function nextOpenSquare(state: RowByRowState, row: number): Square | undefined {
	while (hasHoles(state) && state.col < state.size && isHole(state, {row, col: state.col})) {
		state.col++;
	}
	return state.col < state.size ? {row, col: state.col} : undefined;
}

export function whyAttacked(
	queens: readonly Square[],
	square: Square,
): Objection<QueensEvent> | undefined {
	const attack = attackOn(queens, square);
	return (
		attack && {
			mistake: 'an attacked square',
			rejection: {kind: 'reject', square, why: 'attacked', attack},
		}
	);
}

/** For the quiz: why `square` is not next. `sentenceStart` is like `B2 is safe`. */
export function whyNotNextInOrder(
	state: RowByRowState,
	square: Square,
	next: Square,
	sentenceStart: string,
): Objection<never> {
	const row = currentRow(state);
	if (row === undefined) return {mistake: 'going on too long', clause: 'every row has its queen'};
	if (square.row !== row) {
		return {mistake: 'the wrong row', clause: `${sentenceStart}, but the search is on row ${row}`};
	}
	return square.col < state.col
		? alreadyTried(square)
		: outOfOrder(`${sentenceStart}, but ${formatSquare(next)} comes first`);
}

export interface PlainQueensState extends RowByRowState {
	/** The square of the last `try` event. The next step places a queen there or rejects it. */
	candidate: Square | undefined;
	/** True at the start and after placing a queen. False after a solution or a backtrack. */
	hasJustPlaced: boolean;
}

function step(state: PlainQueensState): QueensEvent {
	const {size, pieces: queens, candidate} = state;

	// The last step tried a square: reject it, or place a queen on it.
	if (candidate) {
		state.candidate = undefined;
		const attack = attackOn(queens, candidate);
		if (attack) {
			state.col++;
			return {kind: 'reject', square: candidate, why: 'attacked', attack};
		}
		queens.push(candidate);
		state.col = 0;
		state.hasJustPlaced = true;
		return {kind: 'place', square: candidate};
	}

	if (queens.length === size && state.hasJustPlaced) {
		state.hasJustPlaced = false;
		return recordSolution(state, queens, state.givenCount);
	}

	// Try the next square of the current row, if there is one.
	const row = queens.length < size ? state.rows[queens.length - state.givenCount] : undefined;
	state.candidate = row === undefined ? undefined : nextOpenSquare(state, row);
	if (state.candidate) return {kind: 'try', square: state.candidate};

	if (queens.length === state.givenCount) return {kind: 'end', why: 'complete'};

	// Backtrack: lift the last queen, and continue from the square to her right.
	const square = queens.pop()!;
	const why = state.hasJustPlaced ? 'blocked' : 'exhausted';
	state.col = square.col + 1;
	state.hasJustPlaced = false;
	return row === undefined
		? {kind: 'backtrack', square, why: 'solved'}
		: {kind: 'backtrack', square, why, row};
}

function* listLevelProgress({
	size,
	holes,
	pieces,
	givenCount,
	rows,
	col,
}: PlainQueensState): Generator<LevelProgress> {
	for (const [depth, row] of rows.slice(0, pieces.length - givenCount + 1).entries()) {
		const before = pieces.slice(0, givenCount + depth);
		const safe = squaresOfRow({size, holes}, row).filter(square => !attackOn(before, square));
		const reached = pieces[givenCount + depth]?.col ?? col;
		yield {done: safe.filter(square => square.col < reached).length, branches: safe.length};
	}
}

export const plainQueens = {
	id: 'plain',
	name: 'Plain backtracking',
	shortName: 'Plain',
	rule: 'Fill rows from the top. Take the leftmost safe square not yet tried. If there is none, lift the newest queen.',
	pseudocode: [
		['solve(row):'],
		['  if no row is left: solution', 'solution'],
		['  for each square in the row:', 'try'],
		['    if attacked: skip it', 'reject'],
		['    place; solve(next row)', 'place'],
		['    lift the queen', 'backtrack'],
	],
	start: problem => ({...startRowByRow(problem), candidate: undefined, hasJustPlaced: true}),
	step,
	improvements: {prunes: false, orders: false},
	tree: {
		describeCall: describeTopRowCall,
		estimateExplored: state => fractionExplored(listLevelProgress(state)),
	},
	quiz: {
		whyNotPlace: (state, square, next) =>
			whyAttacked(state.pieces, square) ??
			whyNotNextInOrder(state, square, next, `${formatSquare(square)} is safe`),
		whyNotLift: state => `row ${currentRow(state)} still has a safe square to try`,
	},
} as const satisfies Algorithm<QueensEvent, PlainQueensState>;
