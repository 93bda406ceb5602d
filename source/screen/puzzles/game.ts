import type {Level} from '../../engine/levels.ts';
import type {Square} from '../../engine/square.ts';

/** A graded puzzle to be dealt. */
export interface Order {
	readonly size: number;
	readonly seed: string;
	readonly level: Level;
}

/** A dealt puzzle: what deals it, and how many of the first moves were dealt. */
export interface Deal {
	readonly seed: string;
	/** An ungraded puzzle has none. */
	readonly level?: Level | undefined;
	readonly count: number;
}

/** A game of any puzzle: a board size and the squares that were played, in order. */
export interface Game {
	readonly size: number;
	readonly moves: readonly Square[];
	/** The squares that the player has crossed out. They are notes, and no rule looks at them. */
	readonly crosses: readonly Square[];
	readonly deal?: Deal | undefined;
	/** Whether help was asked for in a free game. A dealt puzzle's helps are in its own record. */
	readonly assisted: boolean;
	/** In the undo history: whether a new game begins with this step. */
	readonly begins?: boolean | undefined;
}

export const newGame = (size: number, moves: readonly Square[] = []): Game => ({
	size,
	moves,
	crosses: [],
	assisted: false,
});

export const dealtGame = (
	size: number,
	moves: readonly Square[],
	seed: string,
	level?: Level,
): Game => ({
	...newGame(size, moves),
	deal: {seed, level, count: moves.length},
});

export const dealtMoves = ({moves, deal}: Game): Square[] => moves.slice(0, deal?.count ?? 0);

/** Whether it has a move or a cross of the player's own. */
export const isBegun = ({moves, crosses, deal}: Game): boolean =>
	moves.length + crosses.length > (deal?.count ?? 0);

/** What a seed may be. It is shown on screen and printed in a command, so it needs no escaping. */
export const SEED_PATTERN = /^\w[\w.-]{0,19}$/;
