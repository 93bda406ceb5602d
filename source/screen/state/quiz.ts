/** The quiz ("Your turn" on screen): the player makes each placement and backtrack of a search. */
import {parseSquares} from '../../engine/notation.ts';
import type {Search, SearchState} from '../../engine/search/search.ts';
import {
	isMove,
	findObjection,
	advanceQuizQuestion,
	createQuizQuestion,
	type QuizQuestion,
} from '../../engine/search/quiz.ts';
import {isOnBoard, type Square} from '../../engine/square.ts';
import {explainNoSquare, explainOffBoard} from '../../describe/reasons.ts';
import {newGame} from '../puzzles/game.ts';
import {
	showRefusal,
	gameOf,
	puzzleOf,
	tabOf,
	showNotice,
	TOP_LEFT,
	type Quiz,
	type QuizScore,
	type State,
	type WatchedSearch,
} from './state.ts';
import {goToStep, pause, visibleSearch, setPace, SPEEDS, withWatch} from './watching.ts';

/** At this speed or faster, the steps between two questions take about a second at most. */
const SLOWEST_QUIZ_SPEED = SPEEDS.indexOf(16);

const NO_SCORE: QuizScore = {asked: 0, right: 0, mistakes: []};

export const quizOf = (state: State): Quiz | undefined => tabOf(state).watch?.quiz;

/** The question that waits for an answer, if there is one. */
export const openQuestion = (quiz: Quiz | undefined): QuizQuestion | undefined =>
	quiz?.turn && isMove(quiz.turn.move) ? quiz.turn : undefined;

export function withQuiz(state: State, changes: Partial<Quiz>): State {
	const quiz = quizOf(state);
	return quiz ? withWatch(state, {quiz: {...quiz, ...changes}}) : state;
}

export function startQuiz(state: State): State {
	const watch = visibleSearch(state);
	if (!watch) return showRefusal(state, 'A replay has no turns: Esc and then s shows the solver');
	const {search, frame, speed, pace, quiz} = watch;
	if (!search.algorithm.tree) {
		return showRefusal(
			state,
			`${search.algorithm.name} chooses at random, so you cannot take its turn`,
		);
	}
	const started = withWatch(state, {
		quiz: {cursor: TOP_LEFT, speed: quiz?.speed ?? speed},
		score: NO_SCORE,
		speed: Math.max(speed, SLOWEST_QUIZ_SPEED),
	});
	return goToStep(started, pace.kind === 'step' ? pace.target : frame.step);
}

export function describeScore({asked, right, mistakes}: QuizScore): string {
	const countKind = (kind: string) => mistakes.filter(other => other === kind).length;
	const [commonest] = [...new Set(mistakes)].sort((a, b) => countKind(b) - countKind(a));
	return `Right: ${right} of ${asked}.${commonest ? ` Commonest mistake: ${commonest}.` : ''}`;
}

export function toggleQuiz(state: State, {quiz, score = NO_SCORE}: WatchedSearch): State {
	if (!quiz) return startQuiz(state);
	const stopped = withWatch(pause(state), {quiz: undefined, speed: quiz.speed});
	return score.asked > 0 ? showNotice(stopped, describeScore(score)) : stopped;
}

/**
 * Runs the search up to the next question. On a full board it first shows whether that is a
 * solution. If no move is left, it runs to the end.
 */
function playUpTo(state: State, {algorithm, problem: {size}}: Search, next: QuizQuestion): State {
	const {solver, walking} = puzzleOf(state);
	const {pieces} = next.state;
	const judged =
		pieces.length === solver.mostPieces(size) ? advanceQuizQuestion(algorithm, next) : next;
	const turn = isMove(next.move) ? judged : {...next, ...next.after};
	const cursor = walking?.pieceSquare(newGame(size, pieces));
	const asked = withQuiz(state, cursor ? {turn, cursor} : {turn});
	return setPace(asked, {kind: 'running', upTo: turn.step});
}

/**
 * Asks a question from where the search has stopped. A tried or rejected square would reveal the
 * answer, so the search first goes back to its latest move, or to its start if no move is left.
 */
export function askFrom(state: State, searchState: SearchState): State {
	const {watch} = tabOf(state);
	if (!watch?.quiz || watch.quiz.turn?.step === watch.frame.step) return state;
	const {search, frame, quiz} = watch;
	// Going back after the last question starts a new quiz.
	if (quiz.turn && !openQuestion(quiz)) return startQuiz(state);

	const unasked = withQuiz(state, {turn: undefined, reply: undefined});
	if (frame.finished) return goToStep(unasked, 0);
	const since = frame.events.length - 1 - frame.events.findLastIndex(isMove);
	if (since > 0) return goToStep(unasked, frame.step - since);
	const turn = createQuizQuestion(search.algorithm, frame.step, searchState);
	if (!isMove(turn.move) && frame.step > 0) return goToStep(unasked, 0);
	return playUpTo(withQuiz(unasked, {cursor: frame.pieces.at(-1) ?? TOP_LEFT}), search, turn);
}

/** Shows the reply to an answer. Only the first answer to each question counts for the score. */
function replyWith(
	state: State,
	watch: WatchedSearch,
	cursor: Square,
	reply: Quiz['reply'],
): State {
	const {quiz, score = NO_SCORE} = watch;
	const told = withQuiz(state, {cursor, reply});
	if (quiz?.reply !== undefined && quiz.reply !== 'right') return told;
	return withWatch(told, {
		score: {
			asked: score.asked + 1,
			right: score.right + Number(reply === 'right'),
			mistakes: typeof reply === 'object' ? [...score.mistakes, reply.mistake] : score.mistakes,
		},
	});
}

export function answerQuiz(state: State, square = quizOf(state)?.cursor): State {
	const {watch} = tabOf(state);
	const turn = openQuestion(watch?.quiz);
	if (!watch || !turn || !square) return state;
	const objection = findObjection(watch.search, turn, square);
	const told = replyWith(state, watch, square, objection ?? 'right');
	if (objection) return pause(told);
	const {step, state: after} = turn.after;
	return playUpTo(told, watch.search, createQuizQuestion(watch.search.algorithm, step, after));
}

export function showAnswer(state: State, watch: WatchedSearch): State {
	const square = openQuestion(watch.quiz)?.move.square;
	return square ? pause(replyWith(state, watch, square, 'shown')) : state;
}

/** Uses the typed squares as answers, one after another, and stops at the first wrong one. */
export function answerText(state: State, text: string): State {
	const {size} = gameOf(state);
	const squares = parseSquares(text);
	if (!squares.ok) return showRefusal(state, explainNoSquare(squares.reason.word));
	const outside = squares.value.find(square => !isOnBoard(square, size));
	if (outside) return showRefusal(state, explainOffBoard(outside, size));
	let answered = state;
	for (const square of squares.value) {
		answered = answerQuiz(answered, square);
		if (quizOf(answered)?.reply !== 'right') break;
	}
	return answered;
}
