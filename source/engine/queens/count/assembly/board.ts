/**
 * The board, cut into a top and a bottom half. An odd board's middle row lies on the cut.
 *
 * A row is known by its depth, 0 being next to the cut, so both halves are described alike. Queens
 * in different quadrants can only share a diagonal that crosses the cut, so all that is kept of a
 * placement is its crossings: a bit for each place where a diagonal from one of its queens reaches
 * the cut. The low `size` bits are for diagonals that run leftward, the next `size` for rightward.
 */
export let size: i32 = 0;
/** The rows of a half, and the columns of a quadrant. */
export let half: i32 = 0;

export function setBoardSize(newSize: i32): void {
	size = newSize;
	half = newSize >> 1;
}

export function lowBits(count: i32): u64 {
	return (u64(1) << count) - 1;
}

/** How far to shift a column's bit to number its leftward diagonal, crossing or not. */
export function leftwardShift(depth: i32): i32 {
	return half - depth - 1;
}

export function rightwardShift(depth: i32): i32 {
	return depth + (size & 1);
}

/** Drops the diagonals that leave the board before they reach the cut. */
export function packCrossings(leftward: u64, rightward: u64): u64 {
	return (leftward >> half) | ((rightward & lowBits(size)) << size);
}

export function crossingsOfQueen(depth: i32, column: i32): u64 {
	const queen = u64(1) << column;
	return packCrossings(queen << leftwardShift(depth), queen << rightwardShift(depth));
}

/** A diagonal that runs leftward to the cut from one side runs rightward to it from the other. */
export function fromOtherSide(crossings: u64): u64 {
	return (crossings >> size) | ((crossings & lowBits(size)) << size);
}
