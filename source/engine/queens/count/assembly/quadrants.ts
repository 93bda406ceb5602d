/**
 * The ways to fill given rows and columns of one quadrant. They are found by plain backtracking,
 * and remembered in a cache of fixed size, because the same ones are asked for again and again.
 */
import {packCrossings, half, leftwardShift, lowBits, rightwardShift, size} from './board';
import {Region} from './region';

/** Enough for every quadrant of a 19×19 board. Larger ones spend their time elsewhere. */
const MAX_SLOTS = 1 << 19;
const MAX_CACHED_BYTES: usize = 16 << 20;

@unmanaged
class Slot {
	key: u32;
	start: u32;
	end: u32;
}

const slots = new Region();
let slotCount: u32 = 0;
const cached = new Region();
let cachedBytes: usize = 0;

export function forgetQuadrants(): void {
	slotCount = min(2 << (2 * half), MAX_SLOTS);
	const bytes = slotCount * offsetof<Slot>();
	memory.fill(slots.reserve(bytes), 0, bytes);
	// A large board will fill the cache, and growing it by steps would leave copies behind.
	if (slotCount === MAX_SLOTS) cached.reserve(2 * MAX_CACHED_BYTES);
	cachedBytes = 0;
}

function search(rows: u32, columns: u32, leftward: u64, rightward: u64): void {
	if (rows === 0) {
		store<u64>(cached.reserve(cachedBytes + 8) + cachedBytes, packCrossings(leftward, rightward));
		cachedBytes += 8;
		return;
	}
	const left = leftwardShift(ctz(rows));
	const right = rightwardShift(ctz(rows));
	for (
		let open = columns & ~u32((leftward >> left) | (rightward >> right));
		open;
		open &= open - 1
	) {
		const queen = open & -open;
		search(
			rows & (rows - 1),
			columns ^ queen,
			leftward | (u64(queen) << left),
			rightward | (u64(queen) << right),
		);
	}
}

function lookUp(rows: u32, columns: u32): Slot {
	const isLeft = columns <= u32(lowBits(half));
	const pattern = isLeft ? columns : (columns >> (size - half)) | (1 << half);
	// One is added so that no key looks like an empty slot.
	const key = ((pattern << half) | rows) + 1;
	const slot = changetype<Slot>(slots.start + (key & (slotCount - 1)) * offsetof<Slot>());
	if (slot.key !== key) {
		if (cachedBytes > MAX_CACHED_BYTES) forgetQuadrants();
		slot.key = key;
		slot.start = u32(cachedBytes);
		search(rows, columns, 0, 0);
		slot.end = u32(cachedBytes);
	}
	return slot;
}

/** A list of placements in one quadrant, as their crossings. */
@final
export class Quadrant {
	start: usize = 0;
	end: usize = 0;
	private region: Region = new Region();

	/** Lists the placements on exactly these rows and columns that avoid the `taken` crossings. */
	fill(rows: u32, columns: u32, taken: u64): void {
		const slot = lookUp(rows, columns);
		let end = this.region.reserve(slot.end - slot.start);
		this.start = end;
		for (let at = cached.start + slot.start, last = cached.start + slot.end; at < last; at += 8) {
			const crossings = load<u64>(at);
			store<u64>(end, crossings);
			end += usize((crossings & taken) === 0) * 8;
		}
		this.end = end;
	}

	get length(): usize {
		return (this.end - this.start) / 8;
	}
}
