/**
 * Dealing a puzzle: a few pinned queens with exactly one completion.
 *
 * Queens go on random squares, where they leave a completion, until only one is left. Then every
 * queen that the puzzle can do without is taken off. The search is only asked "none, one or more?",
 * so a seed's puzzle does not depend on the order in which it finds solutions.
 */
import {randomBelow, randomFrom} from '../random.ts';
import {allSquares, type Square} from '../square.ts';
import {findCompletions} from './completions.ts';

export const DEAL_SIZES = {min: 4, max: 14} as const;

/** The pinned queens of this seed's puzzle, in row order. They are the same on every machine. */
export function dealPuzzle(size: number, seed: string): Square[] {
	if (size < DEAL_SIZES.min || size > DEAL_SIZES.max) {
		throw new RangeError(`Puzzles are dealt for sizes ${DEAL_SIZES.min} to ${DEAL_SIZES.max}.`);
	}
	const countUpToTwo = (queens: readonly Square[]) =>
		findCompletions(size, queens, 2, {work: Infinity}).count;

	const random = randomFrom(seed);
	const untried = allSquares(size);
	let pinned: Square[] = [];
	for (let count = 0; count !== 1;) {
		const drawn = untried.splice(randomBelow(random, untried.length), 1);
		count = countUpToTwo([...pinned, ...drawn]);
		if (count > 0) pinned.push(...drawn);
	}

	for (const queen of pinned) {
		const others = pinned.filter(other => other !== queen);
		if (countUpToTwo(others) === 1) pinned = others;
	}
	return pinned.sort((a, b) => a.row - b.row);
}
