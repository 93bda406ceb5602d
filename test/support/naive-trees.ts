/** Each tree algorithm as a plain recursion that only builds its tree. None of the engine is used. */
import {naiveMoves} from './naive.ts';

const range = size => [...Array(size).keys()];
const isSafe = (queens, {row, col}) =>
	queens.every(
		queen => queen.col !== col && Math.abs(queen.col - col) !== Math.abs(queen.row - row),
	);

/** The empty rows, each as its squares. */
const emptyRows = (size, queens) =>
	range(size)
		.filter(row => queens.every(queen => queen.row !== row))
		.map(row => range(size).map(col => ({row, col})));
const safeRows = (size, queens) =>
	emptyRows(size, queens).map(squares => squares.filter(square => isSafe(queens, square)));

const shortestRow = (size, queens) =>
	safeRows(size, queens).sort((a, b) => a.length - b.length)[0] ?? [];
const keepPromising = (size, queens, squares) =>
	squares.filter(square => safeRows(size, [...queens, square]).every(row => row.length > 0));

/** A tree is `{square, children}`. `choices` gives the squares to go on to, one at a time. */
const grow = choices =>
	function tree(size, pieces) {
		const children = [];
		for (const square of choices(size, pieces)) {
			children.push({square, ...tree(size, [...pieces, square])});
		}
		return {children};
	};

/** No leap is a turn back for a knight that came from here. */
const FAR_AWAY = {row: -9, col: -9};

/** Whether a walk could come in to a square and go on, between squares that are not on the path. */
const canBePassed = (size, path, square) =>
	naiveMoves(size, [...path, FAR_AWAY, square]).some(
		from => naiveMoves(size, [...path, from, square]).length > 0,
	);

const improvedKnight =
	({prunes, orders}) =>
	(size, fixed) => {
		let longest = 0;
		return grow(function* (size, path) {
			const moves = naiveMoves(size, path).map(square => ({
				square,
				onward: naiveMoves(size, [...path, square]).length,
			}));
			if (moves.length === 0) longest = Math.max(longest, path.length);
			const passable = range(size * size)
				.map(index => ({row: Math.floor(index / size), col: index % size}))
				.filter(square => path.every(({row, col}) => row !== square.row || col !== square.col))
				.filter(square => canBePassed(size, path, square));
			const ordered = clockwise(path, moves);
			if (orders) ordered.sort((a, b) => (a.onward || 9) - (b.onward || 9));
			for (const {square, onward} of ordered) {
				const others = passable.filter(({row, col}) => row !== square.row || col !== square.col);
				if (!prunes || path.length + 1 + (onward && others.length + 1) > longest) yield square;
			}
		})(size, fixed);
	};

function clockwise(path, moves) {
	const here = path.at(-1);
	const bearing = ({square}) => -Math.atan2(square.col - here.col, square.row - here.row);
	return moves.toSorted((a, b) => bearing(a) - bearing(b));
}

export const NAIVE_TREES = {
	queens: {
		plain: grow((size, queens) => safeRows(size, queens)[0] ?? []),
		brute: grow((size, queens) => emptyRows(size, queens)[0] ?? []),
		prune: grow((size, queens) => keepPromising(size, queens, safeRows(size, queens)[0] ?? [])),
		order: grow(shortestRow),
		forward: grow((size, queens) => keepPromising(size, queens, shortestRow(size, queens))),
	},
	knight: {
		plain: grow((size, path) =>
			clockwise(
				path,
				naiveMoves(size, path).map(square => ({square})),
			).map(({square}) => square),
		),
		prune: improvedKnight({prunes: true}),
		order: improvedKnight({orders: true}),
		fewest: improvedKnight({prunes: true, orders: true}),
	},
};
