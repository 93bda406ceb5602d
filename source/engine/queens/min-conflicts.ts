/**
 * Min-conflicts repair: put a queen in every row, then keep moving an attacked queen to the least
 * attacked square of her row. It is quick on large boards. It does not remember what it has tried,
 * so it finds at most one solution, and can never prove that there is none.
 */
import {hasHoles, type Board} from '../board.ts';
import {randomBelow, randomItem, type Random} from '../random.ts';
import type {Algorithm, SearchState} from '../search/search.ts';
import type {Square} from '../square.ts';
import type {QueensEvent} from './events.ts';
import {recordSolution, noSolutionsYet} from './families.ts';
import {attackingPairs, attackOn, emptyRows, lineBetween, squaresOfRow} from './rules.ts';

const SEED = 1;
const REPAIRS_PER_ROW = 100;
/** One repair in this many goes to a random square, so the search cannot loop for ever. */
const RANDOM_MOVE_ODDS = 20;

export interface MinConflictsState extends SearchState, Random, Board {
	readonly givenCount: number;
	repairsLeft: number;
	/** The square of the queen that was just lifted. She must be placed on a different one. */
	lifted: Square | undefined;
	solved: boolean;
}

/** Each open square of a row, with how many queens of the other rows attack it. */
const conflictsAlong = (board: Board, queens: readonly Square[], row: number) =>
	squaresOfRow(board, row).map(square => ({
		square,
		attackers: queens.filter(queen => queen.row !== row && lineBetween(queen, square)).length,
	}));

function placeIn(state: MinConflictsState, row: number): QueensEvent {
	const {pieces: queens, lifted} = state;
	const options = conflictsAlong(state, queens, row).filter(
		({square}) => square.col !== lifted?.col,
	);
	if (options.length === 0) return {kind: 'end', why: 'cornered'};
	const fewest = Math.min(...options.map(({attackers}) => attackers));
	const atRandom = lifted && fewest > 0 && randomBelow(state, RANDOM_MOVE_ODDS) === 0;
	const choice = randomItem(
		state,
		atRandom ? options : options.filter(({attackers}) => attackers === fewest),
	);
	queens.push(choice.square);
	state.lifted = undefined;
	return {kind: 'place', ...choice};
}

function step(state: MinConflictsState): QueensEvent {
	const {size, pieces: queens} = state;
	if (state.solved) return {kind: 'end', why: 'repaired'};
	if (queens.length < size) return placeIn(state, state.lifted?.row ?? emptyRows(size, queens)[0]!);

	const attacks = queens.slice(state.givenCount).flatMap(queen => attackOn(queens, queen) ?? []);
	if (attacks.length === 0) {
		state.solved = true;
		return recordSolution(noSolutionsYet(state), queens, state.givenCount);
	}
	if (state.repairsLeft-- === 0) return {kind: 'end', why: 'gave-up'};

	const movable = attacks.filter(
		({to}) => !hasHoles(state) || squaresOfRow(state, to.row).length > 1,
	);
	if (movable.length === 0) return {kind: 'end', why: 'cornered'};

	// Lifting the queen who has only just moved would mostly send her straight back.
	const others = movable.filter(({to}) => to !== queens.at(-1));
	const attack = randomItem(state, others.length > 0 ? others : movable);
	queens.splice(queens.indexOf(attack.to), 1);
	state.lifted = attack.to;
	return {kind: 'backtrack', square: attack.to, why: 'attacked', attack};
}

export const minConflicts = {
	id: 'repair',
	name: 'Min-conflicts repair',
	shortName: 'Repair',
	rule: 'Put a queen in every row, then keep moving an attacked queen to the least attacked square of her row.',
	pseudocode: [
		['repeat, up to a limit:'],
		['  while a row is empty:'],
		['    fill its least attacked', 'place'],
		['  if all are safe: solution', 'solution'],
		['  lift any attacked queen', 'backtrack'],
		['stop', 'end'],
	],
	heuristic: {
		name: 'Conflicts',
		explanation: 'The number on a square counts the queens that attack it.',
		values: (position, event) =>
			(event?.square ? conflictsAlong(position, position.pieces, event.square.row) : []).map(
				({square, attackers}) => ({square, value: attackers}),
			),
	},
	start: ({size, holes, fixed}) => ({
		size,
		holes,
		pieces: [...fixed],
		givenCount: fixed.length,
		seed: SEED,
		repairsLeft: REPAIRS_PER_ROW * size,
		lifted: undefined,
		solved: false,
	}),
	step,
	chart: {name: 'Conflicts', measure: ({pieces}) => attackingPairs(pieces).length},
	backtracksLabel: 'Repairs',
} as const satisfies Algorithm<QueensEvent, MinConflictsState>;
