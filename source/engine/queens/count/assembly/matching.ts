/**
 * Lists of placements and of tops, and the kernel's inner loops, which match them with one block.
 *
 * The bottoms that a quadrant's placement fits are the AND of the vectors of its crossings. A top
 * is a pair of placements, so the bottoms that it fits are the AND of just two such results, and
 * each bit that survives is a solution.
 *
 * A vector is four SIMD values wide, and the loops spell all four out to keep them in registers.
 */
import {NEVER_TAKEN, TIED, VECTOR_BYTES, vectorAddress} from './block';

/** `Placement` and `Top` share this size and first field, so `keepClear` works on both. */
export const ITEM_BYTES: usize = 16;

@unmanaged
export class Placement {
	crossings: u64;
	/** The address of its own vector: the bottoms of the current block that it fits. */
	fits: usize;
	/** How many crossings to loop over. It is at least the number that the placement has. */
	steps: i32;
}

@unmanaged
export class Top {
	crossings: u64;
	leftFits: usize;
	rightFits: usize;
}

/** Copies to `target` the items that avoid the `taken` crossings, and returns where they end. */
export function keepClear(start: usize, end: usize, taken: u64, target: usize): usize {
	let next = target;
	for (let at = start; at < end; at += ITEM_BYTES) {
		const isClear = (load<u64>(at) & taken) === 0;
		v128.store(next, v128.load(at));
		next += usize(isClear) * ITEM_BYTES;
	}
	return next;
}

/** Works out which bottoms of the block each placement fits. */
export function fitPlacements(start: usize, end: usize, block: usize): void {
	for (let at = start; at < end; at += ITEM_BYTES) {
		const placement = changetype<Placement>(at);
		let crossings = placement.crossings;
		let free = vectorAddress(block, crossings | NEVER_TAKEN);
		let first = v128.load(free, 0);
		let second = v128.load(free, 16);
		let third = v128.load(free, 32);
		let fourth = v128.load(free, 48);
		for (let steps = placement.steps; steps > 1; steps--) {
			crossings &= crossings - 1;
			free = vectorAddress(block, crossings | NEVER_TAKEN);
			first = v128.and(first, v128.load(free, 0));
			second = v128.and(second, v128.load(free, 16));
			third = v128.and(third, v128.load(free, 32));
			fourth = v128.and(fourth, v128.load(free, 48));
		}
		const fits = placement.fits;
		v128.store(fits, first, 0);
		v128.store(fits, second, 16);
		v128.store(fits, third, 32);
		v128.store(fits, fourth, 48);
	}
}

/** Copies to `target` the tops that fit any bottom at all, and returns where they end. */
export function keepFitting(start: usize, end: usize, target: usize): usize {
	let next = target;
	for (let at = start; at < end; at += ITEM_BYTES) {
		const left = changetype<Top>(at).leftFits;
		const right = changetype<Top>(at).rightFits;
		let fits = v128.and(v128.load(left, 0), v128.load(right, 0));
		fits = v128.or(fits, v128.and(v128.load(left, 16), v128.load(right, 16)));
		fits = v128.or(fits, v128.and(v128.load(left, 32), v128.load(right, 32)));
		fits = v128.or(fits, v128.and(v128.load(left, 48), v128.load(right, 48)));
		v128.store(next, v128.load(at));
		next += usize(v128.any_true(fits)) * ITEM_BYTES;
	}
	return next;
}

/** A point for each solution, and a second if neither its bottom nor the tops are `tied`. */
export function scoreSolutions(start: usize, end: usize, block: usize, tied: bool): u64 {
	const untiedBottoms = vectorAddress(block, TIED);
	let solutions: u64 = 0;
	let untied: u64 = 0;
	for (let at = start; at < end; at += ITEM_BYTES) {
		const left = changetype<Top>(at).leftFits;
		const right = changetype<Top>(at).rightFits;
		for (let word: usize = 0; word < VECTOR_BYTES; word += 8) {
			const fits = load<u64>(left + word) & load<u64>(right + word);
			solutions += popcnt(fits);
			untied += popcnt(fits & load<u64>(untiedBottoms + word));
		}
	}
	return tied ? solutions : solutions + untied;
}
