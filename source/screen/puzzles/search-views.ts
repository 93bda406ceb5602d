/** The data behind the Compare and Solutions views of a search. */
import type {SolutionStats, SearchStats} from '../../engine/search/stats.ts';

/**
 * The Compare view counts each algorithm's work up to two points: the answer, and the search's end.
 */
export interface Comparison {
	readonly labels: readonly [answer: string, end: string];
	/** The point at which a search found that answer, if it got so far. */
	findAnswer(stats: SearchStats): SolutionStats | undefined;
	readonly remark?: string | undefined;
}

/** One entry of the Solutions view. */
export interface SolutionEntry {
	/** Each row's column, for a solution that can be shown as a thumbnail. */
	readonly columns?: readonly number[];
	readonly caption: string;
	/** The entry in words, for a list or a screen reader. */
	readonly description: string;
	/** Whether this is the latest solution, or the family that contains it. */
	readonly isLatest: boolean;
	/** The step at which the search found it, if that is known. */
	readonly step?: number;
}

export interface SolutionList {
	readonly title: string;
	readonly entries: readonly SolutionEntry[];
	/** The totals, in a short form and as a sentence. */
	readonly summary?:
		| {readonly brief: string; readonly footnote: string | undefined; readonly sentence: string}
		| undefined;
}
