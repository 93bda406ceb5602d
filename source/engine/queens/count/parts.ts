/**
 * Splits a count into numbered parts that can be counted in any order, on any machine.
 *
 * A part fixes the columns that the top half uses and, on an odd board, the queen of the middle
 * row. A solution has eight images (its rotations and reflections), and only one is searched for,
 * so most choices of columns need no part.
 *
 * Do not change the numbering: it decides the count of each shard, which users rely on.
 */
import {countBits} from '../../bits.ts';

/** The largest board. Its total, like all below it, is exact as a JavaScript number. */
export const MAX_COUNT_SIZE = 24;

/**
 * The four sides of a solution, and the order that picks one of its eight images.
 *
 * Going outward from the centre, each left column has its queen in the top half or the bottom one:
 * that string of bits is the solution's left side. The right columns give the right side; the top
 * and bottom rows, whose queens are left or right, give the other two. Turning or mirroring the
 * board only moves these patterns from side to side, and inverts some. So a pattern shares its
 * rank with its inverse, and every solution has an image whose left side ranks highest.
 */
interface Sides {
	/** The pattern with every bit set. */
	readonly full: number;
	/** Each pattern's rank. */
	readonly ranks: readonly number[];
	/** The patterns with each number of bits set, lowest rank first. */
	readonly byBitCount: ReadonlyArray<readonly number[]>;
}

function listSides(length: number): Sides {
	const full = 2 ** length - 1;
	const patterns = Array.from({length: full + 1}, (_, pattern) => pattern);
	const ranks = patterns.map(pattern => Math.min(pattern, pattern ^ full));
	patterns.sort((a, b) => ranks[a]! - ranks[b]! || a - b);
	const byBitCount = Array.from({length: length + 1}, (): number[] => []);
	for (const pattern of patterns) byBitCount[countBits(pattern)]!.push(pattern);
	return {full, ranks, byBitCount};
}

export interface CountPart {
	/** The left and right columns that the top half uses, as patterns from the centre outward. */
	readonly left: number;
	readonly right: number;
	/** How many columns left of the centre the middle row's queen stands. 0 on an even board. */
	readonly offset: number;
}

/** The parts that differ only in their right columns. */
interface PartGroup {
	readonly firstPart: number;
	readonly left: number;
	readonly offset: number;
	readonly rights: readonly number[];
}

export interface CountPlan {
	readonly size: number;
	readonly sides: Sides;
	readonly partCount: number;
	readonly groups: readonly PartGroup[];
}

export function planCount(size: number): CountPlan {
	const half = size >> 1;
	const sides = listSides(half);
	const {full, ranks, byBitCount} = sides;
	const groups: PartGroup[] = [];
	let partCount = 0;
	function add(left: number, offset: number, rights: readonly number[]): void {
		groups.push({firstPart: partCount, left, offset, rights});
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
	return {size, sides, partCount, groups};
}

export function partAt({groups}: CountPlan, index: number): CountPart {
	let low = 0;
	let high = groups.length - 1;
	while (low < high) {
		const middle = (low + high + 1) >> 1;
		if (groups[middle]!.firstPart <= index) low = middle;
		else high = middle - 1;
	}
	const {firstPart, left, offset, rights} = groups[low]!;
	return {left, right: rights[index - firstPart]!, offset};
}
