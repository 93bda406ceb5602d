/** What the quiz ("Your turn" on screen) adds to the display of a search. */
import {listNeighbours} from '../../engine/knight/rules.ts';
import {isMove, type QuizQuestion} from '../../engine/search/quiz.ts';
import {countQuestionsBefore, countRight, isScored, type Round} from '../../engine/search/round.ts';
import {includesSquare} from '../../engine/square.ts';
import type {Scene} from '../../describe/scenes/scene.ts';
import {formatNumber, toSentence} from '../../describe/words.ts';
import {span, type Fact, type Span, type ScreenContent} from '../puzzles/content.ts';
import {describeMistakes, formatScore, isRoundOver, openQuestion} from '../state/quiz.ts';
import {gameOf, puzzleOf, type State, type WatchedSearch} from '../state/state.ts';
import {showSearch} from './watch.ts';

const HOW_TO_ANSWER = {
	queen: {
		forward: 'Choose an empty square to place a queen',
		back: 'or the newest queen to lift her',
	},
	knight: {
		forward: 'Choose an empty square to leap to',
		back: 'or the knight to take its last leap back',
	},
};

/** Ordinals, because a plain number on a square is a step of the walk. */
const ORDINALS = ['1st', '2nd', '3rd', '4th', '5th', '6th', '7th', '8th'];

/**
 * Numbers the unvisited squares around the knight, clockwise. The illegal ones are numbered too, as
 * the player must spot them. An algorithm that orders its leaps has its own numbers there already.
 */
function drawLeapOrder(scene: Scene, {search, frame: {pieces}}: WatchedSearch): void {
	if (search.algorithm.heuristic) return;
	const leaps = listNeighbours(pieces.at(-1)!, scene.size).filter(
		square => !includesSquare(pieces, square),
	);
	for (const [index, square] of leaps.entries()) {
		const spot = scene.at(square);
		const ordinal = ORDINALS[index];
		scene.put(square, spot ? {...spot, caption: ordinal} : {mark: 'figure', label: ordinal});
	}
}

/** The algorithm's rule, and what the numbers on the board mean. */
export function describeRule(state: State, {search: {algorithm}}: WatchedSearch): Span[] {
	const {heuristic, rule} = algorithm;
	const isKnight = puzzleOf(state).solver.piece === 'knight';
	if (heuristic) {
		const where = isKnight ? 'In brackets' : 'Beside each row';
		return [span(rule), span(`${where}: its ${heuristic.name.toLowerCase()}.`, 'muted')];
	}
	return isKnight
		? [span(rule), span('It tries 1st, 2nd... as on the board.', 'muted')]
		: [span(rule)];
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
	const {forward, back} = HOW_TO_ANSWER[solver.piece];
	const canLift = frame.depth > search.problem.fixed.length;
	// Only the first sentence about the last step is shown, so that the question always fits.
	const past = frame.step > 0 ? view.status.slice(0, 1) : [span('What does the rule do first?')];
	const status = [
		...(reply ? [span('Right!', 'good')] : []),
		...(isScored(round!, turn) ? [span('This question is scored already.', 'warn')] : past),
		span(canLift ? `${forward}, ${back}.` : `${forward}.`, 'accent'),
	];
	return {scene: view.scene, status};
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
function listRoundFacts(round: Round, turn: QuizQuestion | undefined): Fact[] {
	const {answers, length} = round;
	const current = turn ? countQuestionsBefore(round, turn) : length;
	const symbols = Array.from({length}, (_, index) => {
		const answer = answers[index];
		if (answer) return answer.mistake ? span('× ', 'bad') : span('✓ ', 'good');
		return index === current ? span('? ', 'accent') : span('· ', 'muted');
	});
	return [
		{
			left: span(turn ? `Question ${current + 1} of ${length}` : 'Round over', 'strong'),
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
		...listRoundFacts(round, turn),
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
