/**
 * Solving a knight's puzzle of holes by reasoning. The walk must visit every open square, so every
 * square but the last needs a way in and a way out. A move is seen to be wrong if, after it:
 *
 * - the knight is stuck, or
 * - some square has no way in, or
 * - two squares have no way through, so that both would have to be last.
 *
 * A move is also wrong if every leap after it is. The level says how many leaps to look ahead.
 * Puzzles are dealt by these rules: a stronger or weaker rule would change the puzzle of every seed.
 */
import {countBits, lowestBit} from '../bits.ts';
import {openSquares} from '../board.ts';
import type {Level} from '../levels.ts';
import {includesSquare, indexOfSquare, squareAt, type Square} from '../square.ts';
import {oppositeLeapBit, WAYS_THROUGH} from './leaps.ts';
import {cutLinks, leapOffsets, linkPosition, ONWARD, type LinkedPosition} from './links.ts';
import type {Walk} from './rules.ts';

/** How many leaps after a wrong move each level may have to look ahead. */
const LOOK_AHEAD: Record<Level, number> = {easy: 0, medium: 1, hard: 3};

/** Why a walk can no longer visit every open square. */
export interface Flaw {
	readonly kind: 'stuck' | 'no-way-in' | 'two-ends';
	/** The square with no way in, or the two with no way through. */
	readonly squares: readonly Square[];
}

/** Some leaps, and the flaw that the last of them leaves. */
export interface FailedLine {
	readonly line: readonly Square[];
	readonly flaw: Flaw;
}

export interface Deduction {
	/** For each wrong move, every line that starts with it. The easiest to see comes first. */
	readonly wrong: ReadonlyArray<readonly FailedLine[]>;
	/** The legal moves that are not seen to be wrong. */
	readonly left: readonly Square[];
}

interface Position extends LinkedPosition {
	readonly size: number;
	readonly strides: Int32Array;
	readonly unvisited: readonly number[];
}

const toPosition = (walk: Walk): Position => ({
	...linkPosition(walk),
	size: walk.size,
	strides: leapOffsets(walk.size),
	unvisited: openSquares(walk)
		.filter(square => !includesSquare(walk.path, square))
		.map(square => indexOfSquare(square, walk.size)),
});

/** The position after each legal move, clockwise. */
function nextPositions({size, strides, links: before, knight: from, moves, unvisited}: Position) {
	const positions: Position[] = [];
	for (let left = moves; left !== 0; left &= left - 1) {
		const leap = lowestBit(left);
		const knight = from + strides[leap]!;
		const links = before.slice();
		cutLinks(links, strides, knight, links[knight]!);
		positions.push({
			size,
			strides,
			links,
			knight,
			moves: before[knight]! & ONWARD[leap]!,
			unvisited: unvisited.filter(square => square !== knight),
		});
	}
	return positions;
}

function flawOf({size, strides, links, knight, moves, unvisited}: Position): Flaw | undefined {
	if (unvisited.length === 0) return undefined;
	if (moves === 0) return {kind: 'stuck', squares: []};

	// The knight is a way into each square that it may leap to.
	const ways = links.slice();
	for (let left = moves; left !== 0; left &= left - 1) {
		ways[knight + strides[lowestBit(left)]!]! |= oppositeLeapBit(lowestBit(left));
	}
	// The fewer links that a square has, the easier it is to see that it has no way through.
	const ends = unvisited
		.filter(square => WAYS_THROUGH[ways[square]!] === 0)
		.sort((a, b) => countBits(ways[a]!) - countBits(ways[b]!));
	const first = (count: number) => ends.slice(0, count).map(square => squareAt(square, size));
	if (ends.length > 0 && ways[ends[0]!] === 0) return {kind: 'no-way-in', squares: first(1)};
	return ends.length > 1 ? {kind: 'two-ends', squares: first(2)} : undefined;
}

/** Why a walk that has started can no longer visit every open square, if that is plain to see. */
export const findFlaw = (walk: Walk): Flaw | undefined => flawOf(toPosition(walk));

/** Every line from the knight's square to a flaw, if all reach one within `leaps` more leaps. */
function refute(position: Position, leaps: number): FailedLine[] | undefined {
	const here = squareAt(position.knight, position.size);
	const flaw = flawOf(position);
	if (flaw) return [{line: [here], flaw}];
	if (leaps === 0 || position.unvisited.length === 0) return undefined;
	const lines: FailedLine[] = [];
	for (const next of nextPositions(position)) {
		const failed = refute(next, leaps - 1);
		if (!failed) return undefined;
		for (const {line, flaw} of failed) lines.push({line: [here, ...line], flaw});
	}
	return lines;
}

const countLeaps = (lines: readonly FailedLine[]) => lines.flatMap(({line}) => line).length;

/** Sorts the legal moves of a walk that has started, by the rules of the hardest level. */
export function deduceMove(walk: Walk): Deduction {
	const wrong = [];
	const left = [];
	for (const next of nextPositions(toPosition(walk))) {
		const lines = refute(next, LOOK_AHEAD.hard);
		if (lines) wrong.push(lines);
		else left.push(squareAt(next.knight, walk.size));
	}
	return {wrong: wrong.sort((a, b) => countLeaps(a) - countLeaps(b)), left};
}

export interface DeducedWalk {
	/** The whole walk, over every open square. */
	readonly path: Square[];
	/** How many of the deduced moves were one of several legal ones. */
	readonly choices: number;
	/** The most lines that it took to rule out one move. */
	readonly mostLines: number;
}

/** The walk over every open square, if the rules of `level` reach it. It is then the only one. */
export function deduceWalk(walk: Walk, level: Level): DeducedWalk | undefined {
	const path = [...walk.path];
	let choices = 0;
	let mostLines = 0;
	for (let position = toPosition(walk); position.unvisited.length > 0;) {
		const options = nextPositions(position);
		if (options.length > 1) choices++;
		const [only, other] = options.filter(next => {
			const lines = options.length > 1 ? refute(next, LOOK_AHEAD[level]) : undefined;
			mostLines = Math.max(mostLines, lines?.length ?? 0);
			return !lines;
		});
		if (!only || other) return undefined;
		position = only;
		path.push(squareAt(only.knight, walk.size));
	}
	return {path, choices, mostLines};
}
