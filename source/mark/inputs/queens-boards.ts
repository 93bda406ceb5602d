/** Boards to test a program's `check` with: solutions, and boards that break exactly one rule. */
import {attackOn, emptyRows, lineBetween, squaresOfRow} from '../../engine/queens/rules.ts';
import {constructSolution} from '../../engine/queens/construct.ts';
import {flattenBatches, solutionBatches, type Columns} from '../../engine/queens/solutions.ts';
import {allSquares, includesSquare, type Square} from '../../engine/square.ts';
import {cover, keepFirstOfEach} from './cover.ts';

export interface TestBoard {
	readonly size: number;
	readonly queens: readonly Square[];
}

/** The size on which every line, distance and edge is tried. */
const THOROUGH_SIZE = 8;
/** Too large for a program that makes room for only 8 or 10 rows. */
const LARGE_SIZE = 12;

const toSquares = (columns: Columns): Square[] => columns.map((col, row) => ({row, col}));

/** Adds queens on safe squares of these rows until there are `size`, if that can be done. */
function addSafeQueens(size: number, queens: Square[], rows: number[]): Square[] | undefined {
	if (queens.length === size) return queens;
	const [row, ...rest] = rows;
	if (row === undefined || queens.length + rows.length < size) return undefined;
	for (const square of squaresOfRow({size}, row)) {
		const board = !attackOn(queens, square) && addSafeQueens(size, [...queens, square], rest);
		if (board) return board;
	}
	return addSafeQueens(size, queens, rest);
}

function listAttackSituations(size: number, [a, b]: readonly [Square, Square]): string[] {
	const down = Math.sign(b.row - a.row);
	const across = Math.sign(b.col - a.col);
	const distance = Math.max(b.row - a.row, Math.abs(b.col - a.col));
	const edges = [a, b].flatMap(({row, col}) => [
		row % (size - 1) === 0 ? `row ${row}` : '',
		col % (size - 1) === 0 ? `column ${col}` : '',
	]);
	const line = `line ${a.col * down - a.row * across}`;
	const names = size === THOROUGH_SIZE ? [line, `distance ${distance}`, ...edges] : [distance > 1];
	return names.map(name => `${down},${across} ${name}`);
}

/** Boards with the right number of queens, of which just two attack each other. */
function makeBoardsWithOneAttack(size: number): Square[][] {
	const squares = allSquares(size);
	let pairs = squares.flatMap((a, index) =>
		squares.slice(index + 1).flatMap(b => (lineBetween(a, b) ? [[a, b] as const] : [])),
	);
	// Few pairs cannot be filled up, so it is quicker to choose first, and choose again without them.
	for (;;) {
		const chosen = cover(pairs, pair => listAttackSituations(size, pair));
		const boards = chosen.map(pair => addSafeQueens(size, [...pair], emptyRows(size, pair)));
		if (boards.every(board => board !== undefined)) return boards;
		pairs = pairs.filter(pair => !chosen.includes(pair) || boards[chosen.indexOf(pair)]);
	}
}

/** An empty board, and the solution with a queen taken from an edge or added in a corner. */
function makeBoardsWithWrongCount(solution: Square[]): Square[][] {
	const size = solution.length;
	const ends = [0, size - 1];
	const corners = ends.flatMap(row => ends.map(col => ({row, col})));
	return [
		[],
		...ends.map(end => solution.filter(({row}) => row !== end)),
		...ends.map(end => solution.filter(({col}) => col !== end)),
		...corners.filter(corner => !includesSquare(solution, corner)).map(one => [...solution, one]),
	];
}

function makeBoards(size: number): Square[][] {
	if (size === LARGE_SIZE) {
		const solution = toSquares(constructSolution(size)!);
		return [solution, [...solution.slice(0, -1), {row: size - 1, col: solution.at(-2)!.col}]];
	}
	const all = [...flattenBatches(solutionBatches({size}))].map(toSquares);
	const solutions = cover(all, queens => queens.map(({row, col}) => `${row},${col}`));
	const counted = solutions[0] && size !== 5 ? makeBoardsWithWrongCount(solutions[0]) : [];
	return [...solutions, ...counted, ...makeBoardsWithOneAttack(size)];
}

/** Smallest first, so that the first board that a program gets wrong is a small one. */
const makeTestBoards = (): TestBoard[] =>
	keepFirstOfEach(
		[1, 2, 4, 5, THOROUGH_SIZE, LARGE_SIZE].flatMap(size =>
			makeBoards(size).map(queens => ({size, queens})),
		),
		board => [JSON.stringify(board)],
	);

let testBoards: TestBoard[] | undefined;

/** Finding the boards takes time, so it is done once, and they are kept for the next student. */
export const getTestBoards = (): TestBoard[] => (testBoards ??= makeTestBoards());

export const toMatrix = ({size, queens}: TestBoard) =>
	Array.from({length: size}, (_, row) =>
		Array.from({length: size}, (_, col) => Number(includesSquare(queens, {row, col}))),
	);
