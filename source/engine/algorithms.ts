/**
 * Every algorithm that can be watched or traced, for each game. Both lists start with plain
 * backtracking, and then the same search with pruning, with ordering, and with both.
 *
 * To add an algorithm:
 * 1. Copy queens/backtracking.ts or knight/backtracking.ts, and rename the constant at its end.
 *    Change every field of that constant; search/search.ts explains them. If your algorithm does
 *    not backtrack, delete `tree`, `quiz` and `improvements`.
 * 2. Add it to the list below. The flags, the help, the screen and the library all read this list.
 * 3. If its events need a new value of `why`, add that to events.ts beside your file. Then add its
 *    sentence to source/describe/steps.ts, and its drawing to source/describe/scenes/.
 * 4. See its steps with `npm run build && npm start -- trace queens -n 4 --algorithm YOUR-ID`.
 */
import {plainKnight} from './knight/backtracking.ts';
import type {KnightEvent} from './knight/events.ts';
import {fewestMovesFirst, orderingKnight, pruningKnight} from './knight/prune-and-order.ts';
import {plainQueens} from './queens/backtracking.ts';
import {bruteForce} from './queens/brute-force.ts';
import type {QueensEvent} from './queens/events.ts';
import {forwardChecking, orderingQueens, pruningQueens} from './queens/prune-and-order.ts';
import {minConflicts} from './queens/min-conflicts.ts';
import type {Algorithm} from './search/search.ts';

export const ALGORITHMS = {
	knight: [plainKnight, pruningKnight, orderingKnight, fewestMovesFirst] satisfies Array<
		Algorithm<KnightEvent>
	>,
	queens: [
		plainQueens,
		pruningQueens,
		orderingQueens,
		forwardChecking,
		minConflicts,
		bruteForce,
	] satisfies Array<Algorithm<QueensEvent>>,
};

export type AlgorithmId<Game extends keyof typeof ALGORITHMS> =
	(typeof ALGORITHMS)[Game][number]['id'];

/** Both games have an algorithm with this id. */
export const DEFAULT_ALGORITHM = 'plain';

export const findAlgorithm = (
	algorithms: readonly Algorithm[],
	id: string = DEFAULT_ALGORITHM,
): Algorithm | undefined => algorithms.find(algorithm => algorithm.id === id);
