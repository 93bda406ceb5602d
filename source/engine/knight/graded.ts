/**
 * Deals a graded knight puzzle: a started walk that has exactly one longest ending. Its level
 * depends on how many positions of that ending have more than one legal move (a "choice").
 *
 * The knight walks at random until it is stuck. Moves are then taken back until the longest ending
 * is unique and has enough choices. If it has too many, its first moves are played for the player;
 * the rest is still unique. If there are too many endings to try, a new random walk is made.
 */
import {createDealRandom, type GradedSizes, type Level} from '../levels.ts';
import {randomItem, type Random} from '../random.ts';
import {allSquares, type Square} from '../square.ts';
import {findBestEnding} from './ending.ts';
import {isWellDone, legalMoves, countMovesOnward, type Walk} from './rules.ts';

const SIZES = {min: 6, max: 12};
export const GRADED_KNIGHT_SIZES: GradedSizes = {easy: SIZES, medium: SIZES, hard: SIZES};

const CHOICES: Record<Level, readonly number[]> = {
	easy: [2, 3, 4],
	medium: [5, 6, 7, 8],
	hard: [9, 10, 11, 12],
};

/** The first squares are fully random, so that different seeds give different puzzles. */
const MIN_DEALT_SQUARES = 4;

export interface KnightPuzzle {
	/** The squares that are dealt as visited. */
	readonly path: Square[];
	/** The squares still to visit, along the one longest way to finish. */
	readonly ending: Square[];
}

/** A finished walk. After the first squares, it prefers the fewest moves onward, but not 0. */
function randomWalk(size: number, random: Random): Square[] {
	const path = [randomItem(random, allSquares(size))];
	for (let moves; (moves = legalMoves({size, path})).length > 0;) {
		const onward = moves.map(move => countMovesOnward({size, path}, move) || Infinity);
		const fewest = Math.min(...onward);
		const tightest = moves.filter((_, index) => onward[index] === fewest);
		path.push(randomItem(random, path.length < MIN_DEALT_SQUARES ? moves : tightest));
	}
	return path;
}

/** Takes moves back until the best ending has this many choices and earns "Well done!". */
function cutBackToPuzzle({size, path: wandered}: Walk, choices: number): KnightPuzzle | undefined {
	const offersChoice = (path: readonly Square[]) => legalMoves({size, path}).length > 1;
	for (let length = wandered.length - 1; length >= MIN_DEALT_SQUARES; length--) {
		const path = wandered.slice(0, length);
		if (!offersChoice(path)) continue;
		const best = findBestEnding({size, path});
		if (best.kind === 'too-open') break;
		if (best.kind === 'tied') continue;

		const whole = [...path, ...best.moves];
		const forks = [...whole.keys()].slice(length).filter(at => offersChoice(whole.slice(0, at)));
		const dealt = forks.at(-choices);
		if (dealt && isWellDone({size, path: whole})) {
			return {path: whole.slice(0, dealt), ending: whole.slice(dealt)};
		}
	}
	return undefined;
}

/** This seed's puzzle, which is the same on every machine. */
export function dealGradedKnight(size: number, seed: string, level: Level): KnightPuzzle {
	const random = createDealRandom(size, seed, level, GRADED_KNIGHT_SIZES);
	for (;;) {
		const path = randomWalk(size, random);
		const puzzle = cutBackToPuzzle({size, path}, randomItem(random, CHOICES[level]));
		if (puzzle) return puzzle;
	}
}
