/**
 * The bottom halves, stored so that one instruction tests 128 of them.
 *
 * They are collected as a word of crossings each, sorted so that neighbours share their busiest
 * diagonals, and cut into blocks of 512. Each block is then transposed: 512 words of 64 bits become
 * 64 vectors of 512 bits, a vector for each crossing, which tells the bottoms that leave it free.
 */
import {half, size} from './board';
import {Quadrant} from './quadrants';
import {Region} from './region';

export const VECTOR_BYTES: usize = 64;
export const BLOCK_BYTES: usize = 64 * VECTOR_BYTES;
/** Crossings need 48 bits at most. This spare one is set in the bottoms that are tied. */
export const TIED_BIT: u64 = 62;
/** No bottom has this bit, so its vector rules nothing out. */
export const UNUSED_BIT: u64 = 63;
/** Fills up the last block with bottoms that no top fits. */
const PADDING: u64 = ~(u64(1) << UNUSED_BIT);
const MAX_KEY_BITS = 14;

const collected = new Region();
let collectedBytes: usize = 0;
const buckets = new Region();

export const blocks = new Region();
/** For each block, the crossings that all of its bottoms take. */
export const shared = new Region();
export let blockCount: usize = 0;

export function clearBottoms(): void {
	collectedBytes = 0;
}

/** Adds each bottom that is made of a left and a right quadrant, and the `extra` crossings. */
export function collectBottoms(left: Quadrant, right: Quadrant, extra: u64, tied: bool): void {
	const start = collected.reserve(collectedBytes + left.length * right.length * 8);
	const firstRight = right.start;
	const lastRight = right.end;
	const tiedBit = u64(tied) << TIED_BIT;
	let end = start + collectedBytes;
	for (let leftAt = left.start; leftAt < left.end; leftAt += 8) {
		const leftCrossings = load<u64>(leftAt) | extra | tiedBit;
		for (let rightAt = firstRight; rightAt < lastRight; rightAt += 8) {
			const rightCrossings = load<u64>(rightAt);
			store<u64>(end, leftCrossings | rightCrossings);
			end += usize((leftCrossings & rightCrossings) === 0) << 3;
		}
	}
	collectedBytes = end - start;
}

const spread = memory.data(4 << (MAX_KEY_BITS / 2));

function sortIntoBlocks(): void {
	const from = collected.start;
	const end = from + collectedBytes;
	const to = blocks.start;
	if (blockCount <= 2) {
		memory.copy(to, from, collectedBytes);
		return;
	}
	const width = min<i32>(min<i32>((32 - clz(i32(blockCount)) + 3) >> 1, MAX_KEY_BITS / 2), half);
	const mask = u32((1 << width) - 1);
	const low = (size - width) >> 1;
	const high = low + size;
	for (let bits: u32 = 0; bits <= mask; bits++) {
		let key: u32 = 0;
		for (let rank = 0; rank < width; rank++) {
			const at = (width - 1) / 2 + (rank & 1 ? (rank + 1) / 2 : -rank / 2);
			key = (key << 2) | ((bits >> at) & 1);
		}
		for (let shift = 1; shift < 16; shift <<= 1) key ^= key >> shift;
		store<u32>(spread + bits * 4, key);
	}
	const bytes = usize(4) << (2 * width);
	const counts = buckets.reserve(bytes);
	memory.fill(counts, 0, bytes);
	for (let at = from; at < end; at += 8) {
		const c = load<u64>(at);
		const key =
			load<u32>(spread + (u32(c >> low) & mask) * 4) ^
			gray2(load<u32>(spread + (u32(c >> high) & mask) * 4));
		store<u32>(counts + key * 4, load<u32>(counts + key * 4) + 8);
	}
	let next = u32(to);
	for (let at = counts; at < counts + bytes; at += 4) {
		const count = load<u32>(at);
		store<u32>(at, next);
		next += count;
	}
	for (let at = from; at < end; at += 8) {
		const c = load<u64>(at);
		const key =
			load<u32>(spread + (u32(c >> low) & mask) * 4) ^
			gray2(load<u32>(spread + (u32(c >> high) & mask) * 4));
		const place = load<u32>(counts + key * 4);
		store<u64>(place, c);
		store<u32>(counts + key * 4, place + 8);
	}
}
function gray2(k: u32): u32 {
	return (k << 1) | (k & 1);
}

/** Transposes eight interleaved 64×64 bit matrices, by swapping ever smaller corners. */
function transpose(block: usize): void {
	let corner: u64 = 0xffffffff;
	for (let width = 32; width > 0; width >>= 1, corner ^= corner << width) {
		const mask = i64x2.splat(corner);
		const distance = width * VECTOR_BYTES;
		for (let group = block; group < block + BLOCK_BYTES; group += 2 * distance) {
			for (let at = group; at < group + distance; at += 16) {
				const upper = v128.load(at);
				const lower = v128.load(at + distance);
				const change = v128.and(v128.xor(i64x2.shr_u(upper, width), lower), mask);
				v128.store(at, v128.xor(upper, i64x2.shl(change, width)));
				v128.store(at + distance, v128.xor(lower, change));
			}
		}
	}
}

/** Turns taken crossings into free ones, and returns those that all of the block took. */
function invert(block: usize): u64 {
	let taken = i64x2.splat(-1);
	for (let at = block; at < block + BLOCK_BYTES; at += 16) {
		const crossings = v128.load(at);
		taken = v128.and(taken, crossings);
		v128.store(at, v128.not(crossings));
	}
	return i64x2.extract_lane(taken, 0) & i64x2.extract_lane(taken, 1);
}

export function indexBottoms(): void {
	blockCount = (collectedBytes + BLOCK_BYTES - 1) / BLOCK_BYTES;
	const start = blocks.reserve(blockCount * BLOCK_BYTES);
	shared.reserve(blockCount * 8);
	sortIntoBlocks();
	for (let at = collectedBytes; at < blockCount * BLOCK_BYTES; at += 8) {
		store<u64>(start + at, PADDING);
	}
	for (let index: usize = 0; index < blockCount; index++) {
		store<u64>(shared.start + index * 8, invert(start + index * BLOCK_BYTES));
		transpose(start + index * BLOCK_BYTES);
	}
}
