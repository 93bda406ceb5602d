/** What the quiz ("Your turn" on screen) adds to the display of a search. */
import {formatSquare} from '../../engine/notation.ts';
import {isMove, type QuizQuestion} from '../../engine/search/quiz.ts';
import {countQuestionsBefore, countRight, isScored, type Round} from '../../engine/search/round.ts';
import {formatNumber, toSentence} from '../../describe/words.ts';
import {span, type Fact, type Span, type ScreenContent} from '../games/content.ts';
import {describeMistakes, formatScore, isRoundOver, openQuestion} from '../state/quiz.ts';
import {positionOf, gameOf, type State, type WatchedSearch} from '../state/state.ts';
import {drawLeapOrder} from './quiz-order.ts';
import {showSearch} from './watch.ts';
import {MARGIN} from './window.ts';

const HOW_TO_ANSWER = {
	queen: {
		place: 'Choose an empty square to place a queen',
		lift: 'or the newest queen to lift her',
		brief: 'Choose a square, or a queen to lift.',
	},
	knight: {
		place: 'Choose an empty square to leap to',
		lift: 'or the knight to take its last leap back',
		brief: 'Choose a leap, or the knight to undo.',
	},
};

/** A line of news, cut to what fits, and then a line that says how to answer. */
function buildPrompt(state: State, {search, frame}: WatchedSearch, news: readonly Span[]): Span[] {
	const {place, lift, brief} = HOW_TO_ANSWER[gameOf(state).solver.piece];
	const width = state.window.width - 2 * MARGIN;
	const canLift = frame.depth > search.problem.fixed.length;
	const how = canLift ? `${place}, ${lift}.` : `${place}.`;
	let room = width + 1;
	return [
		...news.filter(({text}, index) => (room -= text.length + 1) >= 0 || index === 0),
		span(how.length <= width ? how : brief, 'accent'),
	];
}

/** The board and the status while a question waits for its answer. */
function showQuestion(
	state: State,
	watch: WatchedSearch,
	turn: QuizQuestion,
	view: ScreenContent,
): Pick<ScreenContent, 'scene' | 'status'> {
	const {solver} = gameOf(state);
	const {search, frame, quiz, round} = watch;
	const reply = quiz?.reply;
	const buildScene = (event?: QuizQuestion['move']) =>
		solver.scene(search, frame.pieces, event, positionOf(state).deal?.count);

	// A piece that was just lifted is not drawn, or the player might try to lift it again. Each
	// square that has been tried from this position gets a cross.
	const waiting = frame.events.at(-1)?.kind === 'backtrack' ? buildScene() : view.scene;
	for (const {square} of frame.path!.at(-1)!.children) waiting.put(square!, {mark: 'ruled-out'});

	if (reply === 'shown') {
		const {kind, square} = turn.move;
		const scene = buildScene();
		scene.changeMark(square!, kind === 'place' ? 'tip' : 'tip-lift');
		const answer = span(`The answer: ${solver.describeEvent(turn.move)}.`, 'accent');
		return {scene, status: [answer, span(`Choose ${formatSquare(square!)} to go on.`, 'muted')]};
	}
	if (typeof reply === 'object') {
		const isDrawn = 'rejection' in reply;
		const why = isDrawn ? solver.describeEvent(reply.rejection) : reply.clause;
		const news = [span(`No. ${toSentence(why)}`, 'bad'), span('Try again.')];
		const scene = isDrawn ? buildScene(reply.rejection) : waiting;
		return {scene, status: buildPrompt(state, watch, news)};
	}
	const past = frame.step > 0 ? view.status[0]! : span('Your turn.');
	const news = [
		...(reply ? [span('Right!', 'good')] : []),
		isScored(round!, turn) ? span('This question is scored already.', 'warn') : past,
		span(frame.step > 0 ? 'What comes next?' : 'What does the rule do first?'),
	];
	return {scene: waiting, status: buildPrompt(state, watch, news)};
}

function describeRoundEnd({frame}: WatchedSearch, round: Round): Span[] {
	if (round.length === 0) {
		return [span('This search makes no move, so there is no question to ask.', 'warn')];
	}
	const isPerfect = countRight(round) === round.length;
	return [
		span(`Round over: ${formatScore(round)}.`, isPerfect ? 'good' : 'strong'),
		span(describeMistakes(round)),
		...(frame.finished ? [span('The search is complete.')] : []),
		span('Press Enter for another round.', 'accent'),
	];
}

/** The question's number, the score, and a symbol for each question of the round. */
function listRoundFacts(state: State, {frame}: WatchedSearch, round: Round): Fact[] {
	const turn = openQuestion(state);
	const {answers, length} = round;
	const current = turn ? countQuestionsBefore(round, turn) : length - 1;
	const progress = isRoundOver(state) ? 'Round over' : `Question ${current + 1} of ${length}`;
	const symbols = Array.from({length}, (_, index) => {
		const answer = answers[index];
		if (answer) return answer.mistake ? span('× ', 'bad') : span('✓ ', 'good');
		return index === current ? span('? ', 'accent') : span('─ ', 'faint');
	});
	return [
		{
			left: span(progress, 'strong'),
			more: [
				...(answers.length > 0 ? [span(`Right: ${formatScore(round)}`)] : []),
				span(`Step: ${formatNumber(frame.step)}`, 'muted'),
				span(gameOf(state).display.headline(frame), 'muted'),
			],
		},
		{bar: answers.length, of: length, symbols, tone: 'accent'},
	];
}

export function showQuiz(state: State, watch: WatchedSearch): ScreenContent {
	const {quiz, frame, round} = watch;
	const view = showSearch(state, watch);
	if (!round) return view;
	const {solver} = gameOf(state);
	const turn = openQuestion(state);
	const facts = listRoundFacts(state, watch, round);
	if (isRoundOver(state)) return {...view, facts, status: describeRoundEnd(watch, round)};
	if (turn?.step === frame.step) {
		const {scene, status} = showQuestion(state, watch, turn, view);
		if (solver.piece === 'knight') drawLeapOrder(scene, watch);
		// Highlighting the best row's number would reveal the answer.
		for (const [row, note] of scene.rowNotes) {
			scene.rowNotes.set(row, {...note, isHighlighted: false});
		}
		return {...view, facts, scene, status};
	}
	if (quiz?.reply !== 'right') return {...view, facts};
	// Until the search takes its next step, the latest event is still the previous move.
	const latest = frame.events.at(-1);
	const news =
		latest && !isMove(latest) ? [span('The search goes on:', 'muted'), ...view.status] : [];
	return {...view, facts, status: [span('Right!', 'good'), ...news]};
}
