import type {Square} from '../square.ts';
import type {SolutionEvent} from './families.ts';
import type {Attack} from './rules.ts';

/** The events of the queens' searches. */
export type QueensEvent =
	/** `fewest` is the row's number of safe squares, if it was just chosen for having the fewest. */
	| {kind: 'try'; square: Square; fewest?: number}
	| {kind: 'reject'; square: Square; why: 'attacked'; attack: Attack}
	/** A queen here would leave `row` without a safe square. */
	| {kind: 'reject'; square: Square; why: 'blocks-row'; row: number}
	| {kind: 'place'; square: Square; attackers?: number; untested?: true}
	/** A full board has failed its test. */
	| {kind: 'dead-end'; attack: Attack}
	/** The queen on `square` is lifted: `row` had no safe square, or has none that is untried. */
	| {kind: 'backtrack'; square: Square; why: 'blocked' | 'exhausted'; row: number}
	| {kind: 'backtrack'; square: Square; why: 'solved' | 'failed'}
	| {kind: 'backtrack'; square: Square; why: 'attacked'; attack: Attack}
	| SolutionEvent
	/** Repair is `cornered` if holes leave no square to put a queen on, or to move one to. */
	| {kind: 'end'; why: 'complete' | 'repaired' | 'gave-up' | 'cornered'};
