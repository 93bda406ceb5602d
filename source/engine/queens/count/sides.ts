/**
 * The four sides of a solution, and the order that picks one of its eight images.
 *
 * Going outward from the centre, each left column has its queen in the top half or the bottom one:
 * that string of bits is the solution's left side. The right columns give the right side; the top
 * and bottom rows, whose queens are left or right, give the other two. Turning or mirroring the
 * board only moves these patterns from side to side, and inverts some. So a pattern shares its
 * rank with its inverse, and every solution has an image whose left side ranks highest.
 */
import {countBits} from '../../bits.ts';

export interface Sides {
	/** The pattern with every bit set. */
	readonly full: number;
	/** Each pattern's rank. */
	readonly ranks: readonly number[];
	/** The patterns with each number of bits set, lowest rank first. */
	readonly byBitCount: ReadonlyArray<readonly number[]>;
}

export function listSides(length: number): Sides {
	const full = 2 ** length - 1;
	const patterns = Array.from({length: full + 1}, (_, pattern) => pattern);
	const ranks = patterns.map(pattern => Math.min(pattern, pattern ^ full));
	patterns.sort((a, b) => ranks[a]! - ranks[b]! || a - b);
	const byBitCount = Array.from({length: length + 1}, (): number[] => []);
	for (const pattern of patterns) byBitCount[countBits(pattern)]!.push(pattern);
	return {full, ranks, byBitCount};
}
