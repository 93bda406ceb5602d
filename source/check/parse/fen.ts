/** A FEN, such as `1Q2/3Q/Q3/2Q1`, is a grid that counts its empty squares. */
import type {QueensBoard} from '../../engine/queens/flaws.ts';
import {badFen, Unreadable} from './errors.ts';

function readFen(fen: string, line: number): QueensBoard {
	const ranks = fen.split('/', 2 ** 20);
	const queens = [];
	for (const [row, rank] of ranks.entries()) {
		let col = 0;
		for (const [part] of rank.matchAll(/[1-9]\d*|./g)) {
			if (/q/i.test(part)) queens.push(row * ranks.length + col++);
			else col += Number(part) || NaN;
		}
		if (col !== ranks.length) throw new Unreadable(line, badFen(fen));
	}
	return {size: ranks.length, queens};
}

const WORD = /(?<![^\s,;:="'[\]{}()])[\dpnbrqk]*\/[\dpnbrqk/]*(?![^\s,;:="'[\]{}().])/gi;
/** A word with ranks in it, whatever else it has. */
const RANKS = /(?<!\S)\S*q\d*\/\d*q\S*/i;

export function fensIn(text: string, line: number): QueensBoard[] {
	if (!text.includes('/')) return [];
	// A fraction has no queen, and too few parts for any other piece to mean chess.
	const isFen = (word: string) =>
		(/\w/.test(word) && word.split('/', 4).length === 4) ||
		(/q/i.test(word) && !/[pnbrk]/i.test(word));
	const fens = (text.match(WORD) ?? []).filter(isFen);
	const damaged = fens.length === 0 && RANKS.exec(text.slice(0, 999))?.[0];
	return (damaged ? [damaged] : fens).map(fen => readFen(fen, line));
}
