/**
 * Dealing a graded puzzle: a walk under way that has exactly one longest way to finish. Its level is
 * the number of moves along that way that offer a choice.
 *
 * The knight wanders at random until it is stuck, and then backs up until the best ending is unique
 * and has enough choices. What is left of a unique ending is unique too, so any choices beyond those
 * wanted are played for the player. If the ways grow too many to try, the knight sets out again.
 */
import {dealerFor, type GradedSizes, type Level} from '../levels.ts';
import {randomItem, type Random} from '../random.ts';
import {allSquares, type Square} from '../square.ts';
import {bestEnding} from './ending.ts';
import {isWellDone, legalMoves, movesOnward, type Walk} from './rules.ts';

const SIZES = {min: 6, max: 12};
export const GRADED_KNIGHT_SIZES: GradedSizes = {easy: SIZES, medium: SIZES, hard: SIZES};

const CHOICES: Record<Level, readonly number[]> = {
	easy: [2, 3, 4],
	medium: [5, 6, 7, 8],
	hard: [9, 10, 11, 12],
};

/** A dealt walk has at least this many squares, all drawn blindly, so that seeds differ. */
const OPENING = 4;

export interface KnightPuzzle {
	/** The squares that are dealt as visited. */
	readonly path: Square[];
	/** The squares still to visit, along the one longest way to finish. */
	readonly ending: Square[];
}

/** A finished walk. After the opening it goes where the fewest moves follow, but not none. */
function wander(size: number, random: Random): Square[] {
	const path = [randomItem(random, allSquares(size))];
	for (let moves; (moves = legalMoves({size, path})).length > 0;) {
		const onward = moves.map(move => movesOnward({size, path}, move) || Infinity);
		const fewest = Math.min(...onward);
		const tightest = moves.filter((_, index) => onward[index] === fewest);
		path.push(randomItem(random, path.length < OPENING ? moves : tightest));
	}
	return path;
}

/** A puzzle that opens on the first of this many choices, and whose best ending is well done. */
function backUp({size, path: wandered}: Walk, choices: number): KnightPuzzle | undefined {
	const offersChoice = (path: readonly Square[]) => legalMoves({size, path}).length > 1;
	for (let length = wandered.length - 1; length >= OPENING; length--) {
		const path = wandered.slice(0, length);
		if (!offersChoice(path)) continue;
		const best = bestEnding({size, path});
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
	const random = dealerFor(size, seed, level, GRADED_KNIGHT_SIZES);
	for (;;) {
		const path = wander(size, random);
		const puzzle = backUp({size, path}, randomItem(random, CHOICES[level]));
		if (puzzle) return puzzle;
	}
}
