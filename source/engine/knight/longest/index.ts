/** The longest walk from a position, by depth-first search within a budget. */
import type {Square} from '../../square.ts';
import {legalMoves, type Walk} from '../rules.ts';

export interface Budget {
	/** How much to search at most, as a count that is the same on every machine. */
	readonly work?: number;
	/** Asked every few milliseconds at most. The search ends once it answers true. */
	readonly shouldStop?: () => boolean;
}

export interface Longest {
	/** A finished walk that starts with the given one. */
	readonly path: Square[];
	/** No walk from the position visits more squares than this. */
	readonly upperBound: number;
	/** Whether the path reaches the bound. */
	readonly proven: boolean;
}

export function searchLongest(walk: Walk, {work = Infinity, shouldStop}: Budget): Longest {
	const {size} = walk;
	let best: Square[] = [];
	function explore(path: Square[]): boolean {
		const moves = legalMoves({size, path});
		if (moves.length === 0 && path.length > best.length) best = path;
		if (best.length > 0 && (--work < 0 || shouldStop?.())) return false;
		return moves.every(move => explore([...path, move]));
	}
	const upperBound = explore([...walk.path]) ? best.length : size * size;
	return {path: best, upperBound, proven: best.length === upperBound};
}
