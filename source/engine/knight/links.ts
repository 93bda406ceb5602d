/**
 * The board as the fast searches store it. A square is its index in reading order. Its "links" are
 * one byte: bit `i` is set if `LEAPS[i]` leads to a square that is still free.
 */
import {isHole, isOpen, type Board} from '../board.ts';
import {lowestBit} from '../bits.ts';
import {allSquares, includesSquare, indexOfSquare} from '../square.ts';
import {leapFrom, LEAPS, oppositeLeapBit, oppositeLeap, turnsBack, type Leap} from './leaps.ts';
import {legalMoves, type Walk} from './rules.ts';

export interface LinkedPosition {
	/** Each square's links. A hole or a visited square has none, and none lead to it. */
	readonly links: Uint8Array;
	/** Where the knight stands. */
	readonly knight: number;
	/** The leaps that it may make next. */
	readonly moves: number;
}

const leapsWhere = (test: (leap: Leap) => boolean): number =>
	LEAPS.reduce((bits, leap, index) => (test(leap) ? bits | (1 << index) : bits), 0);

/** The five leaps that may follow each leap. */
export const ONWARD = Uint8Array.from(LEAPS, last => leapsWhere(next => !turnsBack(last, next)));

/** For each link into a square, the five links that leave it without turning back. */
export const PARTNERS = ONWARD.map((_, leap) => ONWARD[oppositeLeap(leap)]!);

/** What each leap adds to a square's index. */
export const leapOffsets = (size: number): Int32Array =>
	Int32Array.from(LEAPS, leap => indexOfSquare(leap, size));

/** Removes some of a square's links, at both of their ends. */
export function cutLinks(
	links: Uint8Array,
	strides: Int32Array,
	square: number,
	cuts: number,
): void {
	links[square]! &= ~cuts;
	for (let left = cuts; left !== 0; left &= left - 1) {
		const leap = lowestBit(left);
		links[square + strides[leap]!]! &= ~oppositeLeapBit(leap);
	}
}

/** Each square's links before a walk starts. */
export const linkBoard = (board: Board): Uint8Array =>
	Uint8Array.from(allSquares(board.size), from =>
		isHole(board, from) ? 0 : leapsWhere(leap => isOpen(board, leapFrom(from, leap))),
	);

/** The position at the end of a walk that has started. */
export function linkPosition(walk: Walk, emptyBoard = linkBoard(walk)): LinkedPosition {
	const {size, path} = walk;
	const strides = leapOffsets(size);
	const links = emptyBoard.slice();
	for (const square of path) {
		const index = indexOfSquare(square, size);
		cutLinks(links, strides, index, links[index]!);
	}
	const here = path.at(-1)!;
	const targets = legalMoves(walk);
	const moves = leapsWhere(leap => includesSquare(targets, leapFrom(here, leap)));
	return {links, knight: indexOfSquare(here, size), moves};
}
