/** The bottom halves: collected as a word of crossings each, then sorted and cut into blocks. */
import {BLOCK_BYTES, PADDING, turnIntoVectors} from './block';
import {sortByBusiest} from './buckets';
import {Quadrant} from './quadrants';
import {Region} from './region';

/** With fewer blocks than this, sorting costs more time than it saves. */
const MIN_SORTED_BLOCKS = 3;

const collected = new Region();
let collectedBytes: usize = 0;

const blocks = new Region();
/** For each block, the crossings that all of its bottoms take. */
const takenByBlock = new Region();
export let blockCount: i32 = 0;

export function clearBottoms(): void {
	collectedBytes = 0;
}

/** Adds each bottom that is made of a left and a right placement, with the `extra` bits set. */
export function collectBottoms(left: Quadrant, right: Quadrant, extra: u64): void {
	const start = collected.reserve(collectedBytes + left.length * right.length * 8);
	let end = start + collectedBytes;
	for (let leftAt = left.start; leftAt < left.end; leftAt += 8) {
		const leftCrossings = load<u64>(leftAt) | extra;
		for (let rightAt = right.start, last = right.end; rightAt < last; rightAt += 8) {
			const rightCrossings = load<u64>(rightAt);
			store<u64>(end, leftCrossings | rightCrossings);
			end += usize((leftCrossings & rightCrossings) === 0) * 8;
		}
	}
	collectedBytes = end - start;
}

export function indexBottoms(): void {
	blockCount = i32((collectedBytes + BLOCK_BYTES - 1) / BLOCK_BYTES);
	const bytes = usize(blockCount) * BLOCK_BYTES;
	const start = blocks.reserve(bytes);
	if (blockCount < MIN_SORTED_BLOCKS) memory.copy(start, collected.start, collectedBytes);
	else sortByBusiest(collected.start, collected.start + collectedBytes, start, blockCount);
	for (let at = start + collectedBytes; at < start + bytes; at += 8) store<u64>(at, PADDING);

	const taken = takenByBlock.reserve(8 * blockCount);
	for (let index = 0; index < blockCount; index++) {
		store<u64>(taken + 8 * index, turnIntoVectors(blockAt(index)));
	}
}

export function blockAt(index: i32): usize {
	return blocks.start + usize(index) * BLOCK_BYTES;
}

/** The crossings that every bottom takes, in the blocks from `first` up to `end`. */
export function takenByAll(first: i32, end: i32): u64 {
	let taken = ~u64(0);
	for (let index = first; index < end; index++) taken &= load<u64>(takenByBlock.start + 8 * index);
	return taken;
}
