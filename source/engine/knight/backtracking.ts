/**
 * Plain backtracking for the knight. It tries the leaps clockwise and takes each legal one. When no
 * leap is left, it steps back and continues with the next leap from the square before. So it visits
 * every finished walk.
 *
 * Read textbook.ts first: it is the same search as a recursive function.
 */
import type {Board} from '../board.ts';
import {formatSquare} from '../notation.ts';
import {
	fractionExplored,
	type Algorithm,
	type BoardState,
	type LevelProgress,
	type Objection,
	type SearchState,
} from '../search/search.ts';
import {outOfOrder, alreadyTried} from '../search/quiz.ts';
import {allSquares, includesSquare, indexOfSquare, type Square} from '../square.ts';
import {finishWalk, type KnightEvent} from './events.ts';
import {listNeighbours, findRefusal} from './rules.ts';

export interface PlainKnightState extends SearchState, Board {
	readonly neighbours: ReadonlyArray<readonly Square[]>;
	/** For each square, the step that reached it, or -1. */
	readonly reachedAt: Int16Array;
	/** The stack: for each square from the last fixed one, how many neighbours are finished. */
	readonly triedCounts: number[];
	/** The square of the last `try` event. The next step places the knight there or rejects it. */
	candidate: Square | undefined;
	/** Whether the knight has just arrived, and has not yet moved on from this square. */
	hasJustArrived: boolean;
	longest: number;
}

function step(state: PlainKnightState): KnightEvent {
	const {size, holes, pieces: path, reachedAt, triedCounts, candidate} = state;
	const depth = triedCounts.length - 1;

	// The last step tried a square: reject it, or leap to it.
	if (candidate) {
		state.candidate = undefined;
		const index = indexOfSquare(candidate, size);
		const refusal = findRefusal({size, holes, path}, candidate, reachedAt[index]);
		if (refusal) {
			triedCounts[depth]!++;
			return {kind: 'reject', square: candidate, why: 'illegal', refusal};
		}
		reachedAt[index] = path.length;
		path.push(candidate);
		triedCounts.push(0);
		state.hasJustArrived = true;
		return {kind: 'place', square: candidate, step: path.length - 1};
	}

	// Try the next neighbour, if there is one.
	const here = path.at(-1)!;
	state.candidate = state.neighbours[indexOfSquare(here, size)]![triedCounts[depth]!];
	if (state.candidate) return {kind: 'try', square: state.candidate};

	if (state.hasJustArrived) {
		state.hasJustArrived = false;
		return finishWalk(state);
	}

	if (depth === 0) return {kind: 'end'};

	// Backtrack: take the last leap back.
	reachedAt[indexOfSquare(here, size)] = -1;
	path.pop();
	triedCounts.pop();
	triedCounts[depth - 1]!++;
	return {kind: 'backtrack', square: here, to: path.at(-1)!};
}

function* listLevelProgress({
	size,
	holes,
	pieces,
	triedCounts,
}: PlainKnightState): Generator<LevelProgress> {
	for (const [depth, tried] of triedCounts.entries()) {
		const path = pieces.slice(0, pieces.length - triedCounts.length + 1 + depth);
		const legal = (squares: Square[]) =>
			squares.filter(to => !findRefusal({size, holes, path}, to)).length;
		const neighbours = listNeighbours(path.at(-1)!, {size, holes});
		yield {done: legal(neighbours.slice(0, tried)), branches: legal(neighbours)};
	}
}

export const describeKnightCall = ({pieces}: BoardState): string =>
	`walk(${formatSquare(pieces.at(-1)!)})`;

export function whyIllegal(
	{size, holes, pieces}: BoardState,
	square: Square,
): Objection<KnightEvent> | undefined {
	const refusal = findRefusal({size, holes, path: pieces}, square);
	const mistake = refusal?.kind === 'turn-back' ? 'a turn back' : 'a square that is no leap away';
	return refusal && {mistake, rejection: {kind: 'reject', square, why: 'illegal', refusal}};
}

export const notNextClockwise = (square: Square, next: Square): Objection<never> =>
	outOfOrder(
		`${formatSquare(square)} is legal, but ${formatSquare(next)} comes first, clockwise from the top`,
	);

function whyNotPlace(
	state: PlainKnightState,
	square: Square,
	next: Square,
): Objection<KnightEvent> {
	const doneWith = listNeighbours(state.pieces.at(-1)!, state).slice(0, state.triedCounts.at(-1));
	return (
		whyIllegal(state, square) ??
		(includesSquare(doneWith, square) ? alreadyTried(square) : notNextClockwise(square, next))
	);
}

export const plainKnight = {
	id: 'plain',
	name: 'Plain backtracking',
	shortName: 'Plain',
	rule: 'Take the next legal leap, clockwise from the top, or take the last leap back if none is left.',
	pseudocode: [
		['walk(square):'],
		['  for each leap, clockwise:', 'try'],
		['    if it is illegal: skip it', 'reject'],
		['    leap; walk(new square)', 'place'],
		['    take the leap back', 'backtrack'],
		['  if none was legal: stuck', 'dead-end'],
		['    if longest yet: keep it', 'solution'],
	],
	start({size, holes, fixed}) {
		const reachedAt = new Int16Array(size * size).fill(-1);
		for (const [step, square] of fixed.entries()) reachedAt[indexOfSquare(square, size)] = step;
		return {
			size,
			holes,
			pieces: [...fixed],
			neighbours: allSquares(size).map(square => listNeighbours(square, {size, holes})),
			reachedAt,
			triedCounts: [0],
			candidate: undefined,
			hasJustArrived: true,
			longest: 0,
		};
	},
	step,
	improvements: {prunes: false, orders: false},
	tree: {
		describeCall: describeKnightCall,
		estimateExplored: state => fractionExplored(listLevelProgress(state)),
	},
	quiz: {
		whyNotPlace,
		whyNotLift: ({pieces}) => `${formatSquare(pieces.at(-1)!)} still has a legal leap to try`,
	},
} as const satisfies Algorithm<KnightEvent, PlainKnightState>;
