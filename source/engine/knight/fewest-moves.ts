/**
 * Branch and bound for the knight. It combines two ideas.
 *
 * Ordering: it first tries the move with the fewest moves onward (Warnsdorff's rule). This visits
 * hard-to-reach squares while they can still be reached.
 *
 * Pruning: it skips a move that cannot beat the longest walk so far. A walk must enter and leave
 * every square but its last. That is possible only on a square with two free neighbours that need
 * no turn back, so counting such squares gives an upper bound on the walk's length.
 */
import {formatSquare} from '../notation.ts';
import {
	fractionExplored,
	type Algorithm,
	type Objection,
	type SearchState,
} from '../search/search.ts';
import {outOfOrder, alreadyTried} from '../search/quiz.ts';
import {allSquares, indexOfSquare, isOnBoard, sameSquare, type Square} from '../square.ts';
import {describeKnightCall, whyIllegal} from './backtracking.ts';
import {finishWalk, type KnightEvent} from './events.ts';
import {leapFrom, LEAPS, oppositeLeapBit, WAYS_THROUGH} from './leaps.ts';
import {legalMoves, countMovesOnward, listNeighbours, findRefusal} from './rules.ts';

export interface RankedMove {
	readonly square: Square;
	readonly onward: number;
}

export interface FewestMovesState extends SearchState {
	readonly size: number;
	/** For each square, the step that reached it, or -1. */
	readonly reachedAt: Int16Array;
	/** For each square, the set of its unvisited neighbours: bit `i` stands for `LEAPS[i]`. */
	readonly free: Int16Array;
	/** How many unvisited squares the knight could still enter and then leave. */
	passable: number;
	/** The stack: for each square from the last fixed one, its moves and how many are finished. */
	readonly moves: Array<readonly RankedMove[]>;
	readonly triedCounts: number[];
	candidate: RankedMove | undefined;
	/** Whether the knight has just arrived, and has not yet moved on from this square. */
	hasJustArrived: boolean;
	longest: number;
}

const passableAt = ({reachedAt, free}: FewestMovesState, index: number): number =>
	reachedAt[index] === -1 && WAYS_THROUGH[free[index]!]! > 0 ? 1 : 0;

/** Marks a square as reached at `step`, or as free with -1. Updates `free` and `passable`. */
function setReached(state: FewestMovesState, square: Square, step: number): void {
	const index = indexOfSquare(square, state.size);
	state.passable -= passableAt(state, index);
	state.reachedAt[index] = step;
	state.passable += passableAt(state, index);

	for (const [direction, leap] of LEAPS.entries()) {
		const neighbour = leapFrom(square, leap);
		if (!isOnBoard(neighbour, state.size)) continue;
		const at = indexOfSquare(neighbour, state.size);
		const wayBack = oppositeLeapBit(direction);
		state.passable -= passableAt(state, at);
		state.free[at] = step === -1 ? state.free[at]! | wayBack : state.free[at]! & ~wayBack;
		state.passable += passableAt(state, at);
	}
}

/** The legal moves after `path`. Only its last two squares matter, as `reachedAt` has the rest. */
const movesAfter = ({size, reachedAt}: FewestMovesState, path: readonly Square[]): Square[] =>
	listNeighbours(path.at(-1)!, size).filter(
		square => !findRefusal({size, path}, square, reachedAt[indexOfSquare(square, size)]),
	);

/** Fewest onward moves first, except that a move with none ends the walk and so goes last. */
function orderedMoves(state: FewestMovesState): RankedMove[] {
	const here = state.pieces.at(-1)!;
	return movesAfter(state, state.pieces)
		.map(square => ({square, onward: movesAfter(state, [here, square]).length}))
		.sort((a, b) => (a.onward || LEAPS.length) - (b.onward || LEAPS.length));
}

/** An upper bound: the walk, this move, every other passable square, and one square to end on. */
function boundAfter(state: FewestMovesState, {square, onward}: RankedMove): number {
	const others = state.passable - passableAt(state, indexOfSquare(square, state.size));
	return state.pieces.length + 1 + (onward === 0 ? 0 : others + 1);
}

