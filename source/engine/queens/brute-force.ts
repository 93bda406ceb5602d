/**
 * Brute force: put a queen in every row, and only then test the board. It is plain backtracking
 * without the early check, and is here to show what that check saves.
 */
import {formatSquare} from '../notation.ts';
import {fractionExplored, type Algorithm, type LevelProgress} from '../search/search.ts';
import type {Square} from '../square.ts';
import {
	describeTopRowCall,
	currentRow,
	nextOpenSquare,
	startRowByRow,
	whyNotNextInOrder,
	type RowByRowState,
} from './backtracking.ts';
import type {QueensEvent} from './events.ts';
import {recordSolution} from './families.ts';
import {attackOn, squaresOfRow, type Attack} from './rules.ts';

export interface BruteForceState extends RowByRowState {
	/** The result of testing the full board. It is cleared when a queen is lifted. */
	verdict: 'solved' | 'failed' | undefined;
}

function firstAttack(queens: readonly Square[]): Attack | undefined {
	for (const queen of queens) {
		const attack = attackOn(queens, queen);
		if (attack) return {from: queen, to: attack.from, line: attack.line};
	}
	return undefined;
}

function step(state: BruteForceState): QueensEvent {
	const {size, pieces: queens, givenCount, verdict} = state;
	const row = queens.length < size ? state.rows[queens.length - givenCount]! : size;

	if (row === size && !verdict) {
		const attack = firstAttack(queens);
		state.verdict = attack ? 'failed' : 'solved';
		return attack ? {kind: 'dead-end', attack} : recordSolution(state, queens, givenCount);
	}

	const next = row < size && nextOpenSquare(state, row);
	if (next) {
		queens.push(next);
		state.col = 0;
		return {kind: 'place', square: next, untested: true};
	}

	if (queens.length === givenCount) return {kind: 'end', why: 'complete'};

	const square = queens.pop()!;
	state.col = square.col + 1;
	state.verdict = undefined;
	return verdict
		? {kind: 'backtrack', square, why: verdict}
		: {kind: 'backtrack', square, why: 'exhausted', row};
}

function listLevelProgress(state: BruteForceState): LevelProgress[] {
	const {pieces, givenCount, rows} = state;
	return rows.slice(0, pieces.length - givenCount + 1).map((row, depth) => {
		const squares = squaresOfRow(state, row);
		const reached = pieces[givenCount + depth]?.col ?? state.col;
		return {done: squares.filter(({col}) => col < reached).length, branches: squares.length};
	});
}

export const bruteForce = {
	id: 'brute',
	name: 'Brute force',
	rule: 'Fill rows from the top, each from the left, ignoring attacks; test a full board, then lift the last queen.',
	pseudocode: [
		['solve(row):'],
		['  if no row is left: test it', 'dead-end'],
		['    if all are safe: solution', 'solution'],
		['  for each square in the row:'],
		['    place; solve(next row)', 'place'],
		['    lift the queen', 'backtrack'],
	],
	start: problem => ({...startRowByRow(problem), verdict: undefined}),
	step,
	tree: {
		describeCall: describeTopRowCall,
		estimateExplored: state => fractionExplored(listLevelProgress(state)),
	},
	quiz: {
		whyNotPlace: (state, square, next) =>
			whyNotNextInOrder(state, square, next, `${formatSquare(square)} is empty`),
		whyNotLift: state =>
			`only a full board is tested, and row ${currentRow(state)} still has a square to try`,
	},
} as const satisfies Algorithm<QueensEvent, BruteForceState>;
