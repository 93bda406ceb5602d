import type {Square} from '../square.ts';
import type {Refusal} from './rules.ts';

/** The events of the knight's searches. A `solution` is the longest finished walk so far. */
export type KnightEvent =
	| {kind: 'try'; square: Square; onward?: number}
	| {kind: 'reject'; square: Square; why: 'illegal'; refusal: Refusal}
	/** A walk through `square` has at most `bound` squares, so it cannot beat `longest`. */
	| {kind: 'reject'; square: Square; why: 'hopeless'; bound: number; longest: number}
	| {kind: 'place'; square: Square; step: number}
	| {kind: 'dead-end' | 'solution'; square: Square; squares: number}
	| {kind: 'backtrack'; square: Square; to: Square}
	| {kind: 'end'};

/** Returns the event for a walk that has no legal move, and updates `state.longest`. */
export function finishWalk(state: {
	readonly pieces: readonly Square[];
	longest: number;
}): KnightEvent {
	const squares = state.pieces.length;
	const kind = squares > state.longest ? 'solution' : 'dead-end';
	state.longest = Math.max(state.longest, squares);
	return {kind, square: state.pieces.at(-1)!, squares};
}
