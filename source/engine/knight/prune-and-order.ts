/**
 * Backtracking for the knight with two improvements, each of which has its own switch. Read
 * backtracking.ts first: it has neither.
 *
 * Pruning: it skips a move that cannot beat the longest walk so far ("branch and bound").
 * passable.ts explains how the length of a walk is bounded.
 *
 * Ordering: it first tries the move with the fewest moves onward (Warnsdorff's rule). This visits
 * hard-to-reach squares while they can still be reached. Alone it saves no placement, but it may find
 * a long walk early, which lets pruning skip more.
 */
import {formatSquare} from '../notation.ts';
import {
	fractionExplored,
	type Algorithm,
	type Improvements,
	type Objection,
	type Problem,
	type SearchState,
} from '../search/search.ts';
import {outOfOrder, alreadyTried} from '../search/quiz.ts';
import {allSquares, indexOfSquare, sameSquare, type Square} from '../square.ts';
import {describeKnightCall, notNextClockwise, whyIllegal} from './backtracking.ts';
import {finishWalk, type KnightEvent} from './events.ts';
import {LEAPS} from './leaps.ts';
import {findPassableSquares, passableAt, setReached, type PassableSquares} from './passable.ts';
import {legalMoves, countMovesOnward, listNeighbours, findRefusal} from './rules.ts';

export interface RankedMove {
	readonly square: Square;
	readonly onward: number;
}

export interface ImprovedKnightState extends SearchState, Improvements, PassableSquares {
	readonly neighbours: ReadonlyArray<readonly Square[]>;
	/** The stack: for each square from the last fixed one, its moves and how many are finished. */
	readonly moves: Array<readonly RankedMove[]>;
	readonly triedCounts: number[];
	candidate: RankedMove | undefined;
	/** Whether the knight has just arrived, and has not yet moved on from this square. */
	hasJustArrived: boolean;
	longest: number;
}

/** The legal moves after `path`. Only its last two squares matter, as `reachedAt` has the rest. */
function movesAfter(
	{size, holes, neighbours, reachedAt}: ImprovedKnightState,
	path: readonly Square[],
): Square[] {
	const walk = {size, holes, path};
	return neighbours[indexOfSquare(path.at(-1)!, size)]!.filter(
		square => !findRefusal(walk, square, reachedAt[indexOfSquare(square, size)]),
	);
}

/** Fewest moves onward first, except that a move with none ends the walk and so goes last. */
const fewestFirst = (a: RankedMove, b: RankedMove) =>
	(a.onward || LEAPS.length) - (b.onward || LEAPS.length);

/** The legal moves in the order of their tries. Without ordering, and on a tie, that is clockwise. */
function listMoves(state: ImprovedKnightState): RankedMove[] {
	const here = state.pieces.at(-1)!;
	const moves = movesAfter(state, state.pieces).map(square => ({
		square,
		onward: movesAfter(state, [here, square]).length,
	}));
	return state.orders ? moves.sort(fewestFirst) : moves;
}

/** An upper bound: the walk, this move, every other passable square, and one square to end on. */
function boundAfter(state: ImprovedKnightState, {square, onward}: RankedMove): number {
	const others = state.passable - passableAt(state, indexOfSquare(square, state.size));
	return state.pieces.length + 1 + (onward === 0 ? 0 : others + 1);
}

function start({fixed, ...board}: Problem, {prunes, orders}: Improvements): ImprovedKnightState {
	const state: ImprovedKnightState = {
		prunes,
		orders,
		...findPassableSquares(board, fixed),
		neighbours: allSquares(board.size).map(square => listNeighbours(square, board)),
		pieces: [...fixed],
		moves: [],
		triedCounts: [0],
		candidate: undefined,
		hasJustArrived: true,
		longest: 0,
	};
	state.moves.push(listMoves(state));
	return state;
}

function step(state: ImprovedKnightState): KnightEvent {
	const {pieces: path, moves, triedCounts, candidate, longest} = state;
	const depth = triedCounts.length - 1;

	// The last step tried a move: prune it, or make it.
	if (candidate) {
		state.candidate = undefined;
		const {square} = candidate;
		const bound = boundAfter(state, candidate);
		if (state.prunes && bound <= longest) {
			triedCounts[depth]!++;
			return {kind: 'reject', square, why: 'hopeless', bound, longest};
		}
		setReached(state, square, path.length);
		path.push(square);
		moves.push(listMoves(state));
		triedCounts.push(0);
		state.hasJustArrived = true;
		return {kind: 'place', square, step: path.length - 1};
	}

	// Try the next legal move, if there is one.
	const arrived = state.hasJustArrived;
	const move = moves[depth]![triedCounts[depth]!];
	state.hasJustArrived = false;
	state.candidate = move;
	if (move) return state.orders ? {kind: 'try', ...move} : {kind: 'try', square: move.square};
	if (arrived) return finishWalk(state);
	if (depth === 0) return {kind: 'end'};

	// Backtrack: take the last leap back.
	const square = path.pop()!;
	setReached(state, square, -1);
	moves.pop();
	triedCounts.pop();
	triedCounts[depth - 1]!++;
	return {kind: 'backtrack', square, to: path.at(-1)!};
}

