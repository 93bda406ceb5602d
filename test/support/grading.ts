/** The levels of both games, worked out in the simplest way. No code is shared with the engine. */
import {naiveMoves} from './naive.ts';

/** Whether two squares share a row, a column or a diagonal. A square shares them with itself. */
const clash = (a, b) =>
	a.row === b.row || a.col === b.col || Math.abs(a.row - b.row) === Math.abs(a.col - b.col);

/** A board is a list of its rows and columns that lack a queen, each with its safe squares. */
export function naiveBoard(size, queens, crosses = []) {
	const indices = [...Array(size).keys()];
	const lanes = indices.flatMap(index => [
		{kind: 'row', index, safe: indices.map(col => ({row: index, col}))},
		{kind: 'column', index, safe: indices.map(row => ({row, col: index}))},
	]);
	return crosses.reduce(cross, queens.reduce(place, lanes));
}

const without = (board, isLost) =>
	board.map(lane => ({...lane, safe: lane.safe.filter(square => !isLost(square))}));

const cross = (board, {row, col}) =>
	without(board, square => square.row === row && square.col === col);

const place = (board, queen) =>
	without(
		board.filter(({kind, index}) => index !== (kind === 'row' ? queen.row : queen.col)),
		square => clash(square, queen),
	);

const lastSquares = board => board.filter(({safe}) => safe.length === 1).map(({safe}) => safe[0]);

const fails = (board, more) =>
	board.some(({safe}) => safe.length === 0) ||
	(more > 0 && lastSquares(board).some(square => fails(place(board, square), more - 1)));

const safeSquares = board => board.flatMap(({kind, safe}) => (kind === 'row' ? safe : []));

/** The easiest rule that has a step, and the board after it. */
export function naiveStep(board) {
	const [last] = lastSquares(board);
	if (last) return {rule: 'easy', next: place(board, last)};
	for (const [rule, more] of Object.entries({medium: 0, hard: 2})) {
		const bad = safeSquares(board).filter(square => fails(place(board, square), more));
		if (bad.length > 0) return {rule, next: bad.reduce(cross, board)};
	}
	return undefined;
}

/** The hardest rule that a puzzle needs, if the three solve it. */
export function naiveQueensLevel(size, given, holes = []) {
	const used = new Set();
	let board = naiveBoard(size, given, holes);
	for (let step; (step = naiveStep(board)); board = step.next) used.add(step.rule);
	return board.length > 0 ? undefined : ['hard', 'medium', 'easy'].find(rule => used.has(rule));
}

/** The ways to fill a board, by trying every safe square of its tightest row or column. */
export function naiveCount(board) {
	if (board.length === 0) return 1;
	const {safe} = board.reduce((a, b) => (b.safe.length < a.safe.length ? b : a));
	return safe.reduce((sum, square) => sum + naiveCount(place(board, square)), 0);
}

/** Every longest way to finish a walk: its moves, and how many of them offer a choice. */
export function naiveEndings(size, path) {
	const options = naiveMoves(size, path);
	if (options.length === 0) return [{moves: [], choices: 0}];
	const endings = options.flatMap(move =>
		naiveEndings(size, [...path, move]).map(({moves, choices}) => ({
			moves: [move, ...moves],
			choices: choices + (options.length > 1 ? 1 : 0),
		})),
	);
	const most = Math.max(...endings.map(({moves}) => moves.length));
	return endings.filter(({moves}) => moves.length === most);
}

const same = (a, b) => a.row === b.row && a.col === b.col;
const distanceSquared = (a, b) => (a.row - b.row) ** 2 + (a.col - b.col) ** 2;

/** The open squares that a walk has not visited. */
export const naiveUnvisited = ({size, holes = []}, path) =>
	[...Array(size * size).keys()]
		.map(index => ({row: Math.floor(index / size), col: index % size}))
		.filter(square => ![...holes, ...path].some(other => same(other, square)));

/** Whether a walk is stuck, and its unvisited squares with no way in, and with no way through. */
export function naiveFlaws(board, path) {
	const left = naiveUnvisited(board, path);
	const moves = naiveMoves(board.size, path, board.holes);
	const exits = square => left.filter(other => distanceSquared(other, square) === 5);
	const entries = square =>
		exits(square).concat(moves.some(move => same(move, square)) ? path.at(-1) : []);
	const hasWayThrough = square =>
		entries(square).some(from => exits(square).some(to => distanceSquared(from, to) >= 10));
	return {
		isStuck: left.length > 0 && moves.length === 0,
		unreachable: left.filter(square => entries(square).length === 0),
		ends: left.filter(square => !hasWayThrough(square)),
	};
}

/** How many more leaps it takes to see that a walk cannot visit every square. */
function leapsToSee(board, path) {
	const {isStuck, unreachable, ends} = naiveFlaws(board, path);
	if (isStuck || unreachable.length > 0 || ends.length > 1) return 0;
	const moves = naiveMoves(board.size, path, board.holes);
	if (moves.length === 0) return Infinity;
	return 1 + Math.max(...moves.map(move => leapsToSee(board, [...path, move])));
}

/** Every walk over all the open squares that begins with `path`, found with no pruning. */
export function naiveTours(board, path) {
	if (path.length + board.holes.length === board.size ** 2) return [path];
	return naiveMoves(board.size, path, board.holes).flatMap(move =>
		naiveTours(board, [...path, move]),
	);
}

/** The level of a knight's puzzle of holes with this answer, and its number of choices. */
export function naiveKnightGrade(board, tour) {
	const forks = tour
		.slice(1)
		.map((right, at) => {
			const path = tour.slice(0, at + 1);
			const wrong = naiveMoves(board.size, path, board.holes).filter(move => !same(move, right));
			return wrong.map(move => leapsToSee(board, [...path, move]));
		})
		.filter(leaps => leaps.length > 0);
	return {
		level: ['easy', 'medium', 'hard', 'hard'][Math.max(...forks.flat())],
		choices: forks.length,
	};
}
