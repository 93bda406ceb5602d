import type {Level} from '../../engine/levels.ts';
import type {Square} from '../../engine/square.ts';

/** A request to deal (generate) a puzzle. */
export interface DealRequest {
	readonly size: number;
	readonly seed: string;
	readonly level: Level;
}

/** Where a dealt puzzle came from. The game's first `count` moves were dealt, not played. */
export interface Deal {
	readonly seed: string;
	/** An ungraded puzzle has no level. */
	readonly level?: Level | undefined;
	readonly count: number;
}

/** A game of any puzzle: a board size and the squares that were played, in order. */
export interface Game {
	readonly size: number;
	readonly moves: readonly Square[];
	/** The squares that the player has crossed out. They are only notes: the rules ignore them. */
	readonly crosses: readonly Square[];
	readonly deal?: Deal | undefined;
	/** Whether the player asked for help in a free game. A dealt puzzle's record counts its own. */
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

/** Whether the player has added a move or a cross. */
export const hasPlayerMoves = ({moves, crosses, deal}: Game): boolean =>
	moves.length + crosses.length > (deal?.count ?? 0);

/** The form of a seed. It allows only characters that need no escaping on screen or in a shell. */
export const SEED_PATTERN = /^\w[\w.-]{0,19}$/;

/** Wraps a slow function so that it runs once for each game. A game object never changes. */
export function cachePerGame<Value>(compute: (game: Game) => Value): (game: Game) => Value {
	const cache = new WeakMap<Game, Value>();
	return game => {
		if (!cache.has(game)) cache.set(game, compute(game));
		return cache.get(game)!;
	};
}
