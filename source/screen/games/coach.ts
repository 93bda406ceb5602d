/**
 * The coach answers questions that need a search, such as "how long can this walk get?". `ask`
 * returns `undefined` until the answer is known. The search runs on a background thread, and the
 * screen is drawn again when it ends.
 */
import type {GameName} from '../../engine/games.ts';
import type {DealRequest} from '../../engine/puzzles.ts';
import type {Board} from '../../engine/board.ts';
import type {MoveTip} from '../../engine/queens/tip.ts';
import type {Problem} from '../../engine/search/search.ts';
import type {SearchStats} from '../../engine/search/stats.ts';
import type {Square} from '../../engine/square.ts';

/** Each kind of question, with its input (`given`) and its answer. */
export interface QuestionTypes {
	/** A route is a walk written as text, so `startsWith` can test whether it continues another. */
	longest: {
		given: Board & {route: string; seconds: number};
		answer: {route: string; squares: number; upperBound: number};
	};
	completions: {
		given: Board & {queens: readonly Square[]};
		answer: {count: number; exact: boolean};
	};
	queensTip: {
		given: Board & {queens: readonly Square[]; given: readonly Square[]};
		answer: {tip: MoveTip | undefined};
	};
	/** How many of the latest moves must be undone before the position has a solution again. */
	queensLoss: {given: Board & {moves: readonly Square[]}; answer: {lost: number | undefined}};
	deal: {given: {game: GameName} & DealRequest; answer: Problem};
	total: {given: {size: number}; answer: number};
	survey: {
		given: {game: string; algorithm: number; problem: Problem; seconds: number};
		answer: SearchStats;
	};
}

export type QuestionKind = keyof QuestionTypes;
export type QuestionInput<Kind extends QuestionKind> = QuestionTypes[Kind]['given'];
export type CoachAnswer<Kind extends QuestionKind = QuestionKind> = QuestionTypes[Kind]['answer'];

export interface CoachQuestion<Kind extends QuestionKind = QuestionKind> {
	readonly kind: Kind;
	readonly given: QuestionInput<Kind>;
}

export interface Coach {
	/** Returns the answer if it is known. A `slow` question is searched after all the others. */
	ask<Kind extends QuestionKind>(
		kind: Kind,
		given: QuestionInput<Kind>,
		slow?: boolean,
	): CoachAnswer<Kind> | undefined;
	/** Returns every known answer of this kind. */
	knownAnswers<Kind extends QuestionKind>(kind: Kind): ReadonlyArray<QuestionTypes[Kind]>;
}
