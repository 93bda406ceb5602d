/** Counts one part (see parts.ts), including the rotations and reflections of what it finds. */
import {countBits} from '../../bits.ts';
import type {Kernel} from './kernel.ts';
import type {CountPart, CountPlan} from './parts.ts';

/** The columns that a left and a right pattern stand for. */
function patternsToColumns(size: number, left: number, right: number): number {
	const half = size >> 1;
	let columns = right << (size - half);
	for (let bit = 0; bit < half; bit++) columns |= ((left >> bit) & 1) << (half - 1 - bit);
	return columns;
}

/**
 * For an even board, or an odd one with a queen on its centre. Of a solution's 8 images, only the
 * one whose left side ranks highest is counted, as 8 solutions. If another side has the same rank
 * ("tied"), several images are counted. The weight is then halved once for a tied right side, and
 * once for a tied top or bottom, so that they still add up to 8.
 */
function countBySides(kernel: Kernel, {size, sides}: CountPlan, {left, right}: CountPart): number {
	const {full, ranks, byBitCount} = sides;
	const highest = ranks[left]!;
	kernel.begin(size, (size % 2) << (size >> 1));

	const bottomColumns = patternsToColumns(size, left ^ full, right ^ full);
	for (const rows of byBitCount[countBits(left ^ full)]!) {
		if (ranks[rows]! > highest) break;
		kernel.addBottoms(rows, rows ^ full, bottomColumns, ranks[rows] === highest);
	}
	kernel.indexBottoms();

	const topColumns = patternsToColumns(size, left, right);
	let score = 0;
	for (const rows of byBitCount[countBits(left)]!) {
		if (ranks[rows]! > highest) break;
		score += kernel.matchTops(rows, rows ^ full, topColumns, ranks[rows] === highest);
	}
	// The kernel's 2 points a solution are already halved for a tied top or bottom.
	return score * (ranks[right] === highest ? 2 : 4);
}

/**
 * An odd board with an empty centre. The queens of the middle row and the middle column are never
 * equally far from it, or they would share a diagonal. So in exactly one image of 8, the first is
 * left of the centre and the second is below it and farther away.
 */
function countByMiddleQueens(
	kernel: Kernel,
	{size, sides}: CountPlan,
	{left, right, offset}: CountPart,
): number {
	const {full, byBitCount} = sides;
	const middleQueen = 1 << (offset - 1);
	kernel.begin(size, patternsToColumns(size, middleQueen, 0));

	const fartherRows = (full >> offset) << offset;
	const bottomLeft = left ^ full ^ middleQueen;
	const bottomColumns = patternsToColumns(size, bottomLeft, right ^ full);
	for (const rows of byBitCount[countBits(bottomLeft)]!) {
		for (let open = fartherRows & ~rows; open !== 0; open &= open - 1) {
			kernel.addBottoms(rows, rows ^ full ^ (open & -open), bottomColumns, false);
		}
	}
	kernel.indexBottoms();

	const topColumns = patternsToColumns(size, left, right);
	let score = 0;
	for (const rows of byBitCount[countBits(left)]!) {
		score += kernel.matchTops(rows, rows ^ full, topColumns, false);
	}
	// Nothing is tied, so the kernel has scored 2 for each solution.
	return score * 4;
}

/** The solutions that a part stands for. All of a plan's parts add up to the total. */
export function countPart(kernel: Kernel, plan: CountPlan, part: CountPart): number {
	// A 1×1 board has no halves, and has one solution.
	if (plan.size === 1) return 1;
	return (part.offset === 0 ? countBySides : countByMiddleQueens)(kernel, plan, part);
}
