/** Reasoning about a walk near its end: a move is ruled out by the longest that it could lead to. */
import type {Square} from '../square.ts';
import {longestEndings} from './ending.ts';
import {legalMoves, type Walk} from './rules.ts';

export interface WrongMove {
	/** The move, and then a longest way on from it. */
	readonly line: readonly Square[];
	/** Whether there is no other way on. */
	readonly isForced: boolean;
	/** How many squares more the best move leads to. */
	readonly short: number;
}

export interface Choice {
	/** The move that is stuck soonest comes first, as the easiest to see through. */
	readonly wrong: readonly WrongMove[];
	/** The moves that are left. On the way through a dealt puzzle there is always just one. */
	readonly best: readonly Square[];
}

/** Sorts out the legal moves by trying every way on from each, unless there are too many ways. */
export function choiceOf({size, path}: Walk): Choice | undefined {
	const options = [];
	for (const move of legalMoves({size, path})) {
		const endings = longestEndings({size, path: [...path, move]});
		if (!endings) return undefined;
		const {moves, tried} = endings;
		options.push({line: [move, ...moves], isForced: tried === moves.length});
	}
	const most = Math.max(...options.map(({line}) => line.length));
	const ranked = options
		.map(option => ({...option, short: most - option.line.length}))
		.sort((a, b) => b.short - a.short);
	return {
		wrong: ranked.filter(({short}) => short > 0),
		best: ranked.filter(({short}) => short === 0).map(({line}) => line[0]!),
	};
}
