/** Every search that can be watched or traced, by puzzle, from the simplest to the cleverest. */
import {plainBacktracking as plainKnight} from './knight/backtracking.ts';
import type {KnightEvent} from './knight/events.ts';
import {fewestMovesFirst} from './knight/fewest-moves.ts';
import {plainBacktracking as plainQueens} from './queens/backtracking.ts';
import {bruteForce} from './queens/brute-force.ts';
import type {QueensEvent} from './queens/events.ts';
import {forwardChecking} from './queens/forward-checking.ts';
import {minConflicts} from './queens/min-conflicts.ts';
import type {Algorithm} from './search/search.ts';

export const ALGORITHMS = {
	knight: [plainKnight, fewestMovesFirst] satisfies Array<Algorithm<KnightEvent>>,
	queens: [bruteForce, plainQueens, forwardChecking, minConflicts] satisfies Array<
		Algorithm<QueensEvent>
	>,
};

export type AlgorithmId<Puzzle extends keyof typeof ALGORITHMS> =
	(typeof ALGORITHMS)[Puzzle][number]['id'];

/** Each puzzle has an algorithm of this name. */
export const DEFAULT_ALGORITHM = 'plain';

export const findAlgorithm = (
	algorithms: readonly Algorithm[],
	id: string = DEFAULT_ALGORITHM,
): Algorithm | undefined => algorithms.find(algorithm => algorithm.id === id);
