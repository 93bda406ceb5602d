/**
 * The interface that every algorithm implements. ../algorithms.ts says how to add one.
 *
 * An algorithm is not written as a recursive function. It keeps its stack in plain data (its
 * state), and each call of `step` does one thing and returns an event that describes it. So a
 * search can be paused, copied and resumed at any step.
 */
import type {Board} from '../board.ts';
import type {Review} from '../recording/review.ts';
import type {Square} from '../square.ts';

/** A board, and the pieces on it that the search must keep. */
export interface Problem extends Board {
	readonly fixed: readonly Square[];
}

export type EventKind =
	| 'try' // The search looks at a square. The next event is `reject` or `place`.
	| 'reject' // The square cannot be used.
	| 'place' // A piece goes on the square.
	| 'backtrack' // The newest piece is lifted.
	| 'dead-end' // The board or the walk is complete, but it is no solution.
	| 'solution'
	| 'end'; // Always the last event.

/** One step of a search. Each game adds its own details, such as why a square was rejected. */
export interface SearchEvent {
	readonly kind: EventKind;
	readonly square?: Square;
}

/**
 * An algorithm's state. `step` may change the state's own fields and arrays. It must never change
 * an object or array that is nested inside them, because `snapshot` copies only one level deep.
 */
export interface SearchState {
	/** The pieces on the board, the fixed ones first. */
	readonly pieces: Square[];
}

/** The pieces on a board at some moment of a search, the fixed ones first. */
export interface BoardState extends Board {
	readonly pieces: readonly Square[];
}

/** A number that a heuristic uses to choose a square or a row, such as its safe squares. */
export type HeuristicValue = {readonly value: number} & (
	{readonly square: Square} | {readonly row: number; readonly isChosen: boolean}
);

/** Why a quiz answer is wrong: as a `clause` of a sentence, or as the `reject` event that the algorithm gives. */
export type Objection<Event extends SearchEvent = SearchEvent> = {
	/** The kind of mistake, as a noun, such as `an attacked square`. */
	readonly mistake: string;
} & ({readonly clause: string} | {readonly rejection: Event});

/** What a backtracking algorithm adds, so that it has a tree and a call stack. */
export interface TreeSupport<State> {
	/** The recursive call for this position, as the call stack shows it: `solve(2)`. */
	describeCall(position: BoardState): string;
	/** Estimates the fraction of the tree that has been searched, from 0 to 1. */
	estimateExplored(state: State): number;
}

/** What an algorithm with a tree adds, so that it can ask for its next move. */
export interface QuizSupport<Event extends SearchEvent, State> {
	/** Why the next move is not to this empty square. The right answer is `next`. */
	whyNotPlace(state: State, square: Square, next: Square): Objection<Event>;
	/** Why the newest piece is not lifted next. It must not reveal the answer. */
	whyNotLift(state: State): string;
}

/** Everything that the screen, the commands and the library need to know about an algorithm. */
export interface Algorithm<
	Event extends SearchEvent = SearchEvent,
	State extends SearchState = SearchState,
> {
	/** What `--algorithm` calls it. */
	readonly id: string;
	/** Its title on the screen. */
	readonly name: string;
	/** For a narrow table, if `name` has more than 11 characters. */
	readonly shortName?: string;
	/** One plain sentence that says what it does, and in which order it tries the squares. */
	readonly rule: string;
	/** Lines of pseudocode, each with the kinds of event that highlight it. */
	readonly pseudocode: ReadonlyArray<readonly [line: string, ...kinds: EventKind[]]>;
	/** Returns the state before the first step. */
	start(problem: Problem): State;
	/** Changes `state` by one step, and returns what happened. Never called after an `end`. */
	step(state: State): Event;
	/** Set if the algorithm backtracks. It gives the screen a tree and a call stack. */
	readonly tree?: TreeSupport<State>;
	readonly quiz?: QuizSupport<Event, State>;
	/** Set if it replays somebody's own program. */
	readonly review?: Review;
	/** Set for plain backtracking and its improved versions. The tree shows the pruned moves. */
	readonly improvements?: Improvements;
	/** The numbers that the algorithm uses to choose its move. They are shown on the board. */
	readonly heuristic?: {
		readonly name: string;
		/** A sentence that tells a viewer what the numbers mean. */
		readonly explanation: string;
		/** Whether these numbers decide the order in which the squares are tried. */
		readonly ordersSquares?: boolean;
		values(position: BoardState, event: SearchEvent | undefined): HeuristicValue[];
	};
	/** The number to chart over time. The default is the depth. */
	readonly chart?: {readonly name: string; measure(state: SearchState): number};
	/** The label for the count of `backtrack` events, if "Backtracks" would be wrong. */
	readonly backtracksLabel?: string;
}

/** The two ways to improve plain backtracking. Each prune-and-order.ts has them as switches. */
export interface Improvements {
	/** Whether to skip a legal move that cannot lead to what the search is looking for. */
	readonly prunes: boolean;
	/** Whether to try first the choice that leaves the fewest options. */
	readonly orders: boolean;
}

/** An algorithm together with the problem that it solves. */
export interface Search<Event extends SearchEvent = SearchEvent> {
	readonly algorithm: Algorithm<Event>;
	readonly problem: Problem;
}

/** One level of the current path: how many branches it has, and how many of them are finished. */
export interface LevelProgress {
	readonly done: number;
	readonly branches: number;
}

/** Estimates the finished fraction of a tree, assuming that sibling branches are equal in size. */
export function fractionExplored(levels: Iterable<LevelProgress>): number {
	let share = 0;
	let weight = 1;
	for (const {done, branches} of levels) {
		if (branches === 0 || weight < 1e-9) break;
		weight /= branches;
		share += done * weight;
	}
	return share;
}
