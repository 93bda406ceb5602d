/**
 * A search that can be watched. Where the textbook recurses, a stepper keeps its stack in plain
 * data and reports one event a call, so it can be paused, copied and resumed at any step.
 */
import type {Square} from '../square.ts';

/** A board, and the pieces on it that the search must keep. */
export interface Problem {
	readonly size: number;
	readonly fixed: readonly Square[];
}

export type EventKind = 'try' | 'reject' | 'place' | 'backtrack' | 'dead-end' | 'solution' | 'end';

/** One step of a search. Each puzzle adds its own details, such as why a square was rejected. */
export interface SearchEvent {
	readonly kind: EventKind;
	readonly square?: Square;
}

/**
 * What a stepper remembers. It may change its own fields and arrays, but never anything inside
 * them: that is what lets `snapshot` copy every algorithm the same way.
 */
export interface SearchState {
	/** The pieces on the board, the fixed ones first. */
	readonly pieces: Square[];
}

export interface Algorithm<
	Event extends SearchEvent = SearchEvent,
	State extends SearchState = SearchState,
> {
	/** What `--algorithm` calls it. */
	readonly id: string;
	readonly name: string;
	/** Lines of pseudocode, each with the kinds of event that happen on it. */
	readonly pseudocode: ReadonlyArray<readonly [line: string, ...kinds: EventKind[]]>;
	/** Whether the moves that it rejects are legal ones, cut from the tree by looking ahead. */
	readonly prunes?: boolean;
	/** The figure that a heuristic makes its choices by, which the board then shows. */
	readonly choosesBy?: string;
	start(problem: Problem): State;
	/** Takes one step. It is not called again after an `end`. */
	step(state: State): Event;
	/** An estimate, from 0 to 1, of how much of the tree lies behind, if there is a tree. */
	explored?(state: State): number;
	/** The figure to chart over time, if it is not the number of pieces. */
	gauge?(state: State): number;
}

/** An algorithm set to work on a problem. */
export interface Search<Event extends SearchEvent = SearchEvent> {
	readonly algorithm: Algorithm<Event>;
	readonly problem: Problem;
}

export const hasTree = (algorithm: Algorithm): boolean => algorithm.explored !== undefined;

/** A level of the search tree: how many branches it has, and how many of them are done. */
export interface Level {
	readonly done: number;
	readonly branches: number;
}

/** The share of a tree that is done, supposing that sibling branches are equally large. */
export function shareExplored(levels: Iterable<Level>): number {
	let share = 0;
	let weight = 1;
	for (const {done, branches} of levels) {
		if (branches === 0 || weight < 1e-9) break;
		weight /= branches;
		share += done * weight;
	}
	return share;
}
