/**
 * A clash is a group of squares that a walk can pass through one by one, but never all together.
 *
 * To find one, suppose that a walk passes through every square of one colour. If all the ways
 * through a square share a link, the walk must use that link. This removes links at its other end:
 * the two that would turn back, and all others once two are in use. That can force more links, and
 * so on. If a square loses its last way through, it and the squares that caused this are a clash.
 * They are set aside and the search starts again, so that no two clashes share a square.
 *
 * For example, each corner has a clash: next to A0, it is B0, A1, C1 and B2.
 */
import {lowestBit} from '../../bits.ts';
import {oppositeLeapBit, oppositeLeap, WAYS_THROUGH} from '../leaps.ts';
import {PARTNERS} from '../links.ts';

/** The links that every way through a square uses, indexed by its links. */
const FORCED = WAYS_THROUGH.map((ways, links) =>
	PARTNERS.reduce(
		(forced, _, leap) =>
			ways > 0 && WAYS_THROUGH[links & ~(1 << leap)] === 0 ? forced | (1 << leap) : forced,
		0,
	),
);

export class ClashCounter {
	readonly #strides: Int32Array;
	/** The links that are not yet cut. */
	readonly #left: Uint8Array;
	/** The links that the walk must use. */
	readonly #used: Uint8Array;
	/** For each link that was cut, the used links at its far end that cut it. */
	readonly #cutBy: Uint8Array;
	/** The links that a square had lost when it last forced one, or lost its last way. */
	readonly #lost: Uint8Array;
	readonly #setAside: Uint8Array;
	readonly #pending: Int32Array;

	constructor(area: number, strides: Int32Array) {
		this.#strides = strides;
		this.#left = new Uint8Array(area);
		this.#used = new Uint8Array(area);
		this.#cutBy = new Uint8Array(area * 8);
		this.#lost = new Uint8Array(area);
		this.#setAside = new Uint8Array(area);
		this.#pending = new Int32Array(area * 8);
	}

	/** How many of `squares`, which are of one colour, a walk from `knight` can pass through at most. */
	passable(links: Uint8Array, knight: number, squares: Int32Array): number {
		let count = 0;
		for (let index = 0; index < squares.length; index++) {
			const square = squares[index]!;
			const isPassable = square !== knight && WAYS_THROUGH[links[square]!]! > 0;
			this.#setAside[square] = isPassable ? 0 : 1;
			if (isPassable) count++;
		}
		for (;;) {
			const blocked = this.#findBlocked(links, knight, squares);
			if (blocked < 0) return count;
			this.#setAsideWithCauses(blocked);
			count--;
		}
	}

	/** Follows the forced links until a square has no way through. Returns that square, or -1. */
	#findBlocked(links: Uint8Array, knight: number, squares: Int32Array): number {
		const strides = this.#strides;
		const left = this.#left;
		const used = this.#used;
		const pending = this.#pending;
		left.set(links);
		used.fill(0);
		let count = 0;
		for (let index = 0; index < squares.length; index++) {
			const square = squares[index]!;
			if (FORCED[links[square]!] !== 0 && !this.#setAside[square]) pending[count++] = square;
		}

		while (count > 0) {
			const square = pending[--count]!;
			for (let fresh = FORCED[left[square]!]! & ~used[square]!; fresh !== 0; fresh &= fresh - 1) {
				const leap = lowestBit(fresh);
				const far = square + strides[leap]!;
				const back = oppositeLeapBit(leap);
				const isFull = far === knight || used[far] !== 0;
				const turns = ~(PARTNERS[oppositeLeap(leap)]! | back);
				this.#lost[square] = links[square]! & ~left[square]!;
				used[square]! |= 1 << leap;
				used[far]! |= back;

				for (let cuts = left[far]! & (isFull ? ~used[far]! : turns); cuts !== 0; cuts &= cuts - 1) {
					const cut = lowestBit(cuts);
					const other = far + strides[cut]!;
					left[far]! &= ~(1 << cut);
					left[other]! &= ~oppositeLeapBit(cut);
					if (this.#setAside[other]) continue;
					this.#cutBy[other * 8 + oppositeLeap(cut)] = turns & (1 << cut) ? back : used[far]!;
					if (WAYS_THROUGH[left[other]!] === 0) {
						this.#lost[other] = links[other]! & ~left[other]!;
						return other;
					}
					pending[count++] = other;
				}
			}
		}
		return -1;
	}

	#setAsideWithCauses(square: number): void {
		if (this.#setAside[square]) return;
		this.#setAside[square] = 1;
		for (let lost = this.#lost[square]!; lost !== 0; lost &= lost - 1) {
			const leap = lowestBit(lost);
			const far = square + this.#strides[leap]!;
			for (let causes = this.#cutBy[square * 8 + leap]!; causes !== 0; causes &= causes - 1) {
				this.#setAsideWithCauses(far + this.#strides[lowestBit(causes)]!);
			}
		}
	}
}
