/** Tips near the end of a walk. A move is wrong if another move leads to a longer walk. */
import type {Square} from '../square.ts';
import {findLongestEndings} from './ending.ts';
import {afterMove, legalMoves, type Walk} from './rules.ts';

export interface WrongMove {
	/** The move, followed by the longest way to continue after it. */
	readonly line: readonly Square[];
	/** Whether that is the only way to continue. */
	readonly isForced: boolean;
	/** How many squares shorter this walk is than the best one. */
	readonly shortfall: number;
}

export interface MoveAnalysis {
	/** The move that gets stuck soonest comes first, because it is the easiest to understand. */
	readonly wrong: readonly WrongMove[];
	/** The moves that lead to a longest walk. A dealt puzzle, played correctly, has only one. */
	readonly best: readonly Square[];
}

/** Sorts the legal moves into best and wrong by trying every ending, unless there are too many. */
export function analyseMoves(walk: Walk): MoveAnalysis | undefined {
	const options = [];
	for (const move of legalMoves(walk)) {
		const endings = findLongestEndings(afterMove(walk, move));
		if (!endings) return undefined;
		const {moves, tried} = endings;
		options.push({line: [move, ...moves], isForced: tried === moves.length});
	}
	const most = Math.max(...options.map(({line}) => line.length));
	const ranked = options
		.map(option => ({...option, shortfall: most - option.line.length}))
		.sort((a, b) => b.shortfall - a.shortfall);
	return {
		wrong: ranked.filter(({shortfall}) => shortfall > 0),
		best: ranked.filter(({shortfall}) => shortfall === 0).map(({line}) => line[0]!),
	};
}
