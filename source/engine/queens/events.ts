import type {Square} from '../square.ts';
import type {Attack} from './rules.ts';

/** What the queens' searches report. */
export type QueensEvent =
	| {kind: 'try'; square: Square}
	| {kind: 'reject'; square: Square; why: 'attacked'; attack: Attack}
	/** A queen here would leave `row` without a safe square. */
	| {kind: 'reject'; square: Square; why: 'starves'; row: number}
	| {kind: 'place'; square: Square; attackers?: number}
	/** The queen on `square` is lifted: `row` had no safe square, or has none that is untried. */
	| {kind: 'backtrack'; square: Square; why: 'blocked' | 'exhausted'; row: number}
	| {kind: 'backtrack'; square: Square; why: 'solved'}
	| {kind: 'backtrack'; square: Square; why: 'attacked'; attack: Attack}
	| {kind: 'solution'; number: number}
	| {kind: 'end'; why: 'complete' | 'repaired' | 'gave-up'};
