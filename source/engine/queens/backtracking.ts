/**
 * Plain backtracking for the queens. It fills the rows from the top, and tries each row's squares
 * from the left. When a row has no square left, it lifts the previous queen and continues from the
 * square to her right.
 *
 * Read textbook.ts first: it is the same search as a recursive function.
 */
import {formatSquare} from '../notation.ts';
import {
	shareExplored,
	type Algorithm,
	type BoardState,
	type Branching,
	type Objection,
	type Problem,
	type SearchState,
} from '../search/search.ts';
import {outOfOrder, takenBack} from '../search/turns.ts';
import type {Square} from '../square.ts';
import type {QueensEvent} from './events.ts';
import {meetSolution, noFindings, type Findings} from './families.ts';
import {attackOn, emptyRows, squaresOfRow} from './rules.ts';

/** The state of a search that fills the rows from the top, each from the left. */
export interface RowByRow extends SearchState, Findings {
	readonly size: number;
	readonly pinned: number;
	/** The rows without a pinned queen, in the order that they are filled. */
	readonly rows: readonly number[];
	/** The next column to try in the current row. */
	col: number;
}

export const startRows = ({size, fixed}: Problem): RowByRow => ({
	size,
	pieces: [...fixed],
	pinned: fixed.length,
	rows: emptyRows(size, fixed),
	col: 0,
	...noFindings(),
});

export const callOnTopRow = ({size, pieces}: BoardState): string =>
	`solve(${emptyRows(size, pieces)[0] ?? size})`;

export const rowInHand = ({rows, pieces, pinned}: RowByRow) => rows[pieces.length - pinned];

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

/** For the quiz: why `square` is not next. `lead` starts the sentence, as in `B2 is safe`. */
export function whyOutOfTurn(
	state: RowByRow,
	square: Square,
	next: Square,
	lead: string,
): Objection<never> {
	const row = rowInHand(state);
	if (row === undefined) return {mistake: 'going on too long', clause: 'every row has its queen'};
	if (square.row !== row) {
		return {mistake: 'the wrong row', clause: `${lead}, but the search is on row ${row}`};
	}
	return square.col < state.col
		? takenBack(square)
		: outOfOrder(`${lead}, but ${formatSquare(next)} comes first`);
}

export interface State extends RowByRow {
	/** The square of the last `try` event. The next step places a queen there or rejects it. */
	candidate: Square | undefined;
	/** Whether the last queen has just been placed, and no queen or solution has followed her yet. */
	fresh: boolean;
}

function step(state: State): QueensEvent {
	const {size, pieces: queens, candidate} = state;

	if (candidate) {
		state.candidate = undefined;
		const attack = attackOn(queens, candidate);
		if (attack) {
			state.col++;
			return {kind: 'reject', square: candidate, why: 'attacked', attack};
		}
		queens.push(candidate);
		state.col = 0;
		state.fresh = true;
		return {kind: 'place', square: candidate};
	}

	if (queens.length === size && state.fresh) {
		state.fresh = false;
		return meetSolution(state, queens, state.pinned);
	}

	const row = queens.length < size ? state.rows[queens.length - state.pinned] : undefined;
	if (row !== undefined && state.col < size) {
		state.candidate = {row, col: state.col};
		return {kind: 'try', square: state.candidate};
	}

	if (queens.length === state.pinned) return {kind: 'end', why: 'complete'};

	const square = queens.pop()!;
	const why = state.fresh ? 'blocked' : 'exhausted';
	state.col = square.col + 1;
	state.fresh = false;
	return row === undefined
		? {kind: 'backtrack', square, why: 'solved'}
		: {kind: 'backtrack', square, why, row};
}

function* levels({size, pieces, pinned, rows, col}: State): Generator<Branching> {
	for (const [depth, row] of rows.slice(0, pieces.length - pinned + 1).entries()) {
		const before = pieces.slice(0, pinned + depth);
		const safe = squaresOfRow(size, row).filter(square => !attackOn(before, square));
		const reached = pieces[pinned + depth]?.col ?? col;
		yield {done: safe.filter(square => square.col < reached).length, branches: safe.length};
	}
}

export const plainBacktracking = {
	id: 'plain',
	name: 'Plain backtracking',
	pseudocode: [
		['solve(row):'],
		['  if no row is left: solution', 'solution'],
		['  for each square in the row:', 'try'],
		['    if attacked: skip it', 'reject'],
		['    place; solve(next row)', 'place'],
		['    lift the queen again', 'backtrack'],
	],
	start: problem => ({...startRows(problem), candidate: undefined, fresh: true}),
	step,
	tree: {
		call: callOnTopRow,
		explored: state => shareExplored(levels(state)),
		whyNotPlace: (state, square, next) =>
			whyAttacked(state.pieces, square) ??
			whyOutOfTurn(state, square, next, `${formatSquare(square)} is safe`),
		whyNotLift: state => `row ${rowInHand(state)} still has a safe square to try`,
	},
} as const satisfies Algorithm<QueensEvent, State>;
