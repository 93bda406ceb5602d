/** The cache of the coach's answers. */
import type {Answer, Coach, QuestionTypes, Question, QuestionKind} from '../puzzles/coach.ts';

export type Answers = ReadonlyMap<string, Question & {readonly answer: Answer}>;

/** Enough for two searches at every move of the longest walk. */
const MAX_ANSWERS = 1500;

export const keyOf = ({kind, given}: Question): string => kind + JSON.stringify(given);

export function remember(answers: Answers, question: Question, answer: Answer): Answers {
	return new Map([...answers].slice(1 - MAX_ANSWERS)).set(keyOf(question), {...question, answer});
}

/** Makes a coach that answers from the cache. It calls `onUnanswered` for each missing answer. */
export function coachFrom(
	answers: Answers,
	onUnanswered?: (question: Question, slow: boolean) => void,
): Coach {
	return {
		ask(kind, given, slow = false) {
			const known = answers.get(keyOf({kind, given}));
			if (!known) onUnanswered?.({kind, given}, slow);
			return known?.answer;
		},
		recall: <Kind extends QuestionKind>(kind: Kind) =>
			[...answers.values()].filter(known => known.kind === kind) as unknown as Array<
				QuestionTypes[Kind]
			>,
	};
}
