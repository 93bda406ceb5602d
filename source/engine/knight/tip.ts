/** Tips near the end of a walk. A move is wrong if another move leads to a longer walk. */
import type {Square} from '../square.ts';
import {longestEndings} from './ending.ts';
import {legalMoves, type Walk} from './rules.ts';

export interface WrongMove {
	/** The move, followed by the longest way to continue after it. */
	readonly line: readonly Square[];
	/** Whether that is the only way to continue. */
	readonly isForced: boolean;
	/** How many squares shorter this walk is than the best one. */
	readonly short: number;
}

export interface Choice {
	/** The move that gets stuck soonest comes first, because it is the easiest to understand. */
	readonly wrong: readonly WrongMove[];
	/** The moves that lead to a longest walk. A dealt puzzle, played correctly, has only one. */
	readonly best: readonly Square[];
}

/** Sorts the legal moves into best and wrong by trying every ending, unless there are too many. */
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
