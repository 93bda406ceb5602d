/**
 * An upper bound on the moves that are left in a position.
 *
 * A walk passes through every square but its last, and changes square colour at each move. So its
 * length is limited by the colour that has fewer passable squares. To count them, we drop the links
 * (see ../links.ts) that the knight cannot reach, and subtract one for each clash (see clashes.ts).
 */
import {lowestBit} from '../../bits.ts';
import {allSquares, indexOfSquare, squareAt, type Square} from '../../square.ts';
import {oppositeLeapBit} from '../leaps.ts';
import {ClashCounter} from './clashes.ts';
import {cutLinks, ONWARD, PARTNERS, leapOffsets, type LinkedPosition} from '../links.ts';

/** For each set of a square's links, the links by which the knight could enter but not leave. */
const DEAD_ENDS = Uint8Array.from({length: 256}, (_, links) =>
	PARTNERS.reduce((dead, partners, leap) => (links & partners ? dead & ~(1 << leap) : dead), links),
);

const squareColour = ({row, col}: Square): number => (row + col) % 2;

export class UpperBound {
	/** What one call of `allows` costs, in the units of a budget. */
	readonly work: number;
	readonly #size: number;
	readonly #strides: Int32Array;
	readonly #squaresByColour: Int32Array[];
	readonly #clashes: ClashCounter;
	/** The links of the position being tested, without those that the walk cannot use. */
	readonly #usable: Uint8Array;
	/** For each square, the leaps by which the flood fill has left it. */
	readonly #exits: Uint8Array;
	readonly #pending: Int32Array;

	constructor(size: number) {
		const area = size * size;
		const strides = leapOffsets(size);
		this.work = Math.ceil(area / 3);
		this.#size = size;
		this.#strides = strides;
		this.#squaresByColour = [0, 1].map(colour =>
			Int32Array.from(
				allSquares(size).filter(square => squareColour(square) === colour),
				square => indexOfSquare(square, size),
			),
		);
		this.#clashes = new ClashCounter(area, strides);
		this.#usable = new Uint8Array(area);
		this.#exits = new Uint8Array(area);
		this.#pending = new Int32Array(area * 8);
	}

	/** False only if no walk from the position has `wanted` more moves. */
	allows({links, knight, moves}: LinkedPosition, wanted: number): boolean {
		if (wanted <= 1) return wanted <= 0 || moves !== 0;
		this.#findReachable(links, knight, moves);
		// Every longer walk starts with a walk of exactly `wanted` moves, whose last colour is known.
		const own = squareColour(squareAt(knight, this.#size));
		const last = (own + wanted) % 2;
		// A dead end on the other colour cannot even be the last square.
		this.#trimDeadEnds(1 - last, knight);
		if (!this.#canPass(wanted - 1, knight, own)) return false;
		// Only the last move can lead to a dead end, so the earlier moves cannot use any.
		this.#trimDeadEnds(last, knight);
		return this.#canPass(wanted - 2, knight, own);
	}

	/** A number of moves, no lower than `atLeast`, that no walk from the position exceeds. */
	mostMoves(position: LinkedPosition, atLeast: number): number {
		let allowed = atLeast;
		let refused = this.allows(position, atLeast + 1) ? this.#size ** 2 : atLeast + 1;
		while (refused - allowed > 1) {
			const middle = (allowed + refused) >> 1;
			if (this.allows(position, middle)) allowed = middle;
			else refused = middle;
		}
		return allowed;
	}

	/** Whether there are enough squares to pass through `count`, in alternating colours. */
	#canPass(count: number, knight: number, own: number): boolean {
		const ofOwn = count >> 1;
		return (
			this.#clashes.passable(this.#usable, knight, this.#squaresByColour[own]!) >= ofOwn &&
			this.#clashes.passable(this.#usable, knight, this.#squaresByColour[1 - own]!) >= count - ofOwn
		);
	}

	/** A flood fill from the knight that never turns back. It keeps the links that it crosses. */
	#findReachable(links: Uint8Array, knight: number, moves: number): void {
		const strides = this.#strides;
		const reachable = this.#usable.fill(0);
		const exits = this.#exits.fill(0);
		// Each entry is a square and, in its lowest byte, exits from it that are still to be followed.
		const pending = this.#pending;
		let count = 0;
		pending[count++] = (knight << 8) | moves;
		for (let next = 0; next < count; next++) {
			const square = pending[next]! >> 8;
			const leaps = pending[next]! & 0xff;
			reachable[square]! |= leaps;
			for (let left = leaps; left !== 0; left &= left - 1) {
				const leap = lowestBit(left);
				const far = square + strides[leap]!;
				const fresh = links[far]! & ONWARD[leap]! & ~exits[far]!;
				reachable[far]! |= oppositeLeapBit(leap);
				exits[far]! |= fresh;
				if (fresh !== 0) pending[count++] = (far << 8) | fresh;
			}
		}
	}

	#trimDeadEnds(colour: number, knight: number): void {
		const links = this.#usable;
		const squares = this.#squaresByColour[colour]!;
		for (let index = 0; index < squares.length; index++) {
			const square = squares[index]!;
			if (square !== knight) cutLinks(links, this.#strides, square, DEAD_ENDS[links[square]!]!);
		}
	}
}
