/** What the quiz ("Your turn" on screen) adds to the display of a search. */
import {listNeighbours} from '../../engine/knight/rules.ts';
import {isMove, type QuizQuestion} from '../../engine/search/quiz.ts';
import {countQuestionsBefore, countRight, isScored, type Round} from '../../engine/search/round.ts';
import {includesSquare, type Square} from '../../engine/square.ts';
import type {Scene} from '../../describe/scenes/scene.ts';
import {formatNumber, toSentence} from '../../describe/words.ts';
import {span, type Fact, type Span, type ScreenContent} from '../puzzles/content.ts';
import {describeMistakes, formatScore, isRoundOver, openQuestion} from '../state/quiz.ts';
import {gameOf, puzzleOf, type State, type WatchedSearch} from '../state/state.ts';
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

/** Ordinals, because a plain number on a square is a step of the walk. */
const ORDINALS = ['1st', '2nd', '3rd', '4th', '5th', '6th', '7th', '8th'];

/**
 * Numbers the unvisited squares around the knight, clockwise. The illegal ones are numbered too, as
 * the player must spot them. If a heuristic's numbers give the order, only its ties are numbered.
 */
function drawLeapOrder(scene: Scene, {search, frame: {pieces}}: WatchedSearch): void {
	const {heuristic} = search.algorithm;
	const leaps = listNeighbours(pieces.at(-1)!, scene.size).filter(
		square => !includesSquare(pieces, square),
	);
	if (!heuristic?.ordersSquares) {
		for (const [index, square] of leaps.entries()) writeOn(scene, square, ORDINALS[index]!);
		return;
	}
	const figures = heuristic.values({size: scene.size, pieces}, undefined);
	for (const figure of figures) {
		const tied = figures.filter(({value}) => value === figure.value);
		if (tied.length === 1 || !('square' in figure)) continue;
		writeOn(scene, figure.square, `tie ${tied.indexOf(figure) + 1}`);
	}
}

/** Writes on a square, under its mark if it has one. A heuristic's number is never replaced. */
function writeOn(scene: Scene, square: Square, text: string): void {
	const spot = scene.at(square);
	scene.put(
		square,
		spot ? {...spot, caption: spot.caption ?? text} : {mark: 'figure', label: text},
	);
}

/** What the numbers on the board mean, and what the rule takes for granted. */
export function listRuleNotes(state: State, {search}: WatchedSearch): string[] {
	const {heuristic} = search.algorithm;
	const figures = heuristic?.name.toLowerCase();
	if (puzzleOf(state).solver.piece === 'queen') {
		return figures ? [`Beside each row: ${figures}.`] : [];
	}
	return [
		...(heuristic?.ordersSquares ? [] : ['1st, 2nd: the order of its tries.']),
		...(figures ? [`In brackets: ${figures}.`] : []),
		'A legal leap never turns back.',
	];
}

/** What has just happened, and how to answer. The second is never crowded out by the first. */
function describeQuestion(state: State, watch: WatchedSearch, past: Span): Span[] {
	const {search, frame, quiz} = watch;
	const {place, lift, brief} = HOW_TO_ANSWER[puzzleOf(state).solver.piece];
	const width = state.window.width - 2 * MARGIN;
	const canLift = frame.depth > search.problem.fixed.length;
	const how = canLift ? `${place}, ${lift}.` : `${place}.`;
	const news = [
		...(quiz?.reply ? [span('Right!', 'good')] : []),
		past,
		span(frame.step > 0 ? 'What comes next?' : 'What does the rule do first?'),
	];
	let room = width + 1;
	return [
		...news.filter(({text}) => (room -= text.length + 1) >= 0),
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
	const {solver} = puzzleOf(state);
	const {search, frame, quiz, round} = watch;
	const reply = quiz?.reply;
	const buildScene = (event?: QuizQuestion['move']) =>
		solver.scene(search, frame.pieces, event, gameOf(state).deal?.count);

	if (reply === 'shown') {
		const {kind, square} = turn.move;
		const scene = buildScene();
		scene.changeMark(square!, kind === 'place' ? 'tip' : 'tip-lift');
		const answer = span(`The answer: ${solver.describeEvent(turn.move)}.`, 'accent');
		return {scene, status: [answer, span('Press Enter on the star to go on.', 'muted')]};
	}
	if (typeof reply === 'object') {
		const isDrawn = 'rejection' in reply;
		const why = isDrawn ? solver.describeEvent(reply.rejection) : reply.clause;
		const status = [
			span(`No. ${toSentence(why)}`, 'bad'),
			span('Try again, or t shows the answer.', 'muted'),
		];
		return {scene: buildScene(isDrawn ? reply.rejection : undefined), status};
	}
	const usual = frame.step > 0 ? view.status[0]! : span('Your turn.');
	const past = isScored(round!, turn) ? span('This question is scored already.', 'warn') : usual;
	return {scene: view.scene, status: describeQuestion(state, watch, past)};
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
function listRoundFacts(state: State, round: Round): Fact[] {
	const turn = openQuestion(state);
	const {answers, length} = round;
	const current = turn ? countQuestionsBefore(round, turn) : length - 1;
	const progress = isRoundOver(state) ? 'Round over' : `Question ${current + 1} of ${length}`;
	const symbols = Array.from({length}, (_, index) => {
		const answer = answers[index];
		if (answer) return answer.mistake ? span('× ', 'bad') : span('✓ ', 'good');
		return index === current ? span('? ', 'accent') : span('· ', 'muted');
	});
	return [
		{
			left: span(progress, 'strong'),
			right: answers.length > 0 ? span(`Right: ${formatScore(round)}`) : undefined,
		},
		{bar: answers.length, of: length, symbols, tone: 'accent'},
	];
}

export function showQuiz(state: State, watch: WatchedSearch): ScreenContent {
	const {quiz, frame, round} = watch;
	const view = showSearch(state, watch);
	if (!round) return view;
	const {display, solver} = puzzleOf(state);
	const turn = openQuestion(state);
	const facts = [
		...listRoundFacts(state, round),
		{
			left: span(`Step: ${formatNumber(frame.step)}`, 'muted'),
			right: span(display.headline(frame), 'muted'),
		},
	];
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
	const news = latest && !isMove(latest) ? view.status : [];
	return {...view, facts, status: [span('Right!', 'good'), ...news]};
}
