/** The graded puzzles: each game has two kinds, and each kind has three levels. */
import type {GameName} from './games.ts';
import {dealGradedKnight, GRADED_KNIGHT_SIZES} from './knight/graded.ts';
import {dealKnightHoles, KNIGHT_HOLES_DAILY_SIZE, KNIGHT_HOLES_SIZES} from './knight/holes.ts';
import {DEFAULT_KNIGHT_SIZE} from './knight/rules.ts';
import type {GradedSizes, Level, PuzzleKind} from './levels.ts';
import {dealGradedQueens, GRADED_QUEENS_SIZES} from './queens/graded.ts';
import {dealQueensHoles, QUEENS_HOLES_SIZES} from './queens/holes.ts';
import {DEFAULT_QUEENS_SIZE} from './queens/rules.ts';
import type {Problem} from './search/search.ts';

/** A request to deal (generate) a puzzle. The same request always gives the same puzzle. */
export interface DealRequest {
	readonly size: number;
	readonly seed: string;
	readonly level: Level;
	readonly kind: PuzzleKind;
}

interface Dealer {
	readonly sizes: GradedSizes;
	/** The size of today's puzzle, unless the player gives one. */
	readonly dailySize: number;
	/** From this size on, dealing can take long enough to delay a key. */
	readonly slowFrom: number;
	deal(size: number, seed: string, level: Level): Problem;
}

export const DEALERS: Record<GameName, Record<PuzzleKind, Dealer>> = {
	knight: {
		holes: {
			sizes: KNIGHT_HOLES_SIZES,
			dailySize: KNIGHT_HOLES_DAILY_SIZE,
			slowFrom: 1,
			deal: dealKnightHoles,
		},
		given: {
			sizes: GRADED_KNIGHT_SIZES,
			dailySize: DEFAULT_KNIGHT_SIZE,
			slowFrom: 1,
			deal: (size, seed, level) => ({size, fixed: dealGradedKnight(size, seed, level).path}),
		},
	},
	queens: {
		holes: {
			sizes: QUEENS_HOLES_SIZES,
			dailySize: DEFAULT_QUEENS_SIZE,
			slowFrom: 11,
			deal: dealQueensHoles,
		},
		given: {
			sizes: GRADED_QUEENS_SIZES,
			dailySize: DEFAULT_QUEENS_SIZE,
			slowFrom: Infinity,
			deal: (size, seed, level) => ({size, fixed: dealGradedQueens(size, seed, level)}),
		},
	},
};

export function canDeal(game: GameName, {size, level, kind}: Omit<DealRequest, 'seed'>): boolean {
	const {min, max} = DEALERS[game][kind].sizes[level];
	return size >= min && size <= max;
}

/** The puzzle's board, and the pieces that it gives. */
export const dealPuzzle = (game: GameName, {size, seed, level, kind}: DealRequest): Problem =>
	DEALERS[game][kind].deal(size, seed, level);
