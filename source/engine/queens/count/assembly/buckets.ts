/**
 * Sorts half boards by their most used crossings, which are those at the middle of the cut. After
 * sorting, neighbours share some crossings, so a top that needs one of those can skip them all.
 *
 * It is a counting sort in Gray code order: each bucket differs from the next in only one crossing,
 * so a run of several buckets still shares the other crossings.
 */
import {half, size} from './board';
import {Region} from './region';

/** The most crossings of each direction that go into a key. */
const MAX_WIDTH = 7;

const leftwardKeys = memory.data(4 << MAX_WIDTH);
const rightwardKeys = memory.data(4 << MAX_WIDTH);
const buckets = new Region();

/** Fills each direction's key table. Their bits alternate in a key, from the middle outward. */
function tabulateKeys(width: i32): void {
	for (let bits = 0; bits < 1 << width; bits++) {
		let code = 0;
		for (let rank = 0; rank < width; rank++) {
			const position = (width - 1) / 2 + (rank % 2 === 0 ? -rank / 2 : (rank + 1) / 2);
			code = (code << 2) | ((bits >> position) & 1);
		}
		store<u32>(leftwardKeys + 4 * bits, placeInGrayOrder(code));
		store<u32>(rightwardKeys + 4 * bits, placeInGrayOrder(code << 1));
	}
}

/** place(a ^ b) equals place(a) ^ place(b), so each direction can have its own table. */
function placeInGrayOrder(code: u32): u32 {
	let place: u32 = 0;
	for (let rest = code; rest !== 0; rest >>= 1) place ^= rest;
	return place;
}

function findBucket(crossings: u64, width: i32): usize {
	const middle = crossings >> ((size - width) >> 1);
	const mask = (1 << width) - 1;
	const leftward = load<u32>(leftwardKeys + 4 * (u32(middle) & mask));
	const rightward = load<u32>(rightwardKeys + 4 * (u32(middle >> size) & mask));
	return buckets.start + 4 * usize(leftward ^ rightward);
}

/** Copies the words from `start` to `end` to `target`, sorted finely enough for `runs` runs. */
export function sortByBusiest(start: usize, end: usize, target: usize, runs: i32): void {
	// Buckets fill unevenly, so there are several for each run.
	const keyBits = 32 - clz(runs) + 3;
	const width = min(keyBits / 2, min(MAX_WIDTH, half));
	tabulateKeys(width);
	const bytes = usize(4) << (2 * width);
	memory.fill(buckets.reserve(bytes), 0, bytes);

	for (let at = start; at < end; at += 8) {
		const bucket = findBucket(load<u64>(at), width);
		store<usize>(bucket, load<usize>(bucket) + 8);
	}
	for (let bucket = buckets.start, next = target; bucket < buckets.start + bytes; bucket += 4) {
		const bucketBytes = load<usize>(bucket);
		store<usize>(bucket, next);
		next += bucketBytes;
	}
	for (let at = start; at < end; at += 8) {
		const bucket = findBucket(load<u64>(at), width);
		const place = load<usize>(bucket);
		store<u64>(place, load<u64>(at));
		store<usize>(bucket, place + 8);
	}
}
