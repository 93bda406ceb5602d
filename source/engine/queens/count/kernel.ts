/**
 * The WebAssembly kernel, built from assembly/. It counts the ways in which top halves of the
 * board fit onto bottom halves, and knows nothing of symmetry.
 *
 * Sets are bit masks. Columns count from the left edge, and rows outward from the cut between the
 * halves. `leftRows` have their queens left of the middle, and `rightRows` right of it.
 */
export interface Kernel {
	/** Forgets all bottoms. `middleRowQueen` is a column's bit on an odd board, else 0. */
	begin(size: number, middleRowQueen: number): void;
	/**
	 * Adds every bottom half on these rows and columns. On an odd board one row may be in neither
	 * set: its queen stands in the middle column.
	 */
	addBottoms(leftRows: number, rightRows: number, columns: number, tied: boolean): void;
	/** Ends the adding, and prepares the bottoms for matching. */
	indexBottoms(): void;
	/**
	 * Tries every top half on these rows and columns with every bottom. A solution scores 2, or 1
	 * if either of its halves was called `tied`.
	 */
	matchTops(leftRows: number, rightRows: number, columns: number, tied: boolean): number;
}
