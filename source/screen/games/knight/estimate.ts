/**
 * Estimates the longest walk from a position, by combining all of the coach's answers.
 *
 * One answer also helps with other positions. A walk that was found is possible from every position
 * along it, and an upper bound holds for every later position. So the estimate never drops while
 * the player follows the best walk.
 */
import {boardOf, countOpenSquares, sameBoard, type Board} from '../../../engine/board.ts';
import {isFinished, legalMoves, type Walk} from '../../../engine/knight/rules.ts';
import {formatSquare, scanSquares} from '../../../engine/notation.ts';
import type {Square} from '../../../engine/square.ts';
import type {Coach} from '../coach.ts';

/** A quick search gives a first estimate. The full search then improves it or proves it. */
const QUICK_SECONDS = 0.1;
const FULL_SECONDS = 2;

export interface WalkEstimate {
	/** The longest walk known from the position. */
	readonly route: string;
	readonly squares: number;
	readonly upperBound: number;
	readonly proven: boolean;
	/** Whether a search that may improve this is still to come. */
	readonly searching: boolean;
}

/** Writes a walk as text. Each square ends in a space, so that `A1` is not a prefix of `A12`. */
export const formatRoute = (path: readonly Square[]): string =>
	path.map(square => `${formatSquare(square)} `).join('');

export const parseRoute = ({route}: {route: string}): Square[] => scanSquares(route).squares;

/** The estimate for a position whose longest walk is known to be `path`. */
export const provenEstimate = (path: readonly Square[]): WalkEstimate => ({
	route: formatRoute(path),
	squares: path.length,
	upperBound: path.length,
	proven: true,
	searching: false,
});

function combineAnswers(coach: Coach, board: Board, route: string): WalkEstimate | undefined {
	let best: {route: string; squares: number} | undefined;
	let upperBound = countOpenSquares(board);
	for (const {given, answer} of coach.knownAnswers('longest')) {
		if (!sameBoard(given, board)) continue;
		if (answer.squares > (best?.squares ?? 0) && answer.route.startsWith(route)) best = answer;
		if (answer.upperBound < upperBound && route.startsWith(given.route)) {
			upperBound = answer.upperBound;
		}
	}
	return best && {...best, upperBound, proven: best.squares === upperBound, searching: false};
}

/** The longest walk known from this position. Asks the coach to search unless it is proven. */
export function estimateLongest(walk: Walk, coach: Coach): WalkEstimate | undefined {
	const {path} = walk;
	const board = boardOf(walk);
	const route = formatRoute(path);
	if (isFinished(walk)) return provenEstimate(path);
	const known = combineAnswers(coach, board, route);
	if (known?.proven) return known;
	coach.ask('longest', {...board, route, seconds: QUICK_SECONDS});
	const full = coach.ask('longest', {...board, route, seconds: FULL_SECONDS}, true);
	return known && {...known, searching: !full};
}

/** The next square of the best walk known. */
export function bestMove(walk: Walk, coach: Coach): Square | undefined {
	const estimate = estimateLongest(walk, coach);
	return estimate && parseRoute(estimate)[walk.path.length];
}

/** The estimate after each legal move, with the best move first. */
export function estimateMoves(
	walk: Walk,
	coach: Coach,
): Array<{square: Square; estimate?: WalkEstimate}> {
	return legalMoves(walk)
		.map(square => ({
			square,
			estimate: estimateLongest({...walk, path: [...walk.path, square]}, coach),
		}))
		.sort((a, b) => (b.estimate?.squares ?? 0) - (a.estimate?.squares ?? 0));
}

/** `32` when it is proven, `32+` when a longer walk has not been ruled out. */
export const formatTotal = (estimate: WalkEstimate | undefined): string =>
	estimate ? `${estimate.squares}${estimate.proven ? '' : '+'}` : '…';
