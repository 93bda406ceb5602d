/**
 * Builds top halves from two quadrants, and takes them through the blocks of bottoms.
 *
 * The blocks are split into ever shorter runs. The shorter a run, the more crossings all of its
 * bottoms take, and whatever needs one of those is dropped for the whole run. So on a large board
 * most tops are never compared with most bottoms.
 */
import {VECTOR_BYTES} from './block';
import {fromOtherSide} from './board';
import {blockAt, blockCount, takenByAll} from './bottoms';
import {
	fitPlacements,
	keepClear,
	keepFitting,
	ITEM_BYTES,
	Placement,
	scoreSolutions,
	Top,
} from './matching';
import {Quadrant} from './quadrants';
import {Region} from './region';

const RUNS_PER_SPLIT = 8;

/** A stack of lists: the placements, their tops, and filtered copies of both for each run. */
const lists = new Region();
const fitVectors = new Region();
let topsAreTied = false;

function listPlacements(quadrant: Quadrant, target: usize, firstFits: usize): usize {
	// All placements get the same steps: a few wasted ones cost less than a mispredicted loop.
	let steps = 0;
	for (let at = quadrant.start, end = quadrant.end; at < end; at += 8) {
		steps = max(steps, i32(popcnt(load<u64>(at))));
	}
	let next = target;
	let fits = firstFits;
	for (let at = quadrant.start, end = quadrant.end; at < end; at += 8) {
		const placement = changetype<Placement>(next);
		placement.crossings = fromOtherSide(load<u64>(at));
		placement.fits = fits;
		placement.steps = steps;
		next += ITEM_BYTES;
		fits += VECTOR_BYTES;
	}
	return next;
}

/** Lists, from `tops` on, the pairs of a left and a right placement that share no crossing. */
function listTops(lefts: usize, rights: usize, tops: usize): usize {
	let next = tops;
	for (let leftAt = lefts; leftAt < rights; leftAt += ITEM_BYTES) {
		const leftCrossings = changetype<Placement>(leftAt).crossings;
		const leftFits = changetype<Placement>(leftAt).fits;
		for (let rightAt = rights; rightAt < tops; rightAt += ITEM_BYTES) {
			const rightCrossings = changetype<Placement>(rightAt).crossings;
			const top = changetype<Top>(next);
			top.crossings = leftCrossings | rightCrossings;
			top.leftFits = leftFits;
			top.rightFits = changetype<Placement>(rightAt).fits;
			next += usize((leftCrossings & rightCrossings) === 0) * ITEM_BYTES;
		}
	}
	return next;
}

function scoreBlock(placements: usize, tops: usize, end: usize, block: usize): u64 {
	fitPlacements(placements, tops, block);
	return scoreSolutions(end, keepFitting(tops, end, end), block, topsAreTied);
}

/** Scores the lists of placements and tops against the blocks from `first` up to `last`. */
function scoreBlocks(
	placements: usize,
	tops: usize,
	end: usize,
	first: i32,
	last: i32,
	avoided: u64,
): u64 {
	if (tops === end) return 0;
	if (last - first === 1) return scoreBlock(placements, tops, end, blockAt(first));
	let runLength = 1;
	while (runLength * RUNS_PER_SPLIT < last - first) runLength *= RUNS_PER_SPLIT;
	let score: u64 = 0;
	for (let from = first; from < last; from += runLength) {
		const to = min(from + runLength, last);
		const taken = takenByAll(from, to);
		if (taken === avoided) {
			score += scoreBlocks(placements, tops, end, from, to, taken);
		} else {
			const keptTops = keepClear(placements, tops, taken, end);
			score += scoreBlocks(end, keptTops, keepClear(tops, end, taken, keptTops), from, to, taken);
		}
	}
	return score;
}

export function scoreTops(left: Quadrant, right: Quadrant, tied: bool): u64 {
	const placementCount = left.length + right.length;
	const mostItems = placementCount + left.length * right.length;
	// Each split at least halves the blocks, and the first lists and the last need room too.
	const mostLists = usize(32 - clz(blockCount) + 2);
	const lefts = lists.reserve(mostLists * mostItems * ITEM_BYTES);
	const fits = fitVectors.reserve(placementCount * VECTOR_BYTES);

	const rights = listPlacements(left, lefts, fits);
	const tops = listPlacements(right, rights, fits + left.length * VECTOR_BYTES);
	topsAreTied = tied;
	return scoreBlocks(lefts, tops, listTops(lefts, rights, tops), 0, blockCount, 0);
}