function whyNotPlace(
	state: ImprovedKnightState,
	square: Square,
	next: Square,
): Objection<KnightEvent> {
	const illegal = whyIllegal(state, square);
	if (illegal) return illegal;
	const moves = state.moves.at(-1)!;
	const {longest} = state;
	const moveTo = (to: Square) => moves.find(move => sameSquare(move.square, to))!;
	const move = moveTo(square);
	const bound = boundAfter(state, move);
	if (state.prunes && bound <= longest) {
		const rejection = {kind: 'reject', square, why: 'hopeless', bound, longest} as const;
		return {mistake: 'a move that cannot beat the longest walk', rejection};
	}
	if (moves.indexOf(move) < state.triedCounts.at(-1)!) return alreadyTried(square);
	if (!state.orders) return notNextClockwise(square, next);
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

function whyNotLift({pieces, prunes}: ImprovedKnightState): string {
	const here = formatSquare(pieces.at(-1)!);
	return prunes
		? `${here} still has a move to try that might beat the longest walk`
		: `${here} still has a legal leap to try`;
}

/** The numbers on the board with ordering. */
const MOVES_ONWARD: Algorithm['heuristic'] = {
	name: 'Moves onward',
	explanation: 'In brackets: the moves onward.',
	ordersSquares: true,
	values: ({size, holes, pieces: path}) =>
		legalMoves({size, holes, path}).map(square => ({
			square,
			value: countMovesOnward({size, holes, path}, square),
		})),
};

/** The numbers on the board with pruning alone: each move's upper bound. */
const BOUNDS: Algorithm['heuristic'] = {
	name: 'Squares at most',
	explanation: 'In brackets: no walk that way can have more squares.',
	values({size, holes, pieces}) {
		const state = start({size, holes, fixed: pieces}, {prunes: true, orders: false});
		return state.moves[0]!.map(move => ({square: move.square, value: boundAfter(state, move)}));
	},
};

type KnightAlgorithmParts = Omit<
	Algorithm<KnightEvent, ImprovedKnightState>,
	'id' | 'name' | 'rule' | 'pseudocode'
>;

const withImprovements = (improvements: Improvements): KnightAlgorithmParts => ({
	improvements,
	heuristic: improvements.orders ? MOVES_ONWARD : BOUNDS,
	start: problem => start(problem, improvements),
	step,
	tree: {
		describeCall: describeKnightCall,
		estimateExplored: ({moves, triedCounts}) =>
			fractionExplored(
				moves.map(({length}, depth) => ({done: triedCounts[depth]!, branches: length})),
			),
	},
	quiz: {
		whyNotPlace,
		whyNotLift,
	},
});

const CODE_CLOCKWISE = ['  for legal leaps, clockwise:', 'try'] as const;
const CODE_ORDERED = ['  by fewest onward, 0 last:', 'try'] as const;
const CODE_PRUNE = ["    if it can't beat best: skip", 'reject'] as const;
const CODE_LEAP = [
	['    leap; walk(new square)', 'place'],
	['    take the leap back', 'backtrack'],
	['  if none was legal: stuck', 'dead-end'],
	['    if longest yet: keep it', 'solution'],
] as const;

export const pruningKnight = {
	id: 'prune',
	name: 'Pruning only',
	shortName: 'Pruning',
	rule: 'Take the next leap clockwise from the top, but skip one whose number cannot beat the longest walk.',
	pseudocode: [['walk(square):'], CODE_CLOCKWISE, CODE_PRUNE, ...CODE_LEAP],
	...withImprovements({prunes: true, orders: false}),
} as const satisfies Algorithm<KnightEvent, ImprovedKnightState>;

export const orderingKnight = {
	id: 'order',
	name: 'Ordering only',
	shortName: 'Ordering',
	rule: 'Take the next leap with fewest moves onward (0 last, ties clockwise), or go back if none is left.',
	pseudocode: [['walk(square):'], CODE_ORDERED, ...CODE_LEAP],
	...withImprovements({prunes: false, orders: true}),
} as const satisfies Algorithm<KnightEvent, ImprovedKnightState>;

export const fewestMovesFirst = {
	id: 'fewest',
	name: 'Pruning and ordering',
	shortName: 'Both',
	rule: 'Take the leap with fewest moves onward (0 last, ties clockwise); skip any that cannot beat the best walk.',
	pseudocode: [['walk(square):'], CODE_ORDERED, CODE_PRUNE, ...CODE_LEAP],
	...withImprovements({prunes: true, orders: true}),
} as const satisfies Algorithm<KnightEvent, ImprovedKnightState>;
