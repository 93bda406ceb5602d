/** The positions that a beam holds after some number of moves, packed into typed arrays. */
import {cutLinks, ONWARD, leapOffsets, type LinkedPosition} from '../links.ts';

/** A move from a position of a layer: the position's index times eight, plus the leap. */
type PackedMove = number;

export const packMove = (index: number, leap: number): PackedMove => index * 8 + leap;
export const originOf = (move: PackedMove): number => move >> 3;
export const leapOf = (move: PackedMove): number => move & 7;

/** A hash function for one number. */
function scramble(number: number): number {
	const bits = Math.imul(number ^ (number >>> 15), 0x85ebca6b);
	return Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
}

export class BeamLayer {
	count = 0;
	/** The links of all the positions, one board after another. */
	readonly links: Uint8Array;
	readonly knights: Int32Array;
	readonly moves: Uint8Array;
	readonly scores: Int32Array;
	/** The move that led to each position, from the layer before. */
	readonly arrivals: Int32Array;
	readonly #area: number;
	readonly #strides: Int32Array;
	/** A hash of each position's visited squares. */
	readonly #hashes: Int32Array;
	/** For each slot of a hash table, the last position that fell into it. */
	readonly #slots: Int32Array;

	constructor(size: number, capacity: number) {
		this.#area = size * size;
		this.#strides = leapOffsets(size);
		this.links = new Uint8Array(capacity * this.#area);
		this.knights = new Int32Array(capacity);
		this.moves = new Uint8Array(capacity);
		this.scores = new Int32Array(capacity);
		this.arrivals = new Int32Array(capacity);
		this.#hashes = new Int32Array(capacity);
		this.#slots = new Int32Array(capacity * 8);
	}

	/** A view of one position, valid until the layer is filled again. */
	positionAt(index: number): LinkedPosition {
		const links = this.links.subarray(index * this.#area, (index + 1) * this.#area);
		return {links, knight: this.knights[index]!, moves: this.moves[index]!};
	}

	addStart({links, knight, moves}: LinkedPosition, score: number): void {
		const index = this.count++;
		this.links.set(links, index * this.#area);
		this.knights[index] = knight;
		this.moves[index] = moves;
		this.scores[index] = score;
		this.#hashes[index] = scramble(knight + 1);
	}

	/** Adds the position after a move, unless other moves have led to the same one. */
	addAfter(before: BeamLayer, move: PackedMove, score: number): boolean {
		const area = this.#area;
		const origin = originOf(move);
		const knight = before.knights[origin]! + this.#strides[leapOf(move)]!;
		const ofKnight = before.links[origin * area + knight]!;
		const index = this.count;
		this.links.set(before.links.subarray(origin * area, (origin + 1) * area), index * area);
		cutLinks(this.links, this.#strides, index * area + knight, ofKnight);
		this.knights[index] = knight;
		this.moves[index] = ofKnight & ONWARD[leapOf(move)]!;
		this.scores[index] = score;
		this.arrivals[index] = move;
		this.#hashes[index] = before.#hashes[origin]! + scramble(knight + 1);

		const hash = this.#hashes[index] ^ scramble((knight << 8) | this.moves[index]);
		const slot = (hash >>> 2) % this.#slots.length;
		const rival = this.#slots[slot]!;
		if (rival < index && this.#areSame(rival, index)) return false;
		this.#slots[slot] = this.count++;
		return true;
	}

	/** Compares whole boards: two equal hashes could be a coincidence, which would spoil a proof. */
	#areSame(a: number, b: number): boolean {
		const {links, knights, moves} = this;
		const area = this.#area;
		if (this.#hashes[a] !== this.#hashes[b]) return false;
		if (knights[a] !== knights[b] || moves[a] !== moves[b]) return false;
		for (let square = 0; square < area; square++) {
			if (links[a * area + square] !== links[b * area + square]) return false;
		}
		return true;
	}
}
