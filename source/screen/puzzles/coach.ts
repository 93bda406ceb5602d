/**
 * Figures that take a search to know. A puzzle's adviser asks for them and gets `undefined` until
 * the answer is in; whatever it asked for is then worked out in the background.
 */
import type {Problem} from '../../engine/search/search.ts';
import type {Survey} from '../../engine/search/survey.ts';
import type {Square} from '../../engine/square.ts';
import type {Order} from './game.ts';

/** Each kind of question, with what it gives and what it is answered with. */
export interface QuestionTypes {
	/** Walks are text here, so that "begins with" is one quick comparison. */
	longest: {
		given: {size: number; route: string; seconds: number};
		answer: {route: string; squares: number; upperBound: number};
	};
	completions: {
		given: {size: number; queens: readonly Square[]};
		answer: {count: number; exact: boolean};
	};
	queensTip: {
		given: {size: number; queens: readonly Square[]; pinned: readonly Square[]};
		answer: {tip: {kind: 'place' | 'lift'; square: Square} | undefined};
	};
	/** How many of the latest moves have to go for the position to have a solution. */
	queensLoss: {given: {size: number; moves: readonly Square[]}; answer: {lost: number | undefined}};
	deal: {given: {puzzle: string} & Order; answer: Square[]};
	total: {given: {size: number}; answer: number};
	survey: {
		given: {puzzle: string; algorithm: number; problem: Problem; seconds: number};
		answer: Survey;
	};
}

export type QuestionKind = keyof QuestionTypes;
export type Given<Kind extends QuestionKind> = QuestionTypes[Kind]['given'];
export type Answer<Kind extends QuestionKind = QuestionKind> = QuestionTypes[Kind]['answer'];

export interface Question<Kind extends QuestionKind = QuestionKind> {
	readonly kind: Kind;
	readonly given: Given<Kind>;
}

export interface Coach {
	/** The answer, if it is in. A `slow` question waits until all the others are answered. */
	ask<Kind extends QuestionKind>(
		kind: Kind,
		given: Given<Kind>,
		slow?: boolean,
	): Answer<Kind> | undefined;
	/** Every answer of this kind so far. */
	recall<Kind extends QuestionKind>(kind: Kind): ReadonlyArray<QuestionTypes[Kind]>;
}
