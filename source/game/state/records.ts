/** What the player has achieved in one of the games. Records only ever grow, so any two can be merged. */
import {formatSquare} from '../../engine/notation.ts';
import type {Game} from '../puzzles/game.ts';
import type {PersonalBest, Puzzle} from '../puzzles/puzzle.ts';

export interface Records {
	/** By size and first square, such as `6 A0`. */
	readonly bests: Readonly<Record<string, PersonalBest>>;
	/** How each dealt puzzle was first solved, by its size, level and seed, such as `8 easy 42`. */
	readonly solved: Readonly<Record<string, 'unaided' | 'assisted'>>;
	/** The dates whose puzzle was solved on the day, in order. */
	readonly days: readonly string[];
}

export const NO_RECORDS: Records = {bests: {}, solved: {}, days: []};

/** What a game is an attempt at, as the records name it: a dealt puzzle, or else its first square. */
export const attemptOf = ({size, deal, moves: [first]}: Game): string | undefined =>
	deal
		? `${size} ${deal.level ?? 'ungraded'} ${deal.seed}`
		: first && `${size} ${formatSquare(first)}`;

const higher = (a = 0, b = 0) => Math.max(a, b) || undefined;

export function mergeRecords(earlier: Records, later: Records): Records {
	const bests = {...earlier.bests};
	for (const [start, {unaided, assisted}] of Object.entries(later.bests)) {
		bests[start] = {
			unaided: higher(unaided, bests[start]?.unaided),
			assisted: higher(assisted, bests[start]?.assisted),
		};
	}
	const days = [...new Set([...earlier.days, ...later.days])].sort();
	return {bests, solved: {...later.solved, ...earlier.solved}, days};
}

/** What a game adds to the records, if it is over. */
export function achievementOf(puzzle: Puzzle, game: Game, today: string): Records | undefined {
	if (!puzzle.referee.isOver(game)) return undefined;
	const [attempt, how] = [attemptOf(game)!, game.assisted ? 'assisted' : 'unaided'] as const;
	if (game.deal) {
		const days = game.deal.seed === today ? [today] : [];
		return puzzle.referee.isSolved(game) ? {bests: {}, solved: {[attempt]: how}, days} : undefined;
	}
	const score = puzzle.referee.score?.(game);
	return score === undefined ? undefined : {...NO_RECORDS, bests: {[attempt]: {[how]: score}}};
}
