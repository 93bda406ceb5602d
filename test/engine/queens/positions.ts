import fc from 'fast-check';
import {safeSquares} from '../../../source/engine/queens/rules.ts';
import {allSquares, includesSquare} from '../../../source/engine/square.ts';

/** Positions made by putting up to `maxQueens` on random squares, out of those that `open` gives. */
const positionsFrom = open => (minSize, maxSize, maxQueens) =>
	fc
		.tuple(
			fc.integer({min: minSize, max: maxSize}),
			fc.array(fc.nat(), {maxLength: maxQueens, size: 'max'}),
		)
		.map(([size, choices]) => {
			const queens = [];
			for (const choice of choices) {
				const squares = open(size, queens);
				if (squares.length > 0) queens.push(squares[choice % squares.length]);
			}
			return {size, queens};
		});

export const safeQueens = positionsFrom(safeSquares);

/** The queens may attack each other. */
export const anyQueens = positionsFrom((size, queens) =>
	allSquares(size).filter(square => !includesSquare(queens, square)),
);
