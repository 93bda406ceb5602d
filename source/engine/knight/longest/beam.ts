/**
 * Beam search: many walks advance together, one move at a time. After each move only the `width`
 * walks with the best scores are kept (see score.ts).
 *
 * A beam can be given an `aim`, a number of moves. It then drops every position whose upper bound
 * is below the aim. If no position is left, and none was dropped because the beam was full, then
 * the beam has proved that the aim is impossible.
 */
import {lowestBit} from '../../bits.ts';
import {randomBelow, type Random} from '../../random.ts';
import type {UpperBound} from './bound.ts';
import type {BudgetMeter} from './budget.ts';
import {BeamLayer, leapOf, packMove, originOf} from './layer.ts';
import {ONWARD, leapOffsets, type LinkedPosition} from '../links.ts';
import {estimateNextMove, scorePosition, scoreLanding} from './score.ts';

/** What the beams of one search share. */
export interface BeamContext {
	readonly size: number;
	readonly starts: readonly LinkedPosition[];
	readonly bound: UpperBound;
	readonly random: Random;
	readonly meter: BudgetMeter;
}

export interface BeamResult {
	/** A finished walk, from the knight's square in one of the starts. */
	readonly squares: number[];
	/** What the beam proved: no walk has more moves. Infinity if it proved nothing. */
	readonly mostMoves: number;
}

/** Moves whose score is at least this far below the best all share the last rank. */
const RANKS = 512;
const NONE = -1;
const MAX_NOISE = 4;
/** The bound is slow, so a beam checks it only this many times before its last moves. */
const CHECKPOINTS = 25;
const LAST_MOVES = 40;

class Beam {
	readonly #search: BeamContext;
	readonly #width: number;
	readonly #strides: Int32Array;
	/** A small random score for each square, so that different beams break ties differently. */
	readonly #noise: Int32Array;
	/** For each move, the score after it, and that score plus an estimate for the following move. */
	readonly #scores: Int32Array;
	readonly #prospects: Int32Array;
	/** The moves in order, as a linked list for each rank. That is much quicker than sorting. */
	readonly #firstOfRank = new Int32Array(RANKS);
	readonly #nextOfRank: Int32Array;
	#layer: BeamLayer;
	#spare: BeamLayer;
	#hasOverflowed = false;

	constructor(search: BeamContext, width: number) {
		const {size, starts, random} = search;
		const capacity = Math.max(width, starts.length);
		this.#search = search;
		this.#width = width;
		this.#strides = leapOffsets(size);
		this.#noise = new Int32Array(size * size).map(() => randomBelow(random, MAX_NOISE));
		this.#scores = new Int32Array(capacity * 8);
		this.#prospects = new Int32Array(capacity * 8);
		this.#nextOfRank = new Int32Array(capacity * 8);
		this.#layer = new BeamLayer(size, capacity);
		this.#spare = new BeamLayer(size, capacity);
		for (const start of starts) this.#layer.addStart(start, scorePosition(start.links));
	}

	run(aim: number): BeamResult | undefined {
		const interval = Math.ceil(this.#search.size ** 2 / CHECKPOINTS);
		const trail: Int32Array[] = [];
		let mostMoves = Infinity;
		let isAimed = true;
		while (this.#rankMoves()) {
			const wanted = aim - trail.length - 1;
			const isCheckpoint = isAimed && (wanted < LAST_MOVES || trail.length % interval === 0);
			if (!this.#advance(isCheckpoint ? wanted : 0)) {
				if (!this.#hasOverflowed) mostMoves = aim - 1;
				// The aim is out of reach, but these walks may still beat the best so far, so finish them.
				isAimed = false;
				this.#advance(0);
			}
			trail.push(this.#layer.arrivals.slice(0, this.#layer.count));
		}
		if (this.#search.meter.isSpent) return undefined;
		if (!this.#hasOverflowed) mostMoves = Math.max(aim - 1, trail.length);
		return {squares: this.#retrace(trail), mostMoves};
	}

	/** Scores and ranks the layer's moves. Returns false if there are none, or no budget. */
	#rankMoves(): boolean {
		const {size, meter} = this.#search;
		const {count, links, knights, moves, scores} = this.#layer;
		const strides = this.#strides;
		let best = -Infinity;
		for (let index = 0; index < count; index++) {
			if (!meter.spend(1)) return false;
			for (let left = moves[index]!; left !== 0; left &= left - 1) {
				const leap = lowestBit(left);
				const square = knights[index]! + strides[leap]!;
				const packed = index * size * size + square;
				const score = scores[index]! + scoreLanding(links, strides, packed) + this.#noise[square]!;
				const prospect =
					score + estimateNextMove(links, strides, packed, links[packed]! & ONWARD[leap]!);
				this.#scores[packMove(index, leap)] = score;
				this.#prospects[packMove(index, leap)] = prospect;
				best = Math.max(best, prospect);
			}
		}

		this.#firstOfRank.fill(NONE);
		for (let index = count - 1; index >= 0; index--) {
			for (let left = moves[index]!; left !== 0; left &= left - 1) {
				const move = packMove(index, lowestBit(left));
				const rank = Math.min(best - this.#prospects[move]!, RANKS - 1);
				this.#nextOfRank[move] = this.#firstOfRank[rank]!;
				this.#firstOfRank[rank] = move;
			}
		}
		return best > -Infinity;
	}

	/** Plays the best moves that could be followed by `wanted` more. If none could, returns false. */
	#advance(wanted: number): boolean {
		const {bound, meter} = this.#search;
		const next = this.#spare;
		next.count = 0;
		ranks: for (let rank = 0; rank < RANKS; rank++) {
			for (let move = this.#firstOfRank[rank]!; move !== NONE; move = this.#nextOfRank[move]!) {
				if (next.count === this.#width || !meter.spend(1)) {
					this.#hasOverflowed = true;
					break ranks;
				}
				if (!next.addAfter(this.#layer, move, this.#scores[move]!) || wanted <= 0) continue;
				meter.spend(bound.work);
				if (!bound.allows(next.positionAt(next.count - 1), wanted)) next.count--;
			}
		}
		if (next.count === 0) return false;
		[this.#layer, this.#spare] = [next, this.#layer];
		return true;
	}

	/** Follows the first position of the last layer back to its start. */
	#retrace(trail: readonly Int32Array[]): number[] {
		const squares = [this.#layer.knights[0]!];
		let index = 0;
		for (const arrivals of trail.toReversed()) {
			squares.push(squares.at(-1)! - this.#strides[leapOf(arrivals[index]!)]!);
			index = originOf(arrivals[index]!);
		}
		return squares.reverse();
	}
}

/** Runs one beam, with an `aim` if one is given. Returns `undefined` if the budget runs out. */
export const runBeam = (search: BeamContext, width: number, aim = 0): BeamResult | undefined =>
	new Beam(search, width).run(aim);
