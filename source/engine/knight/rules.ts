/** The drunk knight's walk: never revisit a square, never turn back. */
import {
	boardOf,
	countOpenSquares,
	isOpen,
	openSquares,
	whyClosed,
	type Board,
	type ClosedSquare,
} from '../board.ts';
import {accept, refuse, type Result} from '../result.ts';
import {includesSquare, sameSquare, type Square} from '../square.ts';
import {isLeap, leapBetween, leapFrom, LEAPS, turnsBack} from './leaps.ts';

export const DEFAULT_KNIGHT_SIZE = 6;

export interface Walk extends Board {
	/** The squares visited, in order. The first is step 0; there are none before the start. */
	readonly path: readonly Square[];
}

/** Why the knight may not go to `square`. */
export type Refusal =
	| ClosedSquare
	| {readonly kind: 'visited'; readonly square: Square; readonly step: number}
	| {readonly kind: 'not-a-leap'; readonly square: Square; readonly from: Square}
	| {readonly kind: 'turn-back'; readonly square: Square; readonly cameFrom: Square};

/**
 * The rule that a move to `square` would break, or `undefined` if it is legal. A search that keeps
 * a table of visits passes `step`, the step that reached the square or -1, to save looking for it.
 */
export function findRefusal(
	walk: Walk,
	square: Square,
	step = walk.path.findIndex(visited => sameSquare(visited, square)),
): Refusal | undefined {
	const closed = whyClosed(walk, square);
	if (closed) return closed;
	if (step >= 0) return {kind: 'visited', square, step};

	const {path} = walk;
	const from = path.at(-1);
	if (from && !isLeap(leapBetween(from, square))) return {kind: 'not-a-leap', square, from};

	const cameFrom = path.at(-2);
	if (from && cameFrom && turnsBack(leapBetween(cameFrom, from), leapBetween(from, square))) {
		return {kind: 'turn-back', square, cameFrom};
	}
	return undefined;
}

/** The open squares a leap away from `from`, clockwise, whether or not a move there is legal. */
export const listNeighbours = (from: Square, board: Board): Square[] =>
	LEAPS.map(leap => leapFrom(from, leap)).filter(square => isOpen(board, square));

/** Where the knight may go next: any open square, if it has not started. */
export function legalMoves(walk: Walk): Square[] {
	const from = walk.path.at(-1);
	if (!from) return openSquares(walk);
	return listNeighbours(from, walk).filter(square => !findRefusal(walk, square));
}

/** The unvisited squares a leap away that the knight may not go to. */
export function listTurnsBack(walk: Walk): Square[] {
	const from = walk.path.at(-1);
	const neighbours = from ? listNeighbours(from, walk) : [];
	return neighbours.filter(square => findRefusal(walk, square)?.kind === 'turn-back');
}

/** The walk after a move that is known to be legal. */
export const afterMove = ({size, holes, path}: Walk, move: Square): Walk => ({
	size,
	holes,
	path: [...path, move],
});

/** How many legal moves there would be after this one. */
export const countMovesOnward = (walk: Walk, move: Square): number =>
	legalMoves(afterMove(walk, move)).length;

/** An unvisited square's links: the unvisited squares a leap away, and the knight if it may come. */
export function listLinks(walk: Walk, square: Square): Square[] {
	const knight = walk.path.at(-1);
	const free = listNeighbours(square, walk).filter(other => !includesSquare(walk.path, other));
	return knight && !findRefusal(walk, square) ? [knight, ...free] : free;
}

/** The walk after these moves, or the refusal of the first one that is illegal. */
export function extendWalk(walk: Walk, squares: readonly Square[]): Result<Walk, Refusal> {
	const extended = {...boardOf(walk), path: [...walk.path]};
	for (const square of squares) {
		const refusal = findRefusal(extended, square);
		if (refusal) return refuse(refusal);
		extended.path.push(square);
	}
	return accept(extended);
}

export const countSteps = ({path}: Walk): number => Math.max(0, path.length - 1);

export const isFinished = (walk: Walk): boolean => legalMoves(walk).length === 0;

/** The number of squares that earns "Well done!": more than half of the open ones. */
export const squaresForWellDone = (board: Board): number =>
	Math.floor(countOpenSquares(board) / 2) + 1;

export const isWellDone = (walk: Walk): boolean => walk.path.length >= squaresForWellDone(walk);

/** The legal moves whose leap passes over `square`: it lies in the leap's 2×3 rectangle. */
export function movesPassingOver(walk: Walk, square: Square): Square[] {
	const from = walk.path.at(-1);
	if (!from) return [square];
	const isBetween = (value: number, a: number, b: number) => (value - a) * (value - b) <= 0;
	return legalMoves(walk).filter(
		to => isBetween(square.row, from.row, to.row) && isBetween(square.col, from.col, to.col),
	);
}
