import type {Problem} from '../../engine/search/search.ts';
import {boardOf, hasHoles, type Board} from '../../engine/board.ts';
import type {Level, PuzzleKind} from '../../engine/levels.ts';
import type {Square} from '../../engine/square.ts';

/** Where a dealt puzzle came from. The game's first `count` moves were dealt, not played. */
export interface Deal {
	readonly seed: string;
	/** An ungraded puzzle has no level. */
	readonly level?: Level | undefined;
	readonly count: number;
}

/** A position in either game: a board and the squares that were played, in order. */
export interface Position extends Board {
	readonly moves: readonly Square[];
	/** The squares that the player has crossed out. They are only notes: the rules ignore them. */
	readonly crosses: readonly Square[];
	readonly deal?: Deal | undefined;
	/** Whether the player asked for help in a free game. A dealt puzzle's record counts its own. */
	readonly assisted: boolean;
	/** In the undo history: whether a new game begins with this step. */
	readonly begins?: boolean | undefined;
}

export const newPosition = (size: number, moves: readonly Square[] = []): Position => ({
	size,
	moves,
	crosses: [],
	assisted: false,
});

/** A new game on a board that may have holes. */
export const positionOn = (board: Board, moves: readonly Square[] = []): Position => ({
	...newPosition(board.size, moves),
	...boardOf(board),
});

export const dealtPosition = (puzzle: Problem, seed: string, level?: Level): Position => ({
	...positionOn(puzzle, puzzle.fixed),
	deal: {seed, level, count: puzzle.fixed.length},
});

/** The kind of a dealt puzzle. */
export const kindOf = (position: Position): PuzzleKind => (hasHoles(position) ? 'holes' : 'given');

export const dealtMoves = ({moves, deal}: Position): Square[] => moves.slice(0, deal?.count ?? 0);

/** Whether the player has added a move or a cross. */
export const hasPlayerMoves = ({moves, crosses, deal}: Position): boolean =>
	moves.length + crosses.length > (deal?.count ?? 0);

/** The form of a seed. It allows only characters that need no escaping on screen or in a shell. */
export const SEED_PATTERN = /^\w[\w.-]{0,19}$/;

/** Wraps a slow function so that it runs once for each position. A position never changes. */
export function cachePerPosition<Value>(
	compute: (position: Position) => Value,
): (position: Position) => Value {
	const cache = new WeakMap<Position, Value>();
	return position => {
		if (!cache.has(position)) cache.set(position, compute(position));
		return cache.get(position)!;
	};
}
