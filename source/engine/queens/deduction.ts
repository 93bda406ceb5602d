/**
 * Solving N queens by reasoning, with one rule for each level:
 *
 * - easy: a row or column has one safe square left, so a queen goes there.
 * - medium: a queen here would leave a row or column no safe square, so it is crossed out.
 * - hard: the same, after the one or two queens that it would force by the easy rule.
 *
 * A square that is crossed out is not safe. No step spoils another, so whether some rules solve a
 * position does not depend on the order in which they are tried. Graded puzzles are dealt by
 * these rules: a stronger or weaker rule would change the puzzle of every seed.
 */
import type {Board} from '../board.ts';
import type {Level} from '../levels.ts';
import type {Square} from '../square.ts';
import {
	findCandidates,
	forcedQueens,
	listCandidates,
	findBlockedLane,
	withCross,
	withQueen,
	type Candidates,
	type ForcedQueen,
	type RowOrColumn,
} from './candidates.ts';
import {isSolved} from './rules.ts';

/** `square` is the last safe one of `lane`. */
export interface PlaceDeduction extends ForcedQueen {
	readonly kind: 'place';
}

/** A queen on `square` would force these others, in order, and leave `lane` no safe square. */
export interface CrossOutDeduction {
	readonly kind: 'cross';
	readonly square: Square;
	/** None by the medium rule, one or two by the hard rule. */
	readonly forced: readonly ForcedQueen[];
	readonly lane: RowOrColumn;
}

export type Deduction = PlaceDeduction | CrossOutDeduction;

type DeadEnd = Pick<CrossOutDeduction, 'forced' | 'lane'>;

/** For each level, how many forced queens its crossing rules may follow, easiest rule first. */
const CHAIN_LENGTHS: Record<Level, readonly number[]> = {easy: [], medium: [0], hard: [0, 2]};

/** The shortest chain of at most `chain` forced queens that leaves a lane no safe square. */
function findDeadEnd(candidates: Candidates, chain: number): DeadEnd | undefined {
	const lane = findBlockedLane(candidates);
	if (lane) return {forced: [], lane};
	let shortest: DeadEnd | undefined;
	for (const queen of chain > 0 ? forcedQueens(candidates) : []) {
		const end = findDeadEnd(withQueen(candidates, queen.square), chain - 1);
		if (end && end.forced.length + 1 < (shortest?.forced.length ?? Infinity)) {
			shortest = {forced: [queen, ...end.forced], lane: end.lane};
		}
	}
	return shortest;
}

/** The squares that the easiest useful rule crosses out. Only the rules up to `level` are tried. */
function easiestCrossings(candidates: Candidates, level: Level): CrossOutDeduction[] {
	for (const chain of CHAIN_LENGTHS[level]) {
		const crossings = listCandidates(candidates).flatMap<CrossOutDeduction>(square => {
			const end = findDeadEnd(withQueen(candidates, square), chain);
			return end ? {kind: 'cross', square, ...end} : [];
		});
		if (crossings.length > 0) return crossings;
	}
	return [];
}

/** The solution, in row order, if the rules up to `level` reach it. It is then the only one. */
export function deduceSolution(
	board: Board,
	given: readonly Square[],
	level: Level,
): Square[] | undefined {
	const queens = [...given];
	let candidates = findCandidates(board, given);
	while (queens.length < board.size) {
		const [forced] = forcedQueens(candidates);
		if (forced) {
			queens.push(forced.square);
			candidates = withQueen(candidates, forced.square);
		} else {
			const crosses = easiestCrossings(candidates, level).map(({square}) => square);
			if (crosses.length === 0) return undefined;
			candidates = crosses.reduce(withCross, candidates);
		}
	}
	return isSolved(board.size, queens) ? queens.sort((a, b) => a.row - b.row) : undefined;
}

/**
 * Chooses the cross that helps most to place a queen. It is in the row or column that would have
 * the fewest candidates after all the crosses. On a tie, the one that needs fewer crosses wins.
 */
function mostHelpful(
	candidates: Candidates,
	crossings: CrossOutDeduction[],
): CrossOutDeduction | undefined {
	const squares = listCandidates(candidates);
	const crosses = crossings.map(({square}) => square);
	const ranked = crossings.flatMap(crossing =>
		(['row', 'col'] as const).map(axis => {
			const inLane = (square: Square) => square[axis] === crossing.square[axis];
			const crossed = crosses.filter(inLane).length;
			return {crossing, crossed, left: squares.filter(inLane).length - crossed};
		}),
	);
	return ranked.sort((a, b) => a.left - b.left || a.crossed - b.crossed)[0]?.crossing;
}

/** The next step, by the easiest rule that applies. The queens and crosses must be correct. */
export function nextDeduction(
	board: Board,
	queens: readonly Square[],
	crosses: readonly Square[],
): Deduction | undefined {
	const candidates = findCandidates(board, queens, crosses);
	const [forced] = forcedQueens(candidates);
	if (forced) return {kind: 'place', ...forced};
	return mostHelpful(candidates, easiestCrossings(candidates, 'hard'));
}
