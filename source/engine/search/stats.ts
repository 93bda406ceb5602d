/** Measures a whole search by counting its placements, so that algorithms can be compared. */
import type {Algorithm, Problem} from './search.ts';

/** A solution: how many placements led up to it, and how many pieces it has. */
export interface SolutionStats {
	readonly placements: number;
	readonly pieces: number;
}

export interface SearchStats {
	readonly placements: number;
	/** Whether the search reached its end. If not, the numbers cover only the part that ran. */
	readonly finished: boolean;
	readonly first: SolutionStats | undefined;
	readonly last: SolutionStats | undefined;
}

const STEPS_BETWEEN_POLLS = 2048;

/** Runs a search until it ends, or until `shouldStop` returns true for the steps so far. */
export function measureSearch(
	algorithm: Algorithm,
	problem: Problem,
	shouldStop: (steps: number) => boolean,
): SearchStats {
	const state = algorithm.start(problem);
	let placements = 0;
	let finished = false;
	let first, last;
	for (let steps = 1; !finished; steps++) {
		const {kind} = algorithm.step(state);
		if (kind === 'place') placements++;
		else if (kind === 'end') finished = true;
		else if (kind === 'solution') {
			last = {placements, pieces: state.pieces.length};
			first ??= last;
		}
		if (steps % STEPS_BETWEEN_POLLS === 0 && shouldStop(steps)) break;
	}
	return {placements, finished, first, last};
}
