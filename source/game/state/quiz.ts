/** Your turn: the search waits before each placement and each backtrack, for the viewer to make it. */
import {parseSquares} from '../../engine/notation.ts';
import type {SearchState} from '../../engine/search/search.ts';
import {isMove, objectionTo, stepInto, turnAt, type Turn} from '../../engine/search/turns.ts';
import {isOnBoard, type Square} from '../../engine/square.ts';
import {explainNoSquare, explainOffBoard} from '../../text/reasons.ts';
import {newGame} from '../puzzles/game.ts';
import {
	decline,
	puzzleOf,
	tabOf,
	tell,
	TOP_LEFT,
	type Quiz,
	type Score,
	type State,
	type Watch,
} from './state.ts';
import {goToStep, isReplay, pause, setPace, SPEEDS, withWatch} from './watching.ts';

/** The steps between two answers take about a second at most. */
const SLOWEST = SPEEDS.indexOf(16);

export const quizOf = (state: State): Quiz | undefined => tabOf(state).watch?.quiz;

export const withQuiz = (state: State, changes: Partial<Quiz>): State =>
	withWatch(state, {quiz: {...quizOf(state)!, ...changes}});

export function startQuiz(state: State): State {
	const watch = tabOf(state).watch!;
	const {search, frame, speed, pace} = watch;
	if (isReplay(watch)) {
		return decline(state, 'A replay has no turns: Esc and then s shows the solver');
	}
	if (!search.algorithm.tree) {
		return decline(
			state,
			`${search.algorithm.name} chooses at random, so you cannot take its turn`,
		);
	}
	const started = withWatch(state, {
		quiz: {cursor: TOP_LEFT, speed},
		score: {asked: 0, right: 0, mistakes: []},
		speed: Math.max(speed, SLOWEST),
	});
	return goToStep(started, pace.kind === 'step' ? pace.target : frame.step);
}

function stopQuiz(state: State): State {
	const {speed} = quizOf(state)!;
	return withWatch(pause(state), {quiz: undefined, speed});
}

export function describeScore({asked, right, mistakes}: Score): string {
	const countOf = (kind: string) => mistakes.filter(other => other === kind).length;
	const [commonest] = [...new Set(mistakes)].sort((a, b) => countOf(b) - countOf(a));
	return `Right: ${right} of ${asked}.${commonest ? ` Commonest mistake: ${commonest}.` : ''}`;
}

export function toggleQuiz(state: State, {quiz, score}: Watch): State {
	if (!quiz) return startQuiz(state);
	return score!.asked > 0 ? tell(stopQuiz(state), describeScore(score!)) : stopQuiz(state);
}

/** Plays the steps up to a turn, and asks it. A full board is judged first, and an end is played out. */
function playUpTo(state: State, next: Turn): State {
	const {algorithm, problem} = tabOf(state).watch!.search;
	const {solver, referee} = puzzleOf(state);
	const {pieces} = next.state;
	const judged =
		pieces.length === solver.mostPieces(problem.size) ? stepInto(algorithm, next) : next;
	const turn = isMove(next.move) ? judged : {...next, ...next.after};
	const cursor = referee.restingPlace?.(newGame(problem.size, pieces)) ?? quizOf(state)!.cursor;
	return setPace(withQuiz(state, {turn, cursor}), {kind: 'running', upTo: turn.step});
}

/** The question that is open, if there is one. */
export const openTurn = (quiz: Quiz | undefined): Turn | undefined =>
	quiz?.turn && isMove(quiz.turn.move) ? quiz.turn : undefined;

/**
 * The search has stopped in this state. A try or a rejection would give the answer away, so it
 * goes back to its latest move and asks there, or to its start if it has no move left.
 */
export function askFrom(state: State, searchState: SearchState): State {
	const {search, frame, quiz} = tabOf(state).watch!;
	const {step, events, pieces, finished} = frame;
	if (quiz?.turn?.step === step) return state;
	// To go back from the end is to begin again.
	if (quiz!.turn && !openTurn(quiz)) return startQuiz(withWatch(state, {speed: quiz!.speed}));
	if (finished) return goToStep(withQuiz(state, {turn: undefined}), 0);
	const since = events.length - 1 - events.findLastIndex(isMove);
	if (since > 0) return goToStep(withQuiz(state, {turn: undefined}), step - since);
	const turn = turnAt(search.algorithm, step, searchState);
	if (turn.move.kind === 'end' && step > 0) return goToStep(state, 0);
	return playUpTo(withQuiz(state, {reply: undefined, cursor: pieces.at(-1) ?? TOP_LEFT}), turn);
}

/** Only a question's first answer counts. */
function count(state: State, isRight: boolean, mistake?: string): State {
	const {quiz, score} = tabOf(state).watch!;
	if (quiz!.reply !== undefined && quiz!.reply !== 'right') return state;
	const {asked, right, mistakes} = score!;
	return withWatch(state, {
		score: {
			asked: asked + 1,
			right: right + Number(isRight),
			mistakes: mistake ? [...mistakes, mistake] : mistakes,
		},
	});
}

export function answer(state: State, square?: Square): State {
	const {search, quiz} = tabOf(state).watch!;
	const [turn, cursor] = [openTurn(quiz), square ?? quiz?.cursor];
	if (!turn || !cursor) return state;
	const objection = objectionTo(search, turn, cursor);
	const told = withQuiz(count(state, !objection, objection?.mistake), {
		cursor,
		reply: objection ?? 'right',
	});
	return objection
		? pause(told)
		: playUpTo(told, turnAt(search.algorithm, turn.after.step, turn.after.state));
}

export function showAnswer(state: State): State {
	const turn = openTurn(quizOf(state));
	if (!turn) return state;
	return pause(withQuiz(count(state, false), {cursor: turn.move.square!, reply: 'shown'}));
}

/** Typed squares are answers in turn, as far as the first that is wrong. */
export function answerText(state: State, text: string): State {
	const {size} = tabOf(state).watch!.search.problem;
	const squares = parseSquares(text);
	if (!squares.ok) return decline(state, explainNoSquare(squares.reason.word));
	const outside = squares.value.find(square => !isOnBoard(square, size));
	if (outside) return decline(state, explainOffBoard(outside, size));
	let answered = state;
	for (const square of squares.value) {
		answered = answer(answered, square);
		if (quizOf(answered)?.reply !== 'right') break;
	}
	return answered;
}
