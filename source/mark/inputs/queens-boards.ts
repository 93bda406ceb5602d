/** Boards to try a program's `check` on: solutions, and boards that break exactly one rule. */
import {attackOn, emptyRows, lineBetween, squaresOfRow} from '../../engine/queens/rules.ts';
import {constructSolution} from '../../engine/queens/construct.ts';
import {flattenBatches, solutionBatches, type Columns} from '../../engine/queens/solutions.ts';
import {allSquares, includesSquare, type Square} from '../../engine/square.ts';
import {cover, firstOfEach} from './cover.ts';

export interface TrialBoard {
	readonly size: number;
	readonly queens: readonly Square[];
}

/** The size on which every line, distance and edge is tried. */
const THOROUGH_SIZE = 8;
/** Past the 10 that a fixed array most often has room for. */
const LARGE_SIZE = 12;

const queensOf = (columns: Columns): Square[] => columns.map((col, row) => ({row, col}));

/** These queens and safe ones besides, in some of these rows, to make up the number. */
function filled(size: number, queens: Square[], rows: number[]): Square[] | undefined {
	if (queens.length === size) return queens;
	const [row, ...rest] = rows;
	if (row === undefined || queens.length + rows.length < size) return undefined;
	for (const square of squaresOfRow(size, row)) {
		const board = !attackOn(queens, square) && filled(size, [...queens, square], rest);
		if (board) return board;
	}
	return filled(size, queens, rest);
}

function situationsOfAttack(size: number, [a, b]: readonly [Square, Square]): string[] {
	const [down, across] = [Math.sign(b.row - a.row), Math.sign(b.col - a.col)];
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
function withOneAttack(size: number): Square[][] {
	const squares = allSquares(size);
	let pairs = squares.flatMap((a, index) =>
		squares.slice(index + 1).flatMap(b => (lineBetween(a, b) ? [[a, b] as const] : [])),
	);
	// Few pairs cannot be filled up, so it is quicker to choose first, and choose again without them.
	for (;;) {
		const chosen = cover(pairs, pair => situationsOfAttack(size, pair));
		const boards = chosen.map(pair => filled(size, [...pair], emptyRows(size, pair)));
		if (boards.every(board => board !== undefined)) return boards;
		pairs = pairs.filter(pair => !chosen.includes(pair) || boards[chosen.indexOf(pair)]);
	}
}

/** A solution with no queens, with one gone from an edge, and with one more in a corner. */
function withWrongCount(solution: Square[]): Square[][] {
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

function boardsOfSize(size: number): Square[][] {
	if (size === LARGE_SIZE) {
		const solution = queensOf(constructSolution(size)!);
		return [solution, [...solution.slice(0, -1), {row: size - 1, col: solution.at(-2)!.col}]];
	}
	const all = [...flattenBatches(solutionBatches({size}))].map(queensOf);
	const solutions = cover(all, queens => queens.map(({row, col}) => `${row},${col}`));
	const counted = solutions[0] && size !== 5 ? withWrongCount(solutions[0]) : [];
	return [...solutions, ...counted, ...withOneAttack(size)];
}

/** Smallest first, so that the first board that a program gets wrong is a small one. */
export const trialBoards = (): TrialBoard[] =>
	firstOfEach(
		[1, 2, 4, 5, THOROUGH_SIZE, LARGE_SIZE].flatMap(size =>
			boardsOfSize(size).map(queens => ({size, queens})),
		),
		board => [JSON.stringify(board)],
	);
