/** Whole, legal games to try a knight program on. They are the same every time. */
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

export const MAX_TRIAL_SIZE = 10;

/** Enough to find and prove the longest walk on every such size. */
const LONGEST_WORK = 1_000_000;
const FEWEST_CANDIDATES = 160;
const MOST_MOVES_TRIED = 5000;

/** The first squares of a walk. */
export const upTo = ({size, path}: Walk, squares: number): Walk => ({
	size,
	path: path.slice(0, squares),
});

export const nameOfLeap = (from: Square, to: Square): string => {
	const {row, col} = leapBetween(from, to);
	return `${row},${col}`;
};

const isCorner = ({row, col}: Square, size: number) =>
	row % (size - 1) === 0 && col % (size - 1) === 0;

/** A square's row and column, and its own name if it is a corner or is beside A0. */
export function namesOfPlace(square: Square, size: number): string[] {
	const {row, col} = square;
	const isSpecial = isCorner(square, size) || (row < 2 && col < 2);
	return [`row ${row}`, `column ${col}`, ...(isSpecial ? [`${row},${col}`] : [])];
}

/** What might make a program go wrong on the way to `square`, which is a start if `path` is empty. */
export function situationsOfMove({size, path}: Walk, square: Square): string[] {
	const [before, from] = [path.at(-2), path.at(-1)];
	const place = `${square.row},${square.col}`;
	if (!from) return namesOfPlace(square, size).map(name => `start on ${name}`);
	const leap = nameOfLeap(from, square);
	if (before) return [`to ${place}`, `leap ${leap}`, `${leap} after ${nameOfLeap(before, from)}`];
	const how = `leap ${leap}${isCorner(square, size) ? ` to ${place}` : ''}`;
	return [...namesOfPlace(square, size), how].map(name => `first ${name}`);
}

/** The moves of a game, the moves that were the only one left, and what stands in the way at its end. */
function situationsOfGame(game: Walk): string[] {
	const {size, path} = game;
	const moves = path.flatMap((square, step) => {
		const walk = upTo(game, step);
		const names = situationsOfMove(walk, square);
		if (step === 0 || legalMoves(walk).length > 1) return names;
		const edges = Object.entries({row: square.row, col: square.col})
			.filter(([, line]) => line % (size - 1) === 0)
			.map(([axis, line]) => `only to ${axis} ${line}`);
		return [...names, ...edges, edges.join(), `only ${nameOfLeap(path[step - 1]!, square)}`];
	});
	const last = path.at(-1)!;
	const obstacles = listNeighbours(last, size).map(square => {
		const refusal = findRefusal(game, square)!;
		if (refusal.kind === 'visited') return `visited ${refusal.step === 0 ? 'start' : ''}`;
		return `turn back ${nameOfLeap(last, square)}`;
	});
	const isClosed = obstacles.every(name => name.startsWith('visited'));
	return [...moves, ...obstacles, `end ${isClosed} ${Math.min(obstacles.length, 3)}`];
}

/** Plays on at random until no move is legal. */
export function finished({size, path}: Walk, random: Random): Walk {
	const walk = {size, path: [...path]};
	for (let moves; (moves = legalMoves(walk)).length > 0;) {
		walk.path.push(randomItem(random, moves));
	}
	return walk;
}

/** A few games that meet every situation found among many, and a longest walk. Longest first. */
export function trialGames(size: number): Walk[] {
	const random = {seed: size};
	const everyOpening = allSquares(size).flatMap(start => {
		const moves = listNeighbours(start, size);
		return moves.length > 0 ? moves.map(move => [start, move]) : [[start]];
	});
	const candidates = Array.from(
		{length: Math.max(FEWEST_CANDIDATES, everyOpening.length)},
		(_, index) => finished({size, path: everyOpening[index % everyOpening.length]!}, random),
	);
	const longest = {size, path: searchLongest({size, path: []}, {work: LONGEST_WORK}).path};
	return cover([longest, ...candidates], game => [
		...situationsOfGame(game),
		...(game === longest ? ['longest'] : []),
	]).sort((a, b) => b.path.length - a.path.length);
}

/** The numbers of squares on both sides of "more than half", if a walk can have them. */
export const lengthsAroundHalf = (longest: Walk): number[] =>
	[squaresForWellDone(longest.size) - 1, squaresForWellDone(longest.size)].filter(
		squares => squares > 0 && squares <= longest.path.length,
	);

/**
 * A game of exactly so many squares that meets none of these situations, if one is soon found. It
 * ends in a corner whose neighbours are both visited, so a program that forgets one rule still ends
 * there. A legal walk is legal backwards too, so it is built from that corner. Seeds take
 * the corners in turn.
 */
export function gameOfLength(
	size: number,
	squares: number,
	avoided: ReadonlySet<string>,
	seed: number,
): Walk | undefined {
	const random = {seed};
	let tried = 0;
	const isAllowed = (path: Square[], square: Square) =>
		!situationsOfMove({size, path}, square).some(name => avoided.has(name));

	function extend(backwards: Square[]): Square[] | undefined {
		if (backwards.length === squares) return backwards.toReversed();
		for (const square of shuffled(random, legalMoves({size, path: backwards}))) {
			if (++tried > MOST_MOVES_TRIED) break;
			const [to, from] = [backwards.at(-2), backwards.at(-1)!];
			const path = (!to || isAllowed([square, from], to)) && extend([...backwards, square]);
			if (path) return path;
		}
		return undefined;
	}

	const corner = {row: (seed & 1) * (size - 1), col: ((seed >> 1) & 1) * (size - 1)};
	while (++tried < MOST_MOVES_TRIED) {
		const path = extend([corner]) ?? [];
		const opensWell = path.slice(0, 2).every((to, step) => isAllowed(path.slice(0, step), to));
		const isClosed = listNeighbours(corner, size).every(square => includesSquare(path, square));
		if (path.length > 0 && opensWell && isClosed) return {size, path};
	}
	return undefined;
}
