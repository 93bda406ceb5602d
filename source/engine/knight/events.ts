import type {Square} from '../square.ts';
import type {Refusal} from './rules.ts';

/** What the knight's searches report. A solution is a finished walk longer than any before it. */
export type KnightEvent =
	| {kind: 'try'; square: Square; onward?: number}
	| {kind: 'reject'; square: Square; why: 'illegal'; refusal: Refusal}
	/** No walk through `square` can have more than `bound` squares, and `longest` is no fewer. */
	| {kind: 'reject'; square: Square; why: 'hopeless'; bound: number; longest: number}
	| {kind: 'place'; square: Square; step: number}
	| {kind: 'dead-end' | 'solution'; square: Square; squares: number}
	| {kind: 'backtrack'; square: Square; to: Square}
	| {kind: 'end'};

/** The event for a walk that can go no further. It keeps `longest` up to date. */
export function finishWalk(state: {
	readonly pieces: readonly Square[];
	longest: number;
}): KnightEvent {
	const squares = state.pieces.length;
	const kind = squares > state.longest ? 'solution' : 'dead-end';
	state.longest = Math.max(state.longest, squares);
	return {kind, square: state.pieces.at(-1)!, squares};
}
