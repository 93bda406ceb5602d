/**
 * Fits top halves onto the stored bottoms, a block at a time.
 *
 * The bottoms that a quadrant fits are the AND of the vectors of its crossings. A top is a pair of
 * quadrants, so the bottoms that it fits are the AND of just two such results, and each bit that
 * survives is a solution. Whatever needs a crossing that the whole block takes is skipped.
 *
 * The lists here are filtered without branches, which the processor could not predict: each item
 * is written, and the end of the list moves on only if the item is to be kept.
 */
import {fromOtherSide} from './board';
import {
	BLOCK_BYTES,
	blockCount,
	blocks,
	shared,
	TIED_BIT,
	UNUSED_BIT,
	VECTOR_BYTES,
} from './bottoms';
import {Quadrant} from './quadrants';
import {Region} from './region';

const quadrants = new Region();
const tops = new Region();
const fits = new Region();
const candidates = new Region();

function keep(at: usize, end: usize, taken: u64, out: usize): usize {
	for (; at < end; at += 16) {
		v128.store(out, v128.load(at));
		out += usize((load<u64>(at) & taken) === 0) << 4;
	}
	return out;
}

function fitQuadrants(at: usize, end: usize, block: usize, steps: i32): void {
	for (; at < end; at += 16) {
		let crossings = load<u64>(at);
		let vector = block + usize(ctz(crossings | (u64(1) << UNUSED_BIT))) * VECTOR_BYTES;
		let a = v128.load(vector, 0);
		let b = v128.load(vector, 16);
		let c = v128.load(vector, 32);
		let d = v128.load(vector, 48);
		for (let step = 1; step < steps; step++) {
			crossings &= crossings - 1;
			vector = block + usize(ctz(crossings | (u64(1) << UNUSED_BIT))) * VECTOR_BYTES;
			a = v128.and(a, v128.load(vector, 0));
			b = v128.and(b, v128.load(vector, 16));
			c = v128.and(c, v128.load(vector, 32));
			d = v128.and(d, v128.load(vector, 48));
		}
		const fit = load<u32>(at, 8);
		v128.store(fit, a, 0);
		v128.store(fit, b, 16);
		v128.store(fit, c, 32);
		v128.store(fit, d, 48);
	}
}

function keepFitting(at: usize, end: usize, out: usize): usize {
	for (; at < end; at += 16) {
		const left = load<u32>(at, 8);
		const right = load<u32>(at, 12);
		const a = v128.and(v128.load(left, 0), v128.load(right, 0));
		const b = v128.and(v128.load(left, 16), v128.load(right, 16));
		const c = v128.and(v128.load(left, 32), v128.load(right, 32));
		const d = v128.and(v128.load(left, 48), v128.load(right, 48));
		store<u64>(out, load<u64>(at, 8), 8);
		out += usize(v128.any_true(v128.or(v128.or(a, b), v128.or(c, d)))) << 4;
	}
	return out;
}

function score(at: usize, end: usize, untied: usize, tied: bool): u64 {
	let all: u64 = 0;
	let clear: u64 = 0;
	for (; at < end; at += 16) {
		const left = load<u32>(at, 8);
		const right = load<u32>(at, 12);
		for (let word: usize = 0; word < VECTOR_BYTES; word += 8) {
			const solutions = load<u64>(left + word) & load<u64>(right + word);
			all += popcnt(solutions);
			clear += popcnt(solutions & load<u64>(untied + word));
		}
	}
	return tied ? all : all + clear;
}

export function scoreTops(left: Quadrant, right: Quadrant, tied: bool): u64 {
	const count = left.length + right.length;
	const pairs = left.length * right.length;
	if (pairs === 0) return 0;
	const firstLeft = quadrants.reserve(count * 16);
	const firstRight = firstLeft + left.length * 16;
	const lastQuadrant = firstLeft + count * 16;
	const firstTop = tops.reserve(pairs * 16);
	const scratch = candidates.reserve(max(count, pairs) * 16);
	let fit = fits.reserve(count * VECTOR_BYTES);
	let out = firstLeft;
	let steps = 0;
	for (let side = 0; side < 2; side++) {
		const q = side ? right : left;
		for (let at = q.start, end = q.end; at < end; at += 8, out += 16, fit += VECTOR_BYTES) {
			const crossings = fromOtherSide(load<u64>(at));
			steps = max(steps, i32(popcnt(crossings)));
			store<u64>(out, crossings);
			store<u64>(out, u64(fit) << (side * 32), 8);
		}
	}
	let lastTop = firstTop;
	for (let l = firstLeft; l < firstRight; l += 16) {
		const crossings = load<u64>(l);
		const both = v128.load(l);
		for (let r = firstRight; r < lastQuadrant; r += 16) {
			v128.store(lastTop, v128.or(both, v128.load(r)));
			lastTop += usize((crossings & load<u64>(r)) === 0) << 4;
		}
	}
	if (lastTop === firstTop) return 0;
	for (let r = firstRight; r < lastQuadrant; r += 16) store<u32>(r, load<u32>(r, 12), 8);
	let total: u64 = 0;
	for (let index: usize = 0; index < blockCount; index++) {
		const block = blocks.start + index * BLOCK_BYTES;
		const taken = load<u64>(shared.start + index * 8);
		let end: usize;
		if (taken === 0) {
			fitQuadrants(firstLeft, lastQuadrant, block, steps);
			end = keepFitting(firstTop, lastTop, scratch);
		} else {
			fitQuadrants(scratch, keep(firstLeft, lastQuadrant, taken, scratch), block, steps);
			end = keepFitting(scratch, keep(firstTop, lastTop, taken, scratch), scratch);
		}
		total += score(scratch, end, block + usize(TIED_BIT) * VECTOR_BYTES, tied);
	}
	return total;
}
