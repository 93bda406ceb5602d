/**
 * What the coach's searches add up to. Every answer teaches something about other positions too: a
 * walk that was found is reachable from each position along it, and a bound on a position holds for
 * all that follow from it. So a figure never drops while the player follows the best walk.
 */
import {isFinished, legalMoves, type Walk} from '../../../engine/knight/rules.ts';
import {formatSquare, scanSquares} from '../../../engine/notation.ts';
import {sameSquare, type Square} from '../../../engine/square.ts';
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
	if (isFinished(walk)) {
		return {route, squares: path.length, upperBound: path.length, proven: true, searching: false};
	}
	const known = recallOutlook(coach, size, route);
	if (known?.proven) return known;
	coach.ask('longest', {size, route, seconds: GLANCE_SECONDS});
	const full = coach.ask('longest', {size, route, seconds: FULL_SECONDS}, true);
	return known && {...known, searching: !full};
}

/** The outlook from a walk's first square. The player's own walk may be the best that is known. */
export function outlookFromStart({size, path}: Walk, coach: Coach): Outlook | undefined {
	const outlook = outlookOf({size, path: path.slice(0, 1)}, coach);
	if (!outlook || outlook.squares >= path.length) return outlook;
	const proven = path.length === outlook.upperBound;
	return {...outlook, route: routeOf(path), squares: path.length, proven};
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

/** The step of a finished walk at which the optimum was lost, if that has been proven. */
export function losingStep(walk: Walk, coach: Coach): number | undefined {
	const {size, path} = walk;
	const fromStart = outlookFromStart(walk, coach);
	if (!fromStart?.proven || fromStart.squares === path.length) return undefined;

	// Follow an optimal walk until the player leaves it, then ask whether that move had another.
	for (let optimal = pathOf(fromStart); ;) {
		const step = path.findIndex((square, index) => !sameSquare(square, optimal[index]!));
		const after = outlookOf({size, path: path.slice(0, step + 1)}, coach);
		if (!after) return undefined;
		if (after.upperBound < fromStart.squares) return step;
		if (after.squares < fromStart.squares) return undefined;
		optimal = pathOf(after);
	}
}
