/**
 * A search as a quiz. Each question asks for the algorithm's next move, which is a placement or a
 * backtrack. The algorithm itself explains why any other answer is wrong.
 */
import {isHole} from '../board.ts';
import {formatSquare} from '../notation.ts';
import {includesSquare, sameSquare, type Square} from '../square.ts';
import type {Algorithm, Objection, Search, SearchEvent, SearchState} from './search.ts';
import {snapshot} from './snapshot.ts';

export const isMove = ({kind}: SearchEvent): boolean => kind === 'place' || kind === 'backtrack';

export interface QuizQuestion {
	/** The step at which the question is asked, and the state there, which must not change. */
	readonly step: number;
	readonly state: SearchState;
	/** The answer: the next move, or the search's end. `after` is the step and state after it. */
	readonly move: SearchEvent;
	readonly after: {readonly step: number; readonly state: SearchState};
}

export function createQuizQuestion(
	algorithm: Algorithm,
	step: number,
	state: SearchState,
): QuizQuestion {
	const ahead = snapshot(state);
	for (let steps = 1; ; steps++) {
		const move = algorithm.step(ahead);
		if (isMove(move) || move.kind === 'end') {
			return {step, state, move, after: {step: step + steps, state: ahead}};
		}
	}
}

/** The same question, asked one step later. It is unchanged if the next step is the answer. */
export function advanceQuizQuestion(algorithm: Algorithm, question: QuizQuestion): QuizQuestion {
	if (question.after.step === question.step + 1) return question;
	const state = snapshot(question.state);
	algorithm.step(state);
	return {...question, step: question.step + 1, state};
}

export const alreadyTried = (square: Square): Objection<never> => ({
	mistake: 'a square that was tried already',
	clause: `${formatSquare(square)} was tried and taken back`,
});

export const outOfOrder = (clause: string): Objection<never> => ({
	mistake: 'squares in the wrong order',
	clause,
});

/** Why an answer is wrong, if it is. An empty square means "place", a taken one means "lift". */
export function findObjection(
	{algorithm: {quiz}, problem}: Search,
	{state, move}: QuizQuestion,
	square: Square,
): Objection | undefined {
	if (sameSquare(square, move.square!)) return undefined;
	const name = formatSquare(square);
	if (isHole(problem, square)) {
		return {mistake: 'a hole', clause: `${name} is a hole, which the search never tries`};
	}
	if (!includesSquare(state.pieces, square)) return quiz!.whyNotPlace(state, square, move.square!);
	const mistake = 'lifting the wrong piece';
	if (includesSquare(problem.fixed, square)) {
		return {mistake, clause: `${name} was taken before the search began, and stays so`};
	}
	return sameSquare(square, state.pieces.at(-1)!)
		? {mistake: 'going back too soon', clause: quiz!.whyNotLift(state)}
		: {mistake, clause: `${name} is taken, and only the newest piece can be lifted`};
}
