/** The data behind the Compare and Solutions views of a search. */
import type {Result} from '../../engine/result.ts';
import type {SearchFrame} from '../../engine/search/run.ts';
import type {Problem, SearchEvent} from '../../engine/search/search.ts';
import type {SolutionStats, SearchStats} from '../../engine/search/stats.ts';
import type {Square} from '../../engine/square.ts';
import type {Coach} from './coach.ts';
import type {Game} from './game.ts';
import type {Span} from './spans.ts';

/**
 * The Compare view counts each algorithm's work up to two points: the answer, and the search's end.
 */
export interface Race {
	readonly labels: readonly [answer: string, end: string];
	/** The point at which a search found that answer, if it got so far. */
	answerIn(survey: SearchStats): SolutionStats | undefined;
	readonly remark?: string | undefined;
}

/** One entry of the Solutions view. */
export interface Exhibit {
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

export interface Gallery {
	readonly title: string;
	readonly exhibits: readonly Exhibit[];
	/** The totals, in a short form and as a sentence. */
	readonly summary?:
		| {readonly brief: string; readonly footnote: string | undefined; readonly sentence: string}
		| undefined;
}

export interface Watcher<Event extends SearchEvent = SearchEvent> {
	/** What to search from this game, or why nothing can be. */
	problem(game: Game, cursor: Square): Result<Problem, string>;
	/** What has been found so far. */
	headline(frame: SearchFrame<Event>): string;
	/** How many positions it has taken to their end, where that is not the headline. */
	leaves(frame: SearchFrame<Event>): string | undefined;
	gallery(frame: SearchFrame<Event>): Gallery;
	/** What a finished search has shown. */
	conclusion(problem: Problem, frame: SearchFrame<Event>): Span[];
	race(problem: Problem, surveys: readonly SearchStats[], coach: Coach): Race;
}
