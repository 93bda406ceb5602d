/** The quiz ("Your turn" on screen): the player makes each placement and backtrack of a search. */
import {formatSquare, parseSquares} from '../../engine/notation.ts';
import {
	isMove,
	findObjection,
	advanceQuizQuestion,
	createQuizQuestion,
	type QuizQuestion,
} from '../../engine/search/quiz.ts';
import {
	countQuestionsBefore,
	countRight,
	createRound,
	DEFAULT_QUESTIONS,
	findCommonestMistake,
	isScored,
	lastScoredStep,
	scoreAnswer,
	type Round,
} from '../../engine/search/round.ts';
import type {SearchFrame} from '../../engine/search/run.ts';
import type {Search, SearchState} from '../../engine/search/search.ts';
import {isOnBoard, sameSquare, type Square} from '../../engine/square.ts';
import {explainNoSquare, explainOffBoard} from '../../describe/reasons.ts';
import {clamp} from '../geometry.ts';
import {newPosition} from '../games/position.ts';
import {
	showRefusal,
	positionOf,
	gameOf,
	tabOf,
	showNotice,
	TOP_LEFT,
	type Quiz,
	type State,
	type WatchedSearch,
} from './state.ts';
import {goToStep, pause, visibleSearch, setPace, SPEEDS, withWatch} from './watching.ts';

/** At this speed or faster, the steps between two questions take about a second at most. */
const SLOWEST_QUIZ_SPEED = SPEEDS.indexOf(16);

export const quizOf = (state: State): Quiz | undefined => tabOf(state).watch?.quiz;

/** The round that is being played, or that was played last in this search. */
const roundOf = (state: State): Round | undefined => tabOf(state).watch?.round;

/** The question that waits for an answer, if there is one. */
export function openQuestion(state: State): QuizQuestion | undefined {
	const turn = quizOf(state)?.turn;
	const round = roundOf(state);
	return turn && round && countQuestionsBefore(round, turn) < round.length ? turn : undefined;
}

/** Whether the round's last move has been made, and the search has shown it. */
export function isRoundOver(state: State): boolean {
	const {watch} = tabOf(state);
	if (!watch?.quiz || openQuestion(state)) return false;
	return watch.quiz.turn?.step === watch.frame.step || watch.round?.length === 0;
}

export const canStartAnotherRound = (state: State): boolean =>
	isRoundOver(state) && roundOf(state)!.length > 0;

/** The score so far, as `8 of 10`. */
export const formatScore = (round: Round): string =>
	`${countRight(round)} of ${round.answers.length}`;

export function describeMistakes(round: Round): string {
	const commonest = findCommonestMistake(round);
	return commonest ? `Commonest mistake: ${commonest}.` : 'No mistakes!';
}

function withQuiz(state: State, changes: Partial<Quiz>): State {
	const quiz = quizOf(state);
	return quiz ? withWatch(state, {quiz: {...quiz, ...changes}}) : state;
}

export function moveQuizCursor(state: State, cursor: Square): State {
	const canMove = openQuestion(state) && !sameSquare(cursor, quizOf(state)!.cursor);
	return canMove ? withQuiz(state, {cursor, hasCursorMoved: true}) : state;
}

/** The step of the latest placement or backtrack, or 0 if there has been none. */
const latestMoveStep = ({step, events}: SearchFrame) =>
	step - (events.length - 1 - events.findLastIndex(isMove));

/** Whether the search stands among the questions of a round that is not yet fully scored. */
const isInsideRound = (round: Round, frame: SearchFrame) =>
	round.answers.length < round.length &&
	frame.step >= round.firstStep &&
	latestMoveStep(frame) <= lastScoredStep(round);

/** Starts a round at the search's step. Inside an unfinished round, it goes on with that one. */
export function startQuiz(state: State): State {
	const watch = visibleSearch(state);
	if (!watch) return showRefusal(state, 'A replay has no turns: Esc and then s shows the solver');
	const {search, frame, speed, pace, quiz, round, previousRound} = watch;
	if (search.algorithm.review) {
		return showRefusal(state, 'A recording has no turns: a shows plain backtracking, which has');
	}
	if (!search.algorithm.quiz) {
		return showRefusal(
			state,
			`${search.algorithm.name} chooses at random, so you cannot take its turn`,
		);
	}
	const started = withWatch(state, {
		quiz: {cursor: TOP_LEFT, speed: quiz?.speed ?? speed},
		round: round?.answers.length && isInsideRound(round, frame) ? round : undefined,
		previousRound: round?.answers.length ? round : previousRound,
		speed: Math.max(speed, SLOWEST_QUIZ_SPEED),
	});
	return goToStep(started, pace.kind === 'step' ? pace.target : frame.step);
}

