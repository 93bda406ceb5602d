/** What to do next in a position of N queens. */
import type {Board} from '../board.ts';
import {includesSquare, type Square} from '../square.ts';
import {findCompletions, type WorkBudget} from './completions.ts';
import {deduceSolution, nextDeduction, type Deduction} from './deduction.ts';
import {attackOn, type Attack} from './rules.ts';

/** A queen that is in the way of a solution. */
export interface LiftTip {
	readonly kind: 'lift';
	readonly square: Square;
	/** The attack on her, if there is one. */
	readonly attack: Attack | undefined;
	/** The queens on the board that the solution has. */
	readonly kept: readonly Square[];
}

export type MoveTip = {readonly kind: 'place'; readonly square: Square} | LiftTip;

export type GradedTip =
	| Deduction
	| LiftTip
	/** This cross is on a square of the solution. */
	| {readonly kind: 'uncross'; readonly square: Square};

/** The latest queen that is not in the solution. Attacked queens come first, as the clearest. */
function findQueenToLift(
	queens: readonly Square[],
	solution: readonly Square[],
): LiftTip | undefined {
	const kept = queens.filter(queen => includesSquare(solution, queen));
	const inTheWay = queens.filter(queen => !kept.includes(queen));
	const square = inTheWay.findLast(queen => attackOn(queens, queen)) ?? inTheWay.at(-1);
	return square && {kind: 'lift', square, attack: attackOn(queens, square), kept};
}

/**
 * Finds a solution with all the given queens and as many of the player's (`loose`) queens as
 * possible, within the budget. For each loose queen it first tries keeping her, and then lifting
 * her. So the first solution comes quickly and lifts no queen without need, and later ones lift
 * fewer.
 */
function nearestSolution(
	board: Board,
	given: readonly Square[],
	loose: readonly Square[],
	budget: WorkBudget,
): Square[] | undefined {
	const complete = (queens: readonly Square[]) => findCompletions(board, queens, 1, budget).example;
	let nearest: Square[] | undefined;
	let mostKept = -1;

	function decide(kept: readonly Square[], undecided: readonly Square[], solution: Square[]) {
		budget.work -= board.size * (undecided.length + board.size);
		const held = loose.filter(queen => includesSquare(solution, queen)).length + given.length;
		if (held > mostKept) {
			nearest = solution;
			mostKept = held;
		}

		const [queen, ...rest] = undecided.filter(queen => !attackOn(kept, queen));
		if (!queen || budget.work < 0 || kept.length + 1 + rest.length <= mostKept) return;
		const withQueen = includesSquare(solution, queen) ? solution : complete([...kept, queen]);
		if (withQueen) decide([...kept, queen], rest, withQueen);
		decide(kept, rest, solution);
	}

	const solution = complete(given);
	if (solution) decide(given, loose, solution);
	return nearest;
}

/**
 * A square that leads to a solution or, if none does, a queen that is in the way. `queens` includes
 * the given ones. There is no tip if the board is solved or cannot be, or if the work runs out.
 */
export function findTip(
	board: Board,
	queens: readonly Square[],
	given: readonly Square[],
	work: number,
): MoveTip | undefined {
	const budget = {work};
	const {example, exact} = findCompletions(board, queens, 1, budget);
	if (example) {
		const square = example.find(square => !includesSquare(queens, square));
		return square && {kind: 'place', square};
	}
	if (!exact) return undefined;

	const loose = queens.filter(queen => !includesSquare(given, queen));
	const solution = nearestSolution(board, given, loose, budget);
	return solution && findQueenToLift(queens, solution);
}

/**
 * A mistake to take back or, if there is none, the next deduction. `queens` includes the given
 * ones. There is no tip if the board is solved, or if the given queens are not a graded puzzle.
 */
export function findGradedTip(
	board: Board,
	queens: readonly Square[],
	given: readonly Square[],
	crosses: readonly Square[],
): GradedTip | undefined {
	const solution = deduceSolution(board, given, 'hard');
	if (!solution) return undefined;
	const lift = findQueenToLift(queens, solution);
	if (lift) return lift;
	const missing = solution.filter(square => !includesSquare(queens, square));
	const cross = crosses.findLast(square => includesSquare(missing, square));
	return cross ? {kind: 'uncross', square: cross} : nextDeduction(board, queens, crosses);
}

/**
 * Counts the positions, listed latest first, that come before the first one that can be completed.
 * Returns `undefined` if none can be completed, or if the work runs out.
 */
export function countLostPositions(
	board: Board,
	positions: Iterable<readonly Square[]>,
	work: number,
): number | undefined {
	const budget = {work};
	let lost = 0;
	for (const queens of positions) {
		const {count, exact} = findCompletions(board, queens, 1, budget);
		if (count > 0) return lost;
		if (!exact) return undefined;
		lost++;
	}
	return undefined;
}
