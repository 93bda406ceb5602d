/**
 * Searches for the longest walk from a position. It runs wider and wider beam searches (beam.ts).
 * They find longer walks and lower the upper bound (bound.ts), until the two are equal or the
 * budget runs out.
 */
import {hasHoles, openSquares} from '../../board.ts';
import {squareAt, type Square} from '../../square.ts';
import type {Walk} from '../rules.ts';
import {runBeam, type BeamContext} from './beam.ts';
import {UpperBound} from './bound.ts';
import {BudgetMeter, type Budget} from './budget.ts';
import {linkBoard, linkPosition, type LinkedPosition} from '../links.ts';

export type {Budget};

export interface LongestResult {
	/** A finished walk that starts with the given one. */
	readonly path: Square[];
	/** No walk from the position visits more squares than this. */
	readonly upperBound: number;
	/** Whether the path reaches the bound, so that no walk is longer. */
	readonly proven: boolean;
}

/** The most squares that a beam's positions may hold between them, which bounds its memory. */
const MAX_SQUARES = 2 ** 22;
/** A beam with no aim never checks the slow bound, so it can be this many times wider. */
const UNAIMED_WIDENING = 8;

/**
 * The positions to search from: the one at the end of the walk or, if it has not started, one for
 * each start. On a plain board, a start that is a rotation or reflection of another is left out.
 */
function listStartPositions(walk: Walk): LinkedPosition[] {
	if (walk.path.length > 0) return [linkPosition(walk)];
	const emptyBoard = linkBoard(walk);
	return openSquares(walk)
		.filter(({row, col}) => hasHoles(walk) || (row <= col && col < walk.size / 2))
		.map(start => linkPosition({...walk, path: [start]}, emptyBoard));
}

/** Finds the longest way to continue a legal walk. For an empty walk, it chooses the start. */
export function searchLongest(walk: Walk, budget: Budget): LongestResult {
	const {size} = walk;
	const starts = listStartPositions(walk);
	const bound = new UpperBound(size);
	const meter = new BudgetMeter(budget);
	const search: BeamContext = {size, starts, bound, meter, random: {seed: 0}};

	// A beam of width 1 ignores the budget, so that there is always an answer.
	let best = runBeam({...search, meter: new BudgetMeter({})}, 1)!.squares;
	const movesFound = () => best.length - 1;
	let mostMoves = movesFound();
	for (const start of starts) mostMoves = bound.mostMoves(start, mostMoves);
	const isOpen = () => movesFound() < mostMoves && !meter.isSpent;

	/** Runs a beam. Returns whether the best walk and the upper bound are now closer together. */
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
