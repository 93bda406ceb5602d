/**
 * What the coach's searches add up to. Every answer teaches something about other positions too: a
 * walk that was found is reachable from each position along it, and a bound on a position holds for
 * all that follow from it. So a figure never drops while the player follows the best walk.
 */
import {isFinished, legalMoves, type Walk} from '../../../engine/knight/rules.ts';
import {formatSquare, scanSquares} from '../../../engine/notation.ts';
import type {Square} from '../../../engine/square.ts';
import type {Coach} from '../coach.ts';

/** A glance gives a figure at once; the full search then improves or proves it. */
const GLANCE_SECONDS = 0.1;
const FULL_SECONDS = 2;

export interface Outlook {
	/** The longest walk known from the position. */
	readonly route: string;
	readonly squares: number;
	readonly upperBound: number;
	readonly proven: boolean;
	/** Whether a search that may improve this is still to come. */
	readonly searching: boolean;
}

/** Each square ends in a space, so that `A1` is no prefix of `A12`. */
export const routeOf = (path: readonly Square[]): string =>
	path.map(square => `${formatSquare(square)} `).join('');

export const pathOf = ({route}: {route: string}): Square[] => scanSquares(route).squares;

/** The outlook of a position whose longest walk is known to be this one. */
export const provenBy = (path: readonly Square[]): Outlook => ({
	route: routeOf(path),
	squares: path.length,
	upperBound: path.length,
	proven: true,
	searching: false,
});

function recallOutlook(coach: Coach, size: number, route: string): Outlook | undefined {
	let best: {route: string; squares: number} | undefined;
	let upperBound = size * size;
	for (const {given, answer} of coach.recall('longest')) {
		if (given.size !== size) continue;
		if (answer.squares > (best?.squares ?? 0) && answer.route.startsWith(route)) best = answer;
		if (answer.upperBound < upperBound && route.startsWith(given.route)) {
			upperBound = answer.upperBound;
		}
	}
	return best && {...best, upperBound, proven: best.squares === upperBound, searching: false};
}

/** The best total still reachable from a position, as far as it is known yet. */
export function outlookOf(walk: Walk, coach: Coach): Outlook | undefined {
	const {size, path} = walk;
	const route = routeOf(path);
	if (isFinished(walk)) return provenBy(path);
	const known = recallOutlook(coach, size, route);
	if (known?.proven) return known;
	coach.ask('longest', {size, route, seconds: GLANCE_SECONDS});
	const full = coach.ask('longest', {size, route, seconds: FULL_SECONDS}, true);
	return known && {...known, searching: !full};
}

/** The next square of the best walk known. */
export function bestMove(walk: Walk, coach: Coach): Square | undefined {
	const outlook = outlookOf(walk, coach);
	return outlook && pathOf(outlook)[walk.path.length];
}

/** What each legal move would leave, the best first. */
export function moveOutlooks(walk: Walk, coach: Coach): Array<{square: Square; outlook?: Outlook}> {
	return legalMoves(walk)
		.map(square => ({square, outlook: outlookOf({...walk, path: [...walk.path, square]}, coach)}))
		.sort((a, b) => (b.outlook?.squares ?? 0) - (a.outlook?.squares ?? 0));
}

/** `32` when it is proven, `32+` when a longer walk has not been ruled out. */
export const formatTotal = (outlook: Outlook | undefined): string =>
	outlook ? `${outlook.squares}${outlook.proven ? '' : '+'}` : '…';
