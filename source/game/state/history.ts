/** Undo and redo: a list of games, and which of them is on the board. */
import type {Game} from '../puzzles/game.ts';

export interface History {
	readonly games: readonly Game[];
	readonly index: number;
}

/** Beyond this, the oldest steps are forgotten. It is three times the longest possible walk. */
export const MAX_HISTORY = 2000;

export const startHistory = (game: Game): History => ({games: [game], index: 0});

export const present = ({games, index}: History): Game => games[index]!;

export function record({games, index}: History, game: Game): History {
	const kept = [...games.slice(0, index + 1), game].slice(-MAX_HISTORY);
	return {games: kept, index: kept.length - 1};
}

/** One step back or forward, or `undefined` if there is none that way. */
export const travel = ({games, index}: History, by: -1 | 1): History | undefined =>
	games[index + by] && {games, index: index + by};
