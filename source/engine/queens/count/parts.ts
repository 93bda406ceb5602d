/**
 * Splits a count into numbered parts that can be counted in any order, anywhere.
 *
 * A part fixes the columns that the top half uses and, on an odd board, the queen of the middle
 * row. Only one of each solution's eight images is looked for, so most such choices are no part.
 *
 * The numbering decides what each shard holds, which users rely on from one release to the next.
 */
import {countBits} from '../../bits.ts';
import {listSides, type Sides} from './sides.ts';

/** The largest board. Its total, like all below it, is exact as a JavaScript number. */
export const MAX_COUNT_SIZE = 24;

export interface Part {
	/** The left and right columns that the top half uses, as patterns from the centre outward. */
	readonly left: number;
	readonly right: number;
	/** How many columns left of the centre the middle row's queen stands. 0 on an even board. */
	readonly offset: number;
}

/** The parts that differ only in their right columns. */
interface Family {
	readonly firstPart: number;
	readonly left: number;
	readonly offset: number;
	readonly rights: readonly number[];
}

export interface Plan {
	readonly size: number;
	readonly sides: Sides;
	readonly partCount: number;
	readonly families: readonly Family[];
}

export function planCount(size: number): Plan {
	const half = size >> 1;
	const sides = listSides(half);
	const {full, ranks, byBitCount} = sides;
	const families: Family[] = [];
	let partCount = 0;
	function add(left: number, offset: number, rights: readonly number[]): void {
		families.push({firstPart: partCount, left, offset, rights});
		partCount += rights.length;
	}

	for (let left = 0; left <= full; left++) {
		const rights = byBitCount[half - countBits(left)]!;
		// Flipping the board top to bottom inverts the left side, so the smaller of the two will do.
		if (left <= (left ^ full)) {
			const last = rights.findLastIndex(right => ranks[right]! <= ranks[left]!);
			add(left, 0, rights.slice(0, last + 1));
		}
		// The middle column's queen will stand farther from the centre than the middle row's.
		for (let offset = 1; size % 2 === 1 && offset < half; offset++) {
			if ((left & (1 << (offset - 1))) === 0) add(left, offset, rights);
		}
	}
	return {size, sides, partCount, families};
}

export function partAt({families}: Plan, index: number): Part {
	let [low, high] = [0, families.length - 1];
	while (low < high) {
		const middle = (low + high + 1) >> 1;
		if (families[middle]!.firstPart <= index) low = middle;
		else high = middle - 1;
	}
	const {firstPart, left, offset, rights} = families[low]!;
	return {left, right: rights[index - firstPart]!, offset};
}
