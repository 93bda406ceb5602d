/**
 * Deals a graded queens puzzle: given queens that the level's rules can solve, but easier rules
 * cannot.
 *
 * It starts from a random solution and removes queens in a random order, each only if the level's
 * rules can still solve the board. If easier rules can solve the result too, it starts again. It
 * only asks whether the rules succeed, so a seed's puzzle does not depend on the order of their
 * steps.
 */
import {createDealRandom, LEVELS, type GradedSizes, type Level} from '../levels.ts';
import {randomItem, shuffled, type Random} from '../random.ts';
import {MAX_SIZE, type Square} from '../square.ts';
import {findCandidates, columnsIn, withQueen} from './candidates.ts';
import {deduceSolution} from './deduction.ts';

export const GRADED_QUEENS_SIZES: GradedSizes = {
	easy: {min: 4, max: MAX_SIZE},
	medium: {min: 6, max: MAX_SIZE},
	hard: {min: 6, max: MAX_SIZE},
};

/** Fills the rows at random, and starts again whenever one has no safe square. */
export function randomSolution(size: number, random: Random): Square[] {
	for (;;) {
		const queens: Square[] = [];
		let candidates = findCandidates({size}, []);
		for (let row = 0; candidates.byRow[row]; row++) {
			const queen = {row, col: randomItem(random, columnsIn(candidates.byRow[row]!))};
			queens.push(queen);
			candidates = withQueen(candidates, queen);
		}
		if (queens.length === size) return queens;
	}
}

/** The given queens of this seed's puzzle, in row order. They are the same on every machine. */
export function dealGradedQueens(size: number, seed: string, level: Level): Square[] {
	const random = createDealRandom(size, seed, level, GRADED_QUEENS_SIZES);
	for (;;) {
		let given = randomSolution(size, random);
		for (const queen of shuffled(random, given)) {
			const others = given.filter(other => other !== queen);
			if (deduceSolution({size}, others, level)) given = others;
		}
		if (LEVELS.find(rules => deduceSolution({size}, given, rules)) === level) return given;
	}
}
