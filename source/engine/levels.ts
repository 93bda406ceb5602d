/** What the graded puzzles of both games share. */
import {createRandom, type Random} from './random.ts';

/** How hard a puzzle is, easiest first. Each game says what its levels mean. */
export const LEVELS = ['easy', 'medium', 'hard'] as const;

export type Level = (typeof LEVELS)[number];

/** What makes a puzzle: holes in the board, or given pieces on a plain one. */
export const KINDS = ['holes', 'given'] as const;

export type PuzzleKind = (typeof KINDS)[number];

/** The sizes at which a game deals each level. */
export type GradedSizes = Readonly<Record<Level, {readonly min: number; readonly max: number}>>;

/** The random generator for one puzzle. Throws for a size where dealing would never end. */
export function createDealRandom(
	size: number,
	seed: string,
	level: Level,
	sizes: GradedSizes,
): Random {
	const {min, max} = sizes[level];
	if (!Number.isInteger(size) || size < min || size > max) {
		throw new RangeError(`The ${level} puzzles are dealt for sizes ${min} to ${max}.`);
	}
	return createRandom(`${size} ${level} ${seed}`);
}
