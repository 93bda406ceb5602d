/**
 * Deals an ungraded puzzle: a few given queens with exactly one completion.
 *
 * Queens are added on random squares that leave the board solvable, until only one solution is
 * left. Then every queen that is not needed is removed. Only the number of solutions is used (0, 1
 * or more), so a seed's puzzle does not depend on the order in which the search finds them.
 */
import {randomBelow, createRandom} from '../random.ts';
import {allSquares, type Square} from '../square.ts';
import {findCompletions} from './completions.ts';

export const UNGRADED_QUEENS_SIZES = {min: 4, max: 14} as const;

/** The given queens of this seed's puzzle, in row order. They are the same on every machine. */
export function dealUngradedQueens(size: number, seed: string): Square[] {
	const {min, max} = UNGRADED_QUEENS_SIZES;
	if (size < min || size > max) {
		throw new RangeError(`Puzzles are dealt for sizes ${min} to ${max}.`);
	}
	const countUpToTwo = (queens: readonly Square[]) =>
		findCompletions({size}, queens, 2, {work: Infinity}).count;

	const random = createRandom(seed);
	const untried = allSquares(size);
	let given: Square[] = [];
	for (let count = 0; count !== 1;) {
		const drawn = untried.splice(randomBelow(random, untried.length), 1);
		count = countUpToTwo([...given, ...drawn]);
		if (count > 0) given.push(...drawn);
	}

	for (const queen of given) {
		const others = given.filter(other => other !== queen);
		if (countUpToTwo(others) === 1) given = others;
	}
	return given.sort((a, b) => a.row - b.row);
}
