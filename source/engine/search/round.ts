/**
 * A round of the quiz: a run of questions that follow one another in a search. Each question is
 * scored by its first answer, so going back and answering it again changes nothing.
 */
import {createQuizQuestion, isMove, type QuizQuestion} from './quiz.ts';
import type {Algorithm} from './search.ts';

export const DEFAULT_QUESTIONS = 10;
export const MAX_QUESTIONS = 10_000;

export interface ScoredAnswer {
	/** The step of the move that the question asked for. */
	readonly step: number;
	/** The kind of mistake, or `undefined` for a right answer. */
	readonly mistake: string | undefined;
}

export interface Round {
	/** The step at which the first question is asked. */
	readonly firstStep: number;
	/** How many questions it has. */
	readonly length: number;
	/** The first answer to each question so far, in order. */
	readonly answers: readonly ScoredAnswer[];
}

/** A round that begins with `first`. It has fewer questions than `wanted` if the search ends. */
export function createRound(algorithm: Algorithm, first: QuizQuestion, wanted: number): Round {
	let length = 0;
	for (let question = first; length < wanted && isMove(question.move); length++) {
		question = createQuizQuestion(algorithm, question.after.step, question.after.state);
	}
	return {firstStep: first.step, length, answers: []};
}

/** The step up to which the round has been scored. */
export const lastScoredStep = ({answers, firstStep}: Round): number =>
	answers.at(-1)?.step ?? firstStep;

export const isScored = (round: Round, question: QuizQuestion): boolean =>
	question.after.step <= lastScoredStep(round);

/** How many questions of the round come before this one. */
export const countQuestionsBefore = ({answers}: Round, question: QuizQuestion): number =>
	answers.filter(({step}) => step <= question.step).length;

export const scoreAnswer = (round: Round, question: QuizQuestion, mistake?: string): Round =>
	isScored(round, question)
		? round
		: {...round, answers: [...round.answers, {step: question.after.step, mistake}]};

export const countRight = ({answers}: Round): number =>
	answers.filter(({mistake}) => !mistake).length;

/** The kind of mistake that was made most often. On a tie, it is the one that was made first. */
export function findCommonestMistake({answers}: Round): string | undefined {
	const mistakes = answers.flatMap(({mistake}) => mistake ?? []);
	const count = (kind: string) => mistakes.filter(other => other === kind).length;
	return [...new Set(mistakes)].sort((a, b) => count(b) - count(a))[0];
}
