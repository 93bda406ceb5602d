/**
 * Fills the last rows of a board in every way. Listing many solutions spends most of its time here.
 *
 * Plain backtracking loses most of that time to branches that the processor mispredicts. So each
 * row has a queue of boards, and one loop without branches turns it into the next row's queue. The
 * queues keep their order, so solutions come in the same order as from backtracking. A full queue
 * is emptied before more is added, so the memory used is fixed.
 */
import {lowestBit} from '../bits.ts';

/**
 * Gives a function that fills the rows from `firstRow` on, under the queens above them, and lists
 * the solutions in batches. `open` has the columns of each row where a queen may stand.
 */
export function createLastRowsFiller(open: Int32Array, firstRow: number) {
	// A board is five numbers: the squares of its next row that are attacked in three directions, the
	// safe squares still to try, and the index of its parent. The constants are declared here because
	// at the top level the bundler would turn them into variables, which slows the loop.
	const DOWN = 0;
	const LEFT = 1;
	const RIGHT = 2;
	const UNTRIED = 3;
	const PARENT = 4;
	const BOARD = 5;
	const QUEUE = 4096 * BOARD;

	const size = open.length;
	const boards = new Int32Array((size - firstRow + 1) * QUEUE);
	const openIn = (row: number) => (row < size ? open[row]! : 0);
	const queueStart = (row: number) => (row - firstRow) * QUEUE;

	/**
	 * Puts a queen on `row` of the boards from `at` to `stop`, in every way, until the next queue is
	 * full. A new board is kept only if each of its next three rows has a safe square.
	 */
	function advance(row: number, at: number, stop: number): {at: number; end: number} {
		const open1 = openIn(row + 1);
		const open2 = openIn(row + 2);
		const open3 = openIn(row + 3);
		const rowsAhead = Math.min(3, size - 1 - row);
		let end = queueStart(row + 1);
		let untried = boards[at + UNTRIED]!;
		for (const full = end + QUEUE; at < stop && end < full;) {
			const bit = untried & -untried;
			const down = boards[at + DOWN]! | bit;
			const left = (boards[at + LEFT]! | bit) >>> 1;
			const right = (boards[at + RIGHT]! | bit) << 1;
			const safe1 = open1 & ~(down | left | right);
			const safe2 = open2 & ~(down | (left >>> 1) | (right << 1));
			const safe3 = open3 & ~(down | (left >>> 2) | (right << 2));
			boards[end + DOWN] = down;
			boards[end + LEFT] = left;
			boards[end + RIGHT] = right;
			boards[end + UNTRIED] = safe1;
			boards[end + PARENT] = at;
			// Arithmetic replaces `if` here: a board that is not kept is overwritten by the next.
			end += BOARD * +(+(safe1 !== 0) + +(safe2 !== 0) + +(safe3 !== 0) === rowsAhead);
			const finished = -+(untried === bit) | 0;
			at += BOARD & finished;
			untried = (untried ^ bit) | (boards[at + UNTRIED]! & finished);
		}
		if (at < stop) boards[at + UNTRIED] = untried;
		return {at, end};
	}

	/** The full boards up to `stop`. A row's queen is the column that a board adds to its parent. */
	function readSolutions(above: readonly number[], stop: number): number[][] {
		const columns = Array.from(open, (_, row) => above[row] ?? 0);
		const solutions = [];
		for (let board = queueStart(size); board < stop; board += BOARD) {
			for (let row = size - 1, at = board; row >= firstRow; row--) {
				const parent = boards[at + PARENT]!;
				columns[row] = lowestBit(boards[at + DOWN]! ^ boards[parent + DOWN]!);
				at = parent;
			}
			solutions.push(columns.slice());
		}
		return solutions;
	}

	function* fill(above: readonly number[], row: number, stop: number): Generator<number[][], void> {
		if (row === size || stop === queueStart(row)) {
			yield row === size ? readSolutions(above, stop) : [];
			return;
		}
		for (let at = queueStart(row); at < stop;) {
			const next = advance(row, at, stop);
			yield* fill(above, row + 1, next.end);
			at = next.at;
		}
	}

	return (above: readonly number[], down: number, left: number, right: number) => {
		const safe = open[firstRow]! & ~(down | left | right);
		boards.set([down, left, right, safe]);
		return fill(above, firstRow, safe === 0 ? 0 : BOARD);
	};
}
