/** Whole, legal games to test a knight program with. They are the same every time. See cover.ts. */
import {leapBetween} from '../../engine/knight/leaps.ts';
import {searchLongest} from '../../engine/knight/longest/index.ts';
import {
	legalMoves,
	listNeighbours,
	findRefusal,
	squaresForWellDone,
	type Walk,
} from '../../engine/knight/rules.ts';
import {randomItem, shuffled, type Random} from '../../engine/random.ts';
import {allSquares, includesSquare, type Square} from '../../engine/square.ts';
import {cover} from './cover.ts';

export const MAX_MARKED_SIZE = 10;

/** Enough search to find and prove the longest walk on every size that is marked. */
const LONGEST_WORK = 1_000_000;
const FEWEST_RANDOM_GAMES = 160;
const MOST_MOVES_TRIED = 5000;

/** Keeps only the first squares of a walk. */
export const cutWalk = ({size, path}: Walk, squares: number): Walk => ({
	size,
	path: path.slice(0, squares),
});

export const formatLeap = (from: Square, to: Square): string => {
	const {row, col} = leapBetween(from, to);
	return `${row},${col}`;
};

const isCorner = ({row, col}: Square, size: number) =>
	row % (size - 1) === 0 && col % (size - 1) === 0;

/** The situations of a square: its row, its column, and itself if it is a corner or beside A0. */
export function describePlace(square: Square, size: number): string[] {
	const {row, col} = square;
	const isSpecial = isCorner(square, size) || (row < 2 && col < 2);
	return [`row ${row}`, `column ${col}`, ...(isSpecial ? [`${row},${col}`] : [])];
}

/** The situations of a move to `square`, or of a start there if `path` is empty. */
export function listMoveSituations({size, path}: Walk, square: Square): string[] {
	const before = path.at(-2);
	const from = path.at(-1);
	const place = `${square.row},${square.col}`;
	if (!from) return describePlace(square, size).map(name => `start on ${name}`);
	const leap = formatLeap(from, square);
	if (before) return [`to ${place}`, `leap ${leap}`, `${leap} after ${formatLeap(before, from)}`];
	const how = `leap ${leap}${isCorner(square, size) ? ` to ${place}` : ''}`;
	return [...describePlace(square, size), how].map(name => `first ${name}`);
}

/** The situations of a game: each move, each move that was the only one, and what blocks the end. */
function listGameSituations(game: Walk): string[] {
	const {size, path} = game;
	const moves = path.flatMap((square, step) => {
		const walk = cutWalk(game, step);
		const names = listMoveSituations(walk, square);
		if (step === 0 || legalMoves(walk).length > 1) return names;
		const edges = Object.entries({row: square.row, col: square.col})
			.filter(([, line]) => line % (size - 1) === 0)
			.map(([axis, line]) => `only to ${axis} ${line}`);
		return [...names, ...edges, edges.join(), `only ${formatLeap(path[step - 1]!, square)}`];
	});
	const last = path.at(-1)!;
	const obstacles = listNeighbours(last, {size}).map(square => {
		const refusal = findRefusal(game, square)!;
		if (refusal.kind === 'visited') return `visited ${refusal.step === 0 ? 'start' : ''}`;
		return `turn back ${formatLeap(last, square)}`;
	});
	const isClosed = obstacles.every(name => name.startsWith('visited'));
	return [...moves, ...obstacles, `end ${isClosed} ${Math.min(obstacles.length, 3)}`];
}

/** Plays on at random until no move is legal. */
export function playToEnd({size, path}: Walk, random: Random): Walk {
	const walk = {size, path: [...path]};
	for (let moves; (moves = legalMoves(walk)).length > 0;) {
		walk.path.push(randomItem(random, moves));
	}
	return walk;
}

/** Chooses a longest walk, and a few games that cover the situations of many. Longest first. */
export function makeTestGames(size: number): Walk[] {
	const random = {seed: size};
	const everyOpening = allSquares(size).flatMap(start => {
		const moves = listNeighbours(start, {size});
		return moves.length > 0 ? moves.map(move => [start, move]) : [[start]];
	});
	const randomGames = Array.from(
		{length: Math.max(FEWEST_RANDOM_GAMES, everyOpening.length)},
		(_, index) => playToEnd({size, path: everyOpening[index % everyOpening.length]!}, random),
	);
	const longest = {size, path: searchLongest({size, path: []}, {work: LONGEST_WORK}).path};
	return cover([longest, ...randomGames], game => [
		...listGameSituations(game),
		...(game === longest ? ['longest'] : []),
	]).sort((a, b) => b.path.length - a.path.length);
}

/** The numbers of squares on both sides of "more than half", if a walk can have them. */
const lengthsAroundHalf = (longest: Walk): number[] =>
	[squaresForWellDone(longest) - 1, squaresForWellDone(longest)].filter(
		squares => squares > 0 && squares <= longest.path.length,
	);

/** How many seeds are worth giving to `findGameOfLength`. */
export const TRIES_FOR_A_LENGTH = 8;

/**
 * Looks briefly for a game with this many squares and none of the `avoided` situations. The game
 * ends in a corner whose neighbours are both visited, so a program that forgets one rule still ends
 * there. A legal walk is legal backwards too, so it is built from that corner. `seed` picks the corner.
 */
export function findGameOfLength(
	size: number,
	squares: number,
	avoided: ReadonlySet<string>,
	seed: number,
): Walk | undefined {
	const random = {seed};
	let tried = 0;
	const isAllowed = (path: Square[], square: Square) =>
		!listMoveSituations({size, path}, square).some(name => avoided.has(name));

	function extend(backwards: Square[]): Square[] | undefined {
		if (backwards.length === squares) return backwards.toReversed();
		for (const square of shuffled(random, legalMoves({size, path: backwards}))) {
			if (++tried > MOST_MOVES_TRIED) break;
			const to = backwards.at(-2);
			const from = backwards.at(-1)!;
			const path = (!to || isAllowed([square, from], to)) && extend([...backwards, square]);
			if (path) return path;
		}
		return undefined;
	}

	const corner = {row: (seed & 1) * (size - 1), col: ((seed >> 1) & 1) * (size - 1)};
	while (++tried < MOST_MOVES_TRIED) {
		const path = extend([corner]) ?? [];
		const opensWell = path.slice(0, 2).every((to, step) => isAllowed(path.slice(0, step), to));
		const isClosed = listNeighbours(corner, {size}).every(square => includesSquare(path, square));
		if (path.length > 0 && opensWell && isClosed) return {size, path};
	}
	return undefined;
}

/** A game that is just long enough for "Well done!", and one that is just too short, where they can be found. */
export const findGamesAroundHalf = (longest: Walk): Walk[] =>
	lengthsAroundHalf(longest).flatMap(squares => {
		for (let seed = 0; seed < TRIES_FOR_A_LENGTH; seed++) {
			const game = findGameOfLength(longest.size, squares, new Set(), seed);
			if (game) return [game];
		}
		return [];
	});
