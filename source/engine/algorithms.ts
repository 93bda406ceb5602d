/** Every search that can be watched or traced, by puzzle. The first of each is the default. */
import {plainBacktracking as plainKnight} from './knight/backtracking.ts';
import {fewestMovesFirst} from './knight/fewest-moves.ts';
import {plainBacktracking as plainQueens} from './queens/backtracking.ts';
import {bruteForce} from './queens/brute-force.ts';
import {forwardChecking} from './queens/forward-checking.ts';
import {minConflicts} from './queens/min-conflicts.ts';

export const ALGORITHMS = {
	knight: [plainKnight, fewestMovesFirst],
	queens: [plainQueens, forwardChecking, minConflicts, bruteForce],
} as const;
