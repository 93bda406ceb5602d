/** The data behind the Compare and Solutions views of a search. */
import type {SolutionStats, SearchStats} from '../../engine/search/stats.ts';

/** A point of a search up to which the Compare view counts the work. */
export interface ComparisonGoal {
	/** Such as `To find one solution`. */
	readonly heading: string;
	/** The same in about eight characters. */
	readonly columnHeading: string;
}

export interface Comparison {
	readonly goals: readonly [answer: ComparisonGoal, end: ComparisonGoal];
	/** The point at which a search found that answer, if it got so far. */
	findAnswer(stats: SearchStats): SolutionStats | undefined;
	/** What the searches found. */
	readonly summary?: string | undefined;
	/** What pruning and ordering do in this game, in a sentence each. */
	readonly explanations: readonly string[];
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
	/** A count that joins the search's figures while this list is on show. */
	readonly figure?: string;
	readonly entries: readonly SolutionEntry[];
	/** The totals, in a short form and as a sentence. */
	readonly summary?:
		| {readonly brief: string; readonly footnote: string | undefined; readonly sentence: string}
		| undefined;
}
