/**
 * The counting kernel. ../kernel.ts describes what it exports.
 *
 * A solution is a top half and a bottom half that use different columns and share no diagonal.
 * Backtracking finds the same bottoms again under every top. Here the bottoms on a set of columns
 * are listed once, and each top on the other columns is tested against hundreds at a time.
 *
 *   board.ts       a placement as one word: the places where its diagonals cross the cut
 *   quadrants.ts   the placements in a quarter of the board, from which halves are paired up
 *   bottoms.ts     collects bottoms, has buckets.ts sort them and block.ts transpose them
 *   tops.ts        builds tops, and has matching.ts match them with the blocks that they might fit
 *
 * Lists are filtered without branches, which the processor could not predict: every item is
 * written, and the end of the list moves on only if the item is to be kept.
 */
import {TIED} from './block';
import {crossingsOfQueen, half, lowBits, setBoardSize, size} from './board';
import {blockCount, clearBottoms, collectBottoms} from './bottoms';
import {forgetQuadrants, Quadrant} from './quadrants';
import {scoreTops} from './tops';

export {indexBottoms} from './bottoms';

const left = new Quadrant();
const right = new Quadrant();
/** The crossings of the queen in an odd board's middle row. */
let middleCrossings: u64 = 0;

/** Returns whether both quadrants can be filled. */
function fillQuadrants(leftRows: u32, rightRows: u32, columns: u32, taken: u64): bool {
	const leftColumns = columns & u32(lowBits(half));
	left.fill(leftRows, leftColumns, taken);
	if (left.length === 0) return false;
	right.fill(rightRows, columns ^ leftColumns, taken);
	return right.length > 0;
}

export function begin(newSize: i32, middleRowQueen: u32): void {
	if (newSize !== size) {
		setBoardSize(newSize);
		forgetQuadrants();
	}
	middleCrossings = u64(middleRowQueen) | (u64(middleRowQueen) << size);
	clearBottoms();
}

export function addBottoms(leftRows: u32, rightRows: u32, columns: u32, tied: bool): void {
	const middleColumnRow = u32(lowBits(half)) & ~(leftRows | rightRows);
	const queen = middleColumnRow === 0 ? 0 : crossingsOfQueen(ctz(middleColumnRow), half);
	if ((queen & middleCrossings) !== 0) return;
	if (!fillQuadrants(leftRows, rightRows, columns, middleCrossings | queen)) return;
	collectBottoms(left, right, tied ? queen | TIED : queen);
}

export function matchTops(leftRows: u32, rightRows: u32, columns: u32, tied: bool): f64 {
	if (blockCount === 0 || !fillQuadrants(leftRows, rightRows, columns, middleCrossings)) return 0;
	return f64(scoreTops(left, right, tied));
}
