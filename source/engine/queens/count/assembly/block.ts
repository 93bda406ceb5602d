/**
 * A block of 512 bottom halves, stored so that one instruction tests 128 of them.
 *
 * It starts as 512 words of 64 bits, each the crossings of one bottom. Transposed, it is 64 vectors
 * of 512 bits, each telling which of the bottoms leave one crossing free.
 */
export const VECTOR_BYTES: usize = 64;
export const BLOCK_BYTES: usize = 64 * VECTOR_BYTES;

/** Crossings need at most 48 bits. This spare bit marks a tied bottom (see ../count-part.ts). */
export const TIED: u64 = 1 << 62;
/** No bottom has this bit, so its vector rules nothing out. */
export const NEVER_TAKEN: u64 = 1 << 63;
/** Fills up the last block. It takes every crossing, so no top fits it. */
export const PADDING: u64 = ~NEVER_TAKEN;

/** The address of the vector for the lowest of these bits. */
export function vectorAddress(block: usize, bits: u64): usize {
	return block + usize(ctz(bits)) * VECTOR_BYTES;
}

/** Turns the words into vectors, and returns the crossings that all of the bottoms take. */
export function turnIntoVectors(block: usize): u64 {
	let takenByAll = i64x2.splat(-1);
	for (let at = block; at < block + BLOCK_BYTES; at += 16) {
		const taken = v128.load(at);
		takenByAll = v128.and(takenByAll, taken);
		v128.store(at, v128.not(taken));
	}
	transpose(block);
	return i64x2.extract_lane(takenByAll, 0) & i64x2.extract_lane(takenByAll, 1);
}

/** Transposes eight interleaved 64×64 bit matrices in place, by swapping ever smaller corners. */
function transpose(block: usize): void {
	let corners: u64 = 0xffffffff;
	for (let width = 32; width > 0; width >>= 1, corners ^= corners << width) {
		const mask = i64x2.splat(corners);
		const distance = usize(width) * VECTOR_BYTES;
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
