import type {Square} from '../../engine/square.ts';

/** A game of any puzzle: a board size and the squares that were played, in order. */
export interface Game {
	readonly size: number;
	readonly moves: readonly Square[];
	/** For a dealt puzzle: its seed, and how many of the first moves were dealt. */
	readonly deal?: {readonly seed: string; readonly count: number} | undefined;
	/** Whether a tip, a replay or the solver helped. */
	readonly assisted: boolean;
}

export const newGame = (size: number, moves: readonly Square[] = []): Game => ({
	size,
	moves,
	assisted: false,
});

export const dealtMoves = ({moves, deal}: Game): Square[] => moves.slice(0, deal?.count ?? 0);

/** What a seed may be. It is shown on screen and printed in a command, so it needs no escaping. */
export const SEED_PATTERN = /^\w[\w.-]{0,19}$/;
