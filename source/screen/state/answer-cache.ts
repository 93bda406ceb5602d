/** The cache of the coach's answers. */
import type {
	CoachAnswer,
	Coach,
	QuestionTypes,
	CoachQuestion,
	QuestionKind,
} from '../games/coach.ts';

export type AnswerCache = ReadonlyMap<string, CoachQuestion & {readonly answer: CoachAnswer}>;

/** Enough for two searches at every move of the longest walk. */
const MAX_ANSWERS = 1500;

export const questionKey = ({kind, given}: CoachQuestion): string => kind + JSON.stringify(given);

export function cacheAnswer(
	answers: AnswerCache,
	question: CoachQuestion,
	answer: CoachAnswer,
): AnswerCache {
	return new Map([...answers].slice(1 - MAX_ANSWERS)).set(questionKey(question), {
		...question,
		answer,
	});
}

/** Makes a coach that answers from the cache. It calls `onUnanswered` for each missing answer. */
export function createCoach(
	answers: AnswerCache,
	onUnanswered?: (question: CoachQuestion, slow: boolean) => void,
): Coach {
	return {
		ask(kind, given, slow = false) {
			const known = answers.get(questionKey({kind, given}));
			if (!known) onUnanswered?.({kind, given}, slow);
			return known?.answer;
		},
		knownAnswers: <Kind extends QuestionKind>(kind: Kind) =>
			[...answers.values()].filter(known => known.kind === kind) as unknown as Array<
				QuestionTypes[Kind]
			>,
	};
}
