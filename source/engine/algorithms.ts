/** Every search that can be watched or traced, by puzzle. The first of each is the default. */
import {plainBacktracking as plainKnight} from './knight/backtracking.ts';
import type {KnightEvent} from './knight/events.ts';
import {fewestMovesFirst} from './knight/fewest-moves.ts';
import {plainBacktracking as plainQueens} from './queens/backtracking.ts';
import {bruteForce} from './queens/brute-force.ts';
import type {QueensEvent} from './queens/events.ts';
import {forwardChecking} from './queens/forward-checking.ts';
import {minConflicts} from './queens/min-conflicts.ts';
import type {Algorithm} from './search/search.ts';

export const ALGORITHMS: {
	readonly knight: ReadonlyArray<Algorithm<KnightEvent>>;
	readonly queens: ReadonlyArray<Algorithm<QueensEvent>>;
} = {
	knight: [plainKnight, fewestMovesFirst],
	queens: [plainQueens, forwardChecking, minConflicts, bruteForce],
};
