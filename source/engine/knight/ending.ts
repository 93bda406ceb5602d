/** Finds the longest way to finish a walk, by trying every way. */
import {indexOfSquare, isOnBoard, type Square} from '../square.ts';
import {leapBetween, leapFrom, LEAPS, turnsBack, type Leap} from './leaps.ts';
import type {Walk} from './rules.ts';

/**
 * The search gives up after trying this many moves. It prunes nothing, so whether it gives up
 * depends only on the walk. Do not change the limit: seeds would then deal different puzzles.
 */
const MAX_MOVES_TRIED = 3000;

export type BestEnding =
	/** The squares still to visit. Every other way to finish is shorter. */
	| {readonly kind: 'unique'; readonly moves: Square[]}
	/** Several ways are longest. */
	| {readonly kind: 'tied'}
	/** There are too many ways to try. */
	| {readonly kind: 'too-open'};

interface LongestEndings {
	/** The squares still to visit, on the first longest ending that was found. */
	readonly moves: Square[];
	readonly isTied: boolean;
	/** How many moves the search tried. */
	readonly tried: number;
}

/** Tries every way to finish a legal walk. Returns `undefined` if there are too many. */
export function findLongestEndings({size, holes = [], path}: Walk): LongestEndings | undefined {
	const before = path.at(-2);
	const knight = path.at(-1);
	if (!knight) return undefined;

	const isTaken = new Uint8Array(size * size);
	for (const square of [...holes, ...path]) isTaken[indexOfSquare(square, size)] = 1;
	const moves: Square[] = [];
	let best: Square[] = [];
	let equallyLongCount = 0;
	let tried = 0;

	function search(from: Square, previous: Leap | undefined): void {
		for (const leap of LEAPS) {
			if (previous && turnsBack(previous, leap)) continue;
			const square = leapFrom(from, leap);
			const index = indexOfSquare(square, size);
			if (!isOnBoard(square, size) || isTaken[index]) continue;
			if (++tried > MAX_MOVES_TRIED) return;

			isTaken[index] = 1;
			moves.push(square);
			if (moves.length > best.length) {
				best = [...moves];
				equallyLongCount = 0;
			}
			if (moves.length === best.length) equallyLongCount++;
			search(square, leap);
			moves.pop();
			isTaken[index] = 0;
		}
	}

	search(knight, before && leapBetween(before, knight));
	return tried > MAX_MOVES_TRIED ? undefined : {moves: best, isTied: equallyLongCount > 1, tried};
}

export function findBestEnding(walk: Walk): BestEnding {
	const endings = findLongestEndings(walk);
	if (!endings) return {kind: 'too-open'};
	return endings.isTied ? {kind: 'tied'} : {kind: 'unique', moves: endings.moves};
}
