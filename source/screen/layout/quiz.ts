/** What the quiz ("Your turn" on screen) adds to the display of a search. */
import {formatSquare} from '../../engine/notation.ts';
import {isMove, type QuizQuestion} from '../../engine/search/quiz.ts';
import {includesSquare, sameSquare} from '../../engine/square.ts';
import type {Solver} from '../../describe/solvers.ts';
import {toSentence} from '../../describe/words.ts';
import {span, type Span, type ScreenContent} from '../puzzles/content.ts';
import {describeScore, openQuestion} from '../state/quiz.ts';
import {
	gameOf,
	puzzleOf,
	type Quiz,
	type QuizScore,
	type State,
	type WatchedSearch,
} from '../state/state.ts';
import {showSearch} from './watch.ts';

const WORDS = {
	queen: {task: 'place the next queen, or lift the newest', place: 'places on'},
	knight: {task: 'make the next leap, or take the last back', place: 'leaps to'},
};

/** The question, and what Enter would do on the cursor's square. */
function question(
	{piece}: Solver,
	{state}: QuizQuestion,
	{cursor}: Quiz,
	canLift: boolean,
): Span[] {
	const {task, place} = WORDS[piece];
	const name = formatSquare(cursor);
	const asking = span(`Your turn: ${task}.`, 'accent');
	if (!includesSquare(state.pieces, cursor)) {
		return [asking, span(`Enter ${place} ${name}.`, 'muted')];
	}
	const isNewest = canLift && sameSquare(cursor, state.pieces.at(-1)!);
	return isNewest ? [asking, span(`Enter takes ${name} back.`, 'muted')] : [asking];
}

function showQuestion(
	state: State,
	watch: WatchedSearch,
	quiz: Quiz,
	turn: QuizQuestion,
): ScreenContent {
	const {solver} = puzzleOf(state);
	const {search, frame} = watch;
	const {reply} = quiz;
	const view = showSearch(state, watch);
	const buildScene = (event?: QuizQuestion['move']) =>
		solver.scene(search, frame.pieces, event, gameOf(state).deal?.count);
	const asking = question(solver, turn, quiz, frame.depth > search.problem.fixed.length);

	if (reply === 'shown') {
		const {kind, square} = turn.move;
		const scene = buildScene();
		scene.changeMark(square!, kind === 'place' ? 'tip' : 'tip-lift');
		const words = `The answer: ${solver.describeEvent(turn.move)}.`;
		return {...view, scene, status: [span(words, 'accent'), ...asking.slice(1)]};
	}
	if (typeof reply === 'object') {
		const isDrawn = 'rejection' in reply;
		const why = isDrawn ? solver.describeEvent(reply.rejection) : reply.clause;
		const scene = buildScene(isDrawn ? reply.rejection : undefined);
		const status = [
			span(`No. ${toSentence(why)}`, 'bad'),
			span('Try again, or t shows it.', 'muted'),
		];
		return {...view, scene, status};
	}
	const past = frame.step > 0 ? view.status : [];
	return {...view, status: [...(reply ? [span('Right!', 'good')] : []), ...past, ...asking]};
}

/** The display of a search that has a score, during the quiz or after it. */
export function showQuiz(state: State, watch: WatchedSearch, score: QuizScore): ScreenContent {
	const {quiz, frame} = watch;
	const turn = openQuestion(quiz);
	const isWaiting = quiz && turn?.step === frame.step;
	const view = isWaiting ? showQuestion(state, watch, quiz, turn) : showSearch(state, watch);
	// Highlighting the best row's number would reveal the answer.
	for (const [row, note] of isWaiting ? view.scene.rowNotes : []) {
		view.scene.rowNotes.set(row, {...note, isHighlighted: false});
	}

	const {right, asked} = score;
	const tally = span(`Right: ${right} of ${asked}`, right === asked ? 'good' : 'accent');
	const [headline, ...rest] = view.facts;
	const facts =
		headline && 'left' in headline ? [{left: tally, right: headline.left}, ...rest] : rest;
	const [ending, ...conclusion] = view.status;
	if (frame.finished && asked > 0) {
		return {
			...view,
			facts,
			status: [ending!, span(describeScore(score), 'accent'), ...conclusion],
		};
	}
	if (quiz?.reply !== 'right' || isWaiting) return {...view, facts};
	// Until the search takes its next step, the latest event is still the previous move.
	const latest = frame.events.at(-1);
	const news = latest && !isMove(latest) ? view.status : [];
	return {...view, facts, status: [span('Right!', 'good'), ...news]};
}