function step(state: FewestMovesState): KnightEvent {
	const {pieces: path, moves, triedCounts, candidate, longest} = state;
	const depth = triedCounts.length - 1;

	if (candidate) {
		state.candidate = undefined;
		const {square} = candidate;
		const bound = boundAfter(state, candidate);
		if (bound <= longest) {
			triedCounts[depth]!++;
			return {kind: 'reject', square, why: 'hopeless', bound, longest};
		}
		setReached(state, square, path.length);
		path.push(square);
		moves.push(orderedMoves(state));
		triedCounts.push(0);
		state.hasJustArrived = true;
		return {kind: 'place', square, step: path.length - 1};
	}

	const arrived = state.hasJustArrived;
	state.hasJustArrived = false;
	state.candidate = moves[depth]![triedCounts[depth]!];
	if (state.candidate) return {kind: 'try', ...state.candidate};
	if (arrived) return finishWalk(state);
	if (depth === 0) return {kind: 'end'};

	const square = path.pop()!;
	setReached(state, square, -1);
	moves.pop();
	triedCounts.pop();
	triedCounts[depth - 1]!++;
	return {kind: 'backtrack', square, to: path.at(-1)!};
}

function whyNotPlace(
	state: FewestMovesState,
	square: Square,
	next: Square,
): Objection<KnightEvent> {
	const illegal = whyIllegal(state, square);
	if (illegal) return illegal;
	const moves = state.moves.at(-1)!;
	const {longest} = state;
	const moveTo = (to: Square) => moves.find(move => sameSquare(move.square, to))!;
	const move = moveTo(square);
	const bound = boundAfter(state, moveTo(square));
	if (bound <= longest) {
		const rejection = {kind: 'reject', square, why: 'hopeless', bound, longest} as const;
		return {mistake: 'a move that cannot beat the record', rejection};
	}
	if (moves.indexOf(move) < state.triedCounts.at(-1)!) return alreadyTried(square);
	const name = formatSquare(square);
	const first = formatSquare(next);
	const fewest = moveTo(next).onward;
	if (move.onward === fewest) {
		return outOfOrder(
			`${name} has as many moves onward as ${first}, which comes first, clockwise from the top`,
		);
	}
	return outOfOrder(
		move.onward === 0
			? `${name} has no move onward, so it is tried last`
			: `${name} has more moves onward than ${first}: ${move.onward} against ${fewest}`,
	);
}

export const fewestMovesFirst = {
	id: 'fewest',
	name: 'Fewest moves first',
	rule: 'Take the leap with fewest moves onward (0 last, ties clockwise); skip any that cannot beat the best walk.',
	pseudocode: [
		['walk(square):'],
		['  by fewest onward, 0 last:', 'try'],
		['    if no record in reach: skip', 'reject'],
		['    leap; walk(new square)', 'place'],
		['    take the leap back', 'backtrack'],
		['  if none was legal: stuck', 'dead-end'],
		['    if longest yet: keep it', 'solution'],
	],
	prunes: true,
	heuristic: {
		name: 'Moves onward',
		values: ({size, pieces: path}) =>
			legalMoves({size, path}).map(square => ({
				square,
				value: countMovesOnward({size, path}, square),
			})),
	},
	start({size, fixed}) {
		const state: FewestMovesState = {
			size,
			pieces: [...fixed],
			reachedAt: new Int16Array(size * size).fill(-1),
			free: new Int16Array(size * size),
			passable: 0,
			moves: [],
			triedCounts: [0],
			candidate: undefined,
			hasJustArrived: true,
			longest: 0,
		};
		for (const square of allSquares(size)) setReached(state, square, -1);
		for (const [step, square] of fixed.entries()) setReached(state, square, step);
		state.moves.push(orderedMoves(state));
		return state;
	},
	step,
	tree: {
		describeCall: describeKnightCall,
		estimateExplored: ({moves, triedCounts}) =>
			fractionExplored(
				moves.map(({length}, depth) => ({done: triedCounts[depth]!, branches: length})),
			),
		whyNotPlace,
		whyNotLift: ({pieces}) =>
			`${formatSquare(pieces.at(-1)!)} still has a move to try that might beat the record`,
	},
} as const satisfies Algorithm<KnightEvent, FewestMovesState>;
