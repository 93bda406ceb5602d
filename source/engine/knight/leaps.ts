import type {Square} from '../square.ts';

/** How far a move goes down (`row`) and to the right (`col`). */
export type Leap = Square;

/** The knight's eight leaps, clockwise from twelve o'clock. Leaps `i` and `i + 4` are opposite. */
export const LEAPS: readonly Leap[] = [
	{row: -2, col: 1},
	{row: -1, col: 2},
	{row: 1, col: 2},
	{row: 2, col: 1},
	{row: 2, col: -1},
	{row: 1, col: -2},
	{row: -1, col: -2},
	{row: -2, col: -1},
];

/** Given the index of a leap in `LEAPS`, returns the index of the opposite leap. */
export const oppositeLeap = (leap: number): number => leap ^ 4;

/** The bit of the opposite leap, in a set of leaps that is kept as bits. */
export const oppositeLeapBit = (leap: number): number => 1 << oppositeLeap(leap);

export const leapBetween = (from: Square, to: Square): Leap => ({
	row: to.row - from.row,
	col: to.col - from.col,
});

export const leapFrom = (from: Square, leap: Leap): Square => ({
	row: from.row + leap.row,
	col: from.col + leap.col,
});

export const isLeap = ({row, col}: Leap): boolean => Math.abs(row * col) === 2;

/** A turn of more than a right angle, which is a negative dot product. */
export const turnsBack = (previous: Leap, next: Leap): boolean =>
	previous.row * next.row + previous.col * next.col < 0;

/**
 * How many ways lead through a square, indexed by the set of its free neighbours (bit `i` stands
 * for `LEAPS[i]`). A way is a pair of neighbours with no turn back between coming in from one and
 * going out to the other. A square with none can only be the last of a walk.
 */
export const WAYS_THROUGH: Uint8Array = countWaysThrough();

function countWaysThrough(): Uint8Array {
	const ways = new Uint8Array(256);
	for (const [from, {row, col}] of LEAPS.entries()) {
		for (let to = from + 1; to < LEAPS.length; to++) {
			if (turnsBack({row: -row, col: -col}, LEAPS[to]!)) continue;
			// Every set that holds this pair has this way through.
			const pair = (1 << from) | (1 << to);
			for (let set = pair; set < ways.length; set = (set + 1) | pair) ways[set]!++;
		}
	}
	return ways;
}
