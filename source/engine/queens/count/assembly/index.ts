/** What the kernel exports. ../kernel.ts describes each function. */
import {crossingsOfQueen, half, lowBits, setSize, size} from './board';
import {blockCount, clearBottoms, collectBottoms} from './bottoms';
import {forgetQuadrants, Quadrant} from './quadrants';
import {scoreTops} from './tops';

export {indexBottoms} from './bottoms';

const left = new Quadrant();
const right = new Quadrant();
/** The crossings of the queen in an odd board's middle row. */
let middleCrossings: u64 = 0;

function fillQuadrants(leftRows: u32, rightRows: u32, columns: u32, taken: u64): void {
	left.fill(leftRows, columns & u32(lowBits(half)), taken);
	right.fill(rightRows, columns & ~u32(lowBits(size - half)), taken);
}

export function begin(newSize: i32, middleRowQueen: u32): void {
	if (newSize !== size) {
		setSize(newSize);
		forgetQuadrants();
	}
	middleCrossings = u64(middleRowQueen) | (u64(middleRowQueen) << size);
	clearBottoms();
}

export function addBottoms(leftRows: u32, rightRows: u32, columns: u32, tied: bool): void {
	const middleColumnRow = u32(lowBits(half)) & ~(leftRows | rightRows);
	const queen = middleColumnRow ? crossingsOfQueen(ctz(middleColumnRow), half) : 0;
	if (queen & middleCrossings) return;
	fillQuadrants(leftRows, rightRows, columns, middleCrossings | queen);
	collectBottoms(left, right, queen, tied);
}

export function matchTops(leftRows: u32, rightRows: u32, columns: u32, tied: bool): f64 {
	if (blockCount === 0) return 0;
	fillQuadrants(leftRows, rightRows, columns, middleCrossings);
	return f64(scoreTops(left, right, tied));
}
