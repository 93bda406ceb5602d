import {scanSquares} from '../../source/engine/notation.ts';

export const squares = text => scanSquares(text).squares;
export const square = text => squares(text)[0];

/** Solutions of N queens, by N (OEIS A000170). */
export const SOLUTIONS = [
	1, 1, 0, 0, 2, 10, 4, 40, 92, 352, 724, 2680, 14200, 73712, 365596, 2279184, 14772512, 95815104,
	666090624,
];

/** The same up to rotation and reflection (OEIS A002562). */
export const UNIQUE_SOLUTIONS = [1, 1, 0, 0, 1, 2, 1, 6, 12, 46, 92, 341, 1787, 9233, 45752];

/** The longest walk in squares, by start and then by size. */
export const LONGEST_WALKS = {
	A0: {3: 2, 4: 3, 5: 19, 6: 32, 7: 45, 8: 60, 9: 77, 10: 96},
	B0: {3: 2, 4: 4, 5: 18, 6: 31, 7: 44, 8: 59, 9: 76, 10: 95},
	B1: {3: 1, 4: 2, 5: 17, 6: 30, 7: 43, 8: 58, 9: 75, 10: 94},
};

/** A finished walk of 10 steps on 6×6. */
export const REFERENCE_WALK = 'D5 C3 A2 B0 D1 F2 E4 C5 B3 D2 F1';
