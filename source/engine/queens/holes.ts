/**
 * Deals a queens puzzle of holes: an empty board that the level's rules can solve, but easier rules
 * cannot.
 *
 * At first, every square but those of a random solution is a hole. The holes are then opened in a
 * random order, each only if the level's rules can still solve the board. If easier rules can solve
 * the result too, it starts again.
 */
import {createBoard} from '../board.ts';
import {createDealRandom, LEVELS, type GradedSizes, type Level} from '../levels.ts';
import {shuffled} from '../random.ts';
import type {Problem} from '../search/search.ts';
import {allSquares, includesSquare} from '../square.ts';
import {deduceSolution} from './deduction.ts';
import {randomSolution} from './graded.ts';

const SIZES = {min: 6, max: 14};
export const QUEENS_HOLES_SIZES: GradedSizes = {easy: SIZES, medium: SIZES, hard: SIZES};

/** This seed's board, which is the same on every machine. */
export function dealQueensHoles(size: number, seed: string, level: Level): Problem {
	// With the same seed, a puzzle of given queens must not have the same answer.
	const random = createDealRandom(size, `holes ${seed}`, level, QUEENS_HOLES_SIZES);
	for (;;) {
		const solution = randomSolution(size, random);
		let holes = allSquares(size).filter(square => !includesSquare(solution, square));
		for (const hole of shuffled(random, holes)) {
			const others = holes.filter(other => other !== hole);
			if (deduceSolution({size, holes: others}, [], level)) holes = others;
		}
		const board = createBoard(size, holes);
		if (LEVELS.find(rules => deduceSolution(board, [], rules)) === level) {
			return {...board, fixed: []};
		}
	}
}