export function toggleQuiz(state: State, {quiz, round}: WatchedSearch): State {
	if (!quiz) return startQuiz(state);
	const stopped = withWatch(pause(state), {quiz: undefined, speed: quiz.speed});
	return round?.answers.length
		? showNotice(stopped, `Your turn: ${formatScore(round)} right. ${describeMistakes(round)}`)
		: stopped;
}

/**
 * Runs the search up to the next question. On a full board it first shows whether that is a
 * solution. If no move is left, it runs to the end.
 */
function playUpTo(state: State, {algorithm, problem}: Search, next: QuizQuestion): State {
	const {solver, walking} = gameOf(state);
	const {pieces} = next.state;
	const judged =
		pieces.length === solver.mostPieces(problem) ? advanceQuizQuestion(algorithm, next) : next;
	const turn = isMove(next.move) ? judged : {...next, ...next.after};
	const cursor = walking?.pieceSquare(newPosition(problem.size, pieces));
	const asked = withQuiz(state, {turn, hasCursorMoved: false, ...(cursor && {cursor})});
	return setPace(asked, {kind: 'running', upTo: turn.step});
}

/**
 * Asks a question from where the search has stopped. A tried or rejected square would reveal the
 * answer, so the search first goes back to its latest move. It never leaves a round that has begun,
 * and a new round with no move left to ask about begins at the start of the search.
 */
export function askFrom(state: State, searchState: SearchState): State {
	const {watch} = tabOf(state);
	if (!watch?.quiz || watch.quiz.turn?.step === watch.frame.step) return state;
	const {search, frame, round} = watch;
	const unasked = withQuiz(state, {turn: undefined, reply: undefined});
	const latest = latestMoveStep(frame);
	const step = round ? clamp(latest, round.firstStep, lastScoredStep(round)) : latest;
	if (step !== frame.step) return goToStep(unasked, step);

	const turn = createQuizQuestion(search.algorithm, step, searchState);
	if (!round && !isMove(turn.move) && step > 0) return goToStep(unasked, 0);
	const inRound = withWatch(unasked, {
		round: round ?? createRound(search.algorithm, turn, state.questions ?? DEFAULT_QUESTIONS),
	});
	return playUpTo(withQuiz(inRound, {cursor: frame.pieces.at(-1) ?? TOP_LEFT}), search, turn);
}

/** Shows the reply to an answer, and scores the answer if it is the first to its question. */
function replyWith(state: State, turn: QuizQuestion, cursor: Square, reply: Quiz['reply']): State {
	const shown = reply === 'shown' ? 'asking for the answer' : undefined;
	const mistake = typeof reply === 'object' ? reply.mistake : shown;
	const round = scoreAnswer(roundOf(state)!, turn, mistake);
	return withWatch(withQuiz(state, {cursor, reply}), {round});
}

function answerWith(state: State, square: Square): State {
	const {watch} = tabOf(state);
	const turn = openQuestion(state);
	if (!watch || !turn) return state;
	const objection = findObjection(watch.search, turn, square);
	const told = replyWith(state, turn, square, objection ?? 'right');
	if (objection) return pause(told);
	const {step, state: after} = turn.after;
	return playUpTo(told, watch.search, createQuizQuestion(watch.search.algorithm, step, after));
}

/** Answers with a square that was clicked or, for Enter, with the square under the cursor. */
export function answerQuiz(state: State, clicked?: Square): State {
	if (clicked) return answerWith(state, clicked);
	if (canStartAnotherRound(state)) return startQuiz(state);
	const {quiz, round} = tabOf(state).watch ?? {};
	const turn = openQuestion(state);
	if (!quiz || !round || !turn) return state;
	// The player did not put the cursor where it starts, so that square is never a miss.
	const isChosen = quiz.hasCursorMoved || isScored(round, turn);
	if (isChosen || sameSquare(quiz.cursor, turn.move.square!)) return answerWith(state, quiz.cursor);
	return showNotice(
		pause(state),
		`First move the cursor with the arrow keys: ${formatSquare(quiz.cursor)} is not the next move.`,
	);
}

export function showAnswer(state: State): State {
	const turn = openQuestion(state);
	return turn ? pause(replyWith(state, turn, turn.move.square!, 'shown')) : state;
}

/** Uses the typed squares as answers, one after another, and stops at the first wrong one. */
export function answerText(state: State, text: string): State {
	const {size} = positionOf(state);
	const squares = parseSquares(text);
	if (!squares.ok) return showRefusal(state, explainNoSquare(squares.reason.word));
	const outside = squares.value.find(square => !isOnBoard(square, size));
	if (outside) return showRefusal(state, explainOffBoard(outside, size));
	let answered = state;
	for (const square of squares.value) {
		answered = answerWith(answered, square);
		if (quizOf(answered)?.reply !== 'right') break;
	}
	return answered;
}
