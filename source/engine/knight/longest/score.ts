/**
 * Scores a position by adding up a value for each free square. The value grows with the logarithm
 * of the number of ways through the square, so losing one of two ways costs as much as losing ten
 * of twenty. Walks that visit hard-to-reach squares early get the best scores.
 */
import {lowestBit} from '../../bits.ts';
import {oppositeLeapBit, WAYS_THROUGH} from '../leaps.ts';
import {ONWARD} from '../links.ts';

// These weights were chosen by trial, and the search is not sensitive to them.
const WORTH_AS_LAST_SQUARE = 16;
const WORTH_OF_ONE_WAY = 48;
const WORTH_OF_DOUBLING = 22;
const COST_OF_DEAD_END = 240;
const SHARE_OF_OUTLOOK = 0.8;

/** What a square is worth, indexed by its links. */
const WORTH = Int32Array.from(WAYS_THROUGH, (ways, links) => {
	if (ways === 0) return links === 0 ? 0 : WORTH_AS_LAST_SQUARE;
	return Math.round(WORTH_OF_ONE_WAY + WORTH_OF_DOUBLING * Math.log2(ways));
});

export const scorePosition = (links: Uint8Array): number =>
	links.reduce((score, ofSquare) => score + WORTH[ofSquare]!, 0);

/** The change in score when the knight lands on a square. It is never positive. */
export function scoreLanding(links: Uint8Array, strides: Int32Array, square: number): number {
	let change = -WORTH[links[square]!]!;
	for (let left = links[square]!; left !== 0; left &= left - 1) {
		const leap = lowestBit(left);
		const ofNeighbour = links[square + strides[leap]!]!;
		change += WORTH[ofNeighbour & ~oppositeLeapBit(leap)]! - WORTH[ofNeighbour]!;
	}
	return change;
}

/**
 * Estimates the change in score from the best next move. This favours landing near a square that is
 * almost cut off, while the knight can still visit it.
 */
export function estimateNextMove(
	links: Uint8Array,
	strides: Int32Array,
	square: number,
	moves: number,
): number {
	let cheapest = COST_OF_DEAD_END;
	for (let left = moves; left !== 0; left &= left - 1) {
		const leap = lowestBit(left);
		const ofNext = links[square + strides[leap]!]!;
		if (!(ofNext & ONWARD[leap]!)) continue;
		cheapest = Math.min(cheapest, WORTH[ofNext & ~oppositeLeapBit(leap)]!);
	}
	return -Math.round(cheapest * SHARE_OF_OUTLOOK);
}
