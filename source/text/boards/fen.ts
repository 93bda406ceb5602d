/** Reads the first field of a FEN, such as `1Q2/3Q/Q3/2Q1`. Its first rank is row 0. */
import type {Board} from '../../engine/queens/verdict.ts';
import {indexOfSquare} from '../../engine/square.ts';

function isFen(word: string): boolean {
	if (/[^\dpnbrqk/]/i.test(word)) return false;
	const ranks = word.split('/');
	// A date or a fraction has no queen, and too few parts for any other piece to mean chess.
	return ranks.length >= 4 || (ranks.length >= 2 && /q/i.test(word) && !/[pnbrk]/i.test(word));
}

/** The words of a line that are meant as a FEN, whether or not they are a good one. */
export const fensIn = (text: string): string[] =>
	text.includes('/') ? text.split(/[\s,;:="'[\]{}()]/).filter(isFen) : [];

/** The board, or `undefined` if it is not square or holds any piece but queens. */
export function readFen(fen: string): Board | undefined {
	const ranks = fen.split('/');
	const size = ranks.length;
	const queens = [];
	for (const [row, rank] of ranks.entries()) {
		let col = 0;
		for (const [part] of rank.matchAll(/[1-9]\d*|./g)) {
			if (part === 'Q' || part === 'q') queens.push(indexOfSquare({row, col: col++}, size));
			else if (Number(part) > 0) col += Number(part);
			else return undefined;
		}
		if (col !== size) return undefined;
	}
	return {size, queens};
}
