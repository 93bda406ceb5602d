import {knight} from './knight/index.ts';
import type {Puzzle} from './puzzle.ts';
import {queens} from './queens/index.ts';

/**
 * Every puzzle, in the order of the tabs. Its key is also its command and its name in the save
 * file.
 */
export const PUZZLES = {knight, queens} satisfies Record<string, Puzzle>;

export type PuzzleId = keyof typeof PUZZLES;

export const PUZZLE_IDS = Object.keys(PUZZLES) as PuzzleId[];

export const mapPuzzles = <Value>(make: (id: PuzzleId) => Value): Record<PuzzleId, Value> =>
	Object.fromEntries(PUZZLE_IDS.map(id => [id, make(id)])) as Record<PuzzleId, Value>;
