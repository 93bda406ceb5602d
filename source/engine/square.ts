/** A square of the board. Both numbers count from 0, so `{row: 0, col: 0}` is A0, top left. */
export interface Square {
	readonly row: number;
	readonly col: number;
}

/** The largest board that is played on: one column for each letter. */
export const MAX_SIZE = 26;

export const sameSquare = (a: Square, b: Square): boolean => a.row === b.row && a.col === b.col;

export const includesSquare = (squares: readonly Square[], square: Square): boolean =>
	squares.some(other => sameSquare(other, square));

/** Removes the square from the list if it is there, and otherwise adds it. */
export const toggleSquare = (squares: readonly Square[], square: Square): Square[] =>
	includesSquare(squares, square)
		? squares.filter(other => !sameSquare(other, square))
		: [...squares, square];

/** How many squares at the start of two lists are the same. */
export function commonPrefixLength(a: readonly Square[], b: readonly Square[]): number {
	let length = 0;
	while (length < a.length && length < b.length && sameSquare(a[length]!, b[length]!)) length++;
	return length;
}

export const isOnBoard = ({row, col}: Square, size: number): boolean =>
	row >= 0 && row < size && col >= 0 && col < size;

/** A square's index in reading order: row by row, from the left. */
export const indexOfSquare = ({row, col}: Square, size: number): number => row * size + col;

export const squareAt = (index: number, size: number): Square => ({
	row: Math.floor(index / size),
	col: index % size,
});

/** Every square of a board, in reading order. */
export const allSquares = (size: number): Square[] =>
	Array.from({length: size * size}, (_, index) => squareAt(index, size));
