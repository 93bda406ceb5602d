/**
 * The longest walk from a position. Ever wider beams raise the longest walk found and lower the
 * upper bound, until the two meet or the budget runs out. docs/longest.md explains the method.
 */
import {squareAt, type Square} from '../../square.ts';
import type {Walk} from '../rules.ts';
import {runBeam, type BeamContext} from './beam.ts';
import {Bound} from './bound.ts';
import {Meter, type Budget} from './budget.ts';
import {positionsOf} from './links.ts';

export type {Budget};

export interface Longest {
	/** A finished walk that starts with the given one. */
	readonly path: Square[];
	/** No walk from the position visits more squares than this. */
	readonly upperBound: number;
	/** Whether the path reaches the bound, so that no walk is longer. */
	readonly proven: boolean;
}

/** The most squares that a beam's positions may hold between them, which bounds its memory. */
const MAX_SQUARES = 2 ** 22;
/** A beam with no aim never consults the bound, so it can afford to be this much wider. */
const UNAIMED_WIDENING = 8;

/** Searches on from a legal walk. If the walk is empty, the start is chosen too. */
export function searchLongest(walk: Walk, budget: Budget): Longest {
	const {size} = walk;
	const starts = positionsOf(walk);
	const bound = new Bound(size);
	const meter = new Meter(budget);
	const search: BeamContext = {size, starts, bound, meter, random: {seed: 0}};

	// The narrowest beam is free, so that there is an answer whatever the budget.
	let best = runBeam({...search, meter: new Meter({})}, 1)!.squares;
	const movesFound = () => best.length - 1;
	let mostMoves = movesFound();
	for (const start of starts) mostMoves = bound.mostMoves(start, mostMoves);
	const isOpen = () => movesFound() < mostMoves && !meter.isSpent;

	/** Runs a beam, and says whether it has narrowed the gap. */
	function attempt(width: number, aim?: number): boolean {
		const gap = mostMoves - movesFound();
		const outcome = isOpen() ? runBeam(search, width, aim) : undefined;
		if (outcome && outcome.squares.length > best.length) best = outcome.squares;
		if (outcome) mostMoves = Math.min(mostMoves, outcome.mostMoves);
		return mostMoves - movesFound() < gap;
	}

	const maxWidth = Math.floor(MAX_SQUARES / size ** 2);
	for (let width = 1; isOpen(); width = Math.min(width * 2, maxWidth)) {
		attempt(Math.min(width * UNAIMED_WIDENING, maxWidth));
		while (attempt(width, mostMoves));
		while (movesFound() + 1 < mostMoves && attempt(width, movesFound() + 1));
	}

	const path = [...walk.path.slice(0, -1), ...best.map(square => squareAt(square, size))];
	const upperBound = path.length + mostMoves - movesFound();
	return {path, upperBound, proven: path.length === upperBound};
}
