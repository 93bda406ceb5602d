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

/** The pieces on a board at some moment of a search, the fixed ones first. */
export interface BoardState {
	readonly size: number;
	readonly pieces: readonly Square[];
}

/** A number that a heuristic chooses by: of a square, or of a row that it may choose. */
export type Figure = {readonly value: number} & (
	{readonly square: Square} | {readonly row: number; readonly isChosen: boolean}
);

/** Why a square is not an algorithm's next move: a clause, or how it would itself reject the square. */
export type Objection<Event extends SearchEvent = SearchEvent> = {
	/** The kind of mistake, as a noun, such as `an attacked square`. */
	readonly mistake: string;
} & ({readonly clause: string} | {readonly rejection: Event});

/** What a search that recurses, and so has a tree, knows of it. */
export interface Recursion<Event extends SearchEvent, State> {
	/** The call that is made in this position, such as `solve(2)`. */
	call(position: BoardState): string;
	/** An estimate, from 0 to 1, of how much of the tree lies behind. */
	explored(state: State): number;
	/** Just after a move: why no piece goes on this empty square, if the next move is on `next`. */
	whyNotPlace(state: State, square: Square, next: Square): Objection<Event>;
	/** Just after a move: why the newest piece stays, in a clause that gives no square away. */
	whyNotLift(state: State): string;
}

/** All that the screen, the commands and the library know of an algorithm. */
export interface Algorithm<
	Event extends SearchEvent = SearchEvent,
	State extends SearchState = SearchState,
> {
	/** What `--algorithm` calls it. */
	readonly id: string;
	readonly name: string;
	/** Lines of pseudocode, each with the kinds of event that happen on it. */
	readonly pseudocode: ReadonlyArray<readonly [line: string, ...kinds: EventKind[]]>;
	start(problem: Problem): State;
	/** Takes one step. It is not called again after an `end`. */
	step(state: State): Event;
	readonly tree?: Recursion<Event, State>;
	/** Whether the moves that it rejects are legal ones, cut from the tree by looking ahead. */
	readonly prunes?: boolean;
	/** The figures that a heuristic makes its choices by, which the board shows after each event. */
	readonly choosesBy?: {
		readonly name: string;
		figures(position: BoardState, event: SearchEvent | undefined): Figure[];
	};
	/** The figure to chart over time, if it is not the depth. */
	readonly gauge?: {readonly name: string; of(state: SearchState): number};
	/** What its count of lifted pieces is called, if they are not backtracks. */
	readonly liftsName?: string;
}

/** An algorithm set to work on a problem. */
export interface Search<Event extends SearchEvent = SearchEvent> {
	readonly algorithm: Algorithm<Event>;
	readonly problem: Problem;
}

/** A level of the search tree: how many branches it has, and how many of them are done. */
export interface Branching {
	readonly done: number;
	readonly branches: number;
}

/** The share of a tree that is done, supposing that sibling branches are equally large. */
export function shareExplored(levels: Iterable<Branching>): number {
	let share = 0;
	let weight = 1;
	for (const {done, branches} of levels) {
		if (branches === 0 || weight < 1e-9) break;
		weight /= branches;
		share += done * weight;
	}
	return share;
}
