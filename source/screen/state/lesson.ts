/** The lesson's reducer. It sets each card up on a scratch board, and waits for the card's event. */
import {explainAttacked} from '../../describe/reasons.ts';
import {toSentence} from '../../describe/words.ts';
import {scanSquares, formatSquare, parseSquare} from '../../engine/notation.ts';
import {attackOn} from '../../engine/queens/rules.ts';
import {type Square, includesSquare, sameSquare} from '../../engine/square.ts';
import {type CardStart, type LessonEvent, findStart, toSearch, runSearch} from '../lesson/cards.ts';
import {CHAPTERS} from '../lesson/chapters.ts';
import {EMPTY_DRAFT} from '../lesson/gaps.ts';
import {placedQueens} from '../games/queens/position.ts';
import type {UserAction} from './actions.ts';
import {play} from './positions.ts';
import {toggleMenu} from './overlays.ts';
import {startQuiz, isRoundOver, formatScore, describeMistakes} from './quiz.ts';
import {openScratchBoard, savedPart} from './scratch.ts';
import {
	awaitedEvent,
	type State,
	tabOf,
	type Lesson,
	withLesson,
	withTab,
	positionOf,
	showNotice,
} from './state.ts';
import {pause, startWatching, goToStep, withWatch, SPEEDS, setPace} from './watching.ts';
import {reduceWriting, showFinding} from './writing.ts';

/** What the screen does as usual during the lesson. */
const ALWAYS_ALLOWED: ReadonlyArray<UserAction['type']> = [
	'nothing',
	'close',
	'toggle-menu',
	'toggle-help',
	'turn-page',
	'scroll-to',
];
const ALLOWED_BY_EVENT: Record<LessonEvent['kind'], ReadonlyArray<UserAction['type']>> = {
	enter: [],
	square: ['move-cursor'],
	row: ['move-cursor'],
	search: ['change-speed'],
	round: ['move-cursor', 'answer', 'show-answer'],
	guess: [],
	function: [],
};

function setUpBoard(state: State, {position, moves, step}: CardStart): State {
	const empty = openScratchBoard(state, position.game, position.size);
	if ('queens' in position) return play(empty, scanSquares(moves).squares);
	const {algorithm, problem} = toSearch(position);
	const watching = pause(startWatching(empty, algorithm, problem));
	return step > 0 ? goToStep(watching, step) : watching;
}

/** Saves the learner's place. After the last card, the lesson next opens at its beginning. */
function moveBookmark(state: State, chapter: number, isLastCard: boolean): State {
	const own = state.setAside!;
	if (chapter === own.bookmark.chapter && !isLastCard) return state;
	const bookmark = isLastCard ? {chapter: 0, finished: true} : {...own.bookmark, chapter};
	return {...state, setAside: {...own, bookmark}};
}

/**
 * Shows a card. A card that follows the one on show keeps its board. `lead` is a sentence on what
 * the learner just did, to stand before its story.
 */
function showCard(state: State, chapter: number, index: number, lead?: string): State {
	const {cards} = CHAPTERS[chapter]!;
	const card = cards[index]!;
	const {waitsFor} = card;
	const start = findStart(cards, index);
	const keepsBoard = !card.position && state.lesson?.card === cards[index - 1];
	let next = keepsBoard ? state : setUpBoard(state, start);
	let lastStep;
	if (waitsFor.kind === 'round') next = startQuiz({...next, questions: undefined});
	if (waitsFor.kind === 'search') {
		lastStep = runSearch(tabOf(next).watch!.search, waitsFor.until, start.step).step;
		next = withWatch(next, {speed: SPEEDS.indexOf(waitsFor.speed)});
	}
	const draft = state.lesson?.draft ?? EMPTY_DRAFT;
	const told = typeof card.story === 'string' ? card.story : card.story(draft);
	const story = lead ? `${lead} ${told}` : told;
	return {
		...moveBookmark(next, chapter, card === CHAPTERS.at(-1)!.cards.at(-1)),
		view: card.compared ? 'Compare' : 'Tree',
		lesson: {chapter, index, card, panels: start.panels, story, lastStep, draft},
	};
}

/** `chapter` counts from 0. By default, the lesson goes on where it was left. */
export const startLesson = (state: State, chapter = savedPart(state).bookmark.chapter): State =>
	showCard(state, chapter, 0);

function nextCard(state: State, {chapter, index}: Lesson, lead?: string): State {
	if (CHAPTERS[chapter]!.cards[index + 1]) return showCard(state, chapter, index + 1, lead);
	return CHAPTERS[chapter + 1] ? startLesson(state, chapter + 1) : toggleMenu(state);
}

/** A search is paused, or it would bring the learner forward again before the next key. */
function previousCard(state: State, {chapter, index}: Lesson): State {
	if (chapter + index === 0) return showNotice(state, 'This is the first caption.');
	const back =
		index > 0
			? showCard(state, chapter, index - 1)
			: showCard(state, chapter - 1, CHAPTERS[chapter - 1]!.cards.length - 1);
	return withLesson(back, {isPaused: back.lesson!.lastStep !== undefined});
}

/** Why `chosen` is not the square that the lesson wants, where an attack is not the reason. */
function explainWrongSquare(queens: readonly Square[], chosen: Square, wanted: Square): string {
	const name = formatSquare(chosen);
	if (includesSquare(queens, chosen)) return `The queen on ${name} can stay for now.`;
	if (includesSquare(queens, wanted)) return 'It is not yet time for a new queen.';
	return `${name} is safe, but not the next to try.`;
}

function chooseSquare(before: State, lesson: Lesson, chosen: Square): State {
	const {waitsFor} = lesson.card;
	const state = withTab(before, {cursor: chosen});
	const queens = placedQueens(positionOf(state));
	if (waitsFor.kind === 'row') {
		if (chosen.row === waitsFor.row) {
			const attack = attackOn(queens, chosen)!;
			return withLesson(nextCard(state, lesson, toSentence(explainAttacked(attack))), {attack});
		}
		return showNotice(
			state,
			`${formatSquare(chosen)} is in row ${chosen.row}. Go to row ${waitsFor.row}, which has an arrow beside it.`,
		);
	}
	if (waitsFor.kind !== 'square') return showNotice(before, 'No square is needed now.');
	const wanted = parseSquare(waitsFor.square)!;
	if (sameSquare(chosen, wanted)) return nextCard(play(state, [chosen]), lesson);
	const isOccupied = [chosen, wanted].some(square => includesSquare(queens, square));
	const attack = isOccupied ? undefined : attackOn(queens, chosen);
	const why = attack
		? toSentence(explainAttacked(attack))
		: explainWrongSquare(queens, chosen, wanted);
	return showNotice(
		withLesson(state, {starred: wanted, attack}),
		`${why} Choose ${waitsFor.square}, which now has a star.`,
	);
}

function takeGuess(state: State, lesson: Lesson, choice: number): State {
	const {waitsFor} = lesson.card;
	if (waitsFor.kind !== 'guess') return state;
	const {placements} = runSearch(toSearch(waitsFor.search));
	const errors = waitsFor.choices.map(guess => Math.abs(guess - placements));
	return nextCard(state, lesson, errors[choice] === Math.min(...errors) ? 'Right!' : 'No.');
}

function pressEnter(state: State, lesson: Lesson): State {
	const kind = awaitedEvent(lesson);
	if (kind === 'search') return goToStep(state, lesson.lastStep!);
	return kind === 'guess'
		? showNotice(state, 'First make a guess: press 1, 2 or 3. A wrong guess costs nothing.')
		: nextCard(state, lesson);
}

/** Handles an action during the lesson. Returns `undefined` if the screen should handle it as usual. */
export function reduceLesson(state: State, lesson: Lesson, action: UserAction): State | undefined {
	const kind = awaitedEvent(lesson);
	if ([...ALWAYS_ALLOWED, ...ALLOWED_BY_EVENT[kind]].includes(action.type)) return undefined;
	const written = kind === 'function' && reduceWriting(state, lesson, action);
	if (written) return written;
	switch (action.type) {
		case 'change-chapter':
			return CHAPTERS[lesson.chapter + action.by]
				? startLesson(state, lesson.chapter + action.by)
				: showNotice(state, `This is the ${action.by < 0 ? 'first' : 'last'} chapter.`);
		case 'go-on':
			return pressEnter(state, lesson);
		case 'previous-card':
			return previousCard(state, lesson);
		case 'toggle-pause':
			return withLesson(pause(state), {isPaused: !lesson.isPaused});
		case 'guess':
			return takeGuess(state, lesson, action.choice);
		case 'play':
			return chooseSquare(state, lesson, action.square ?? tabOf(state).cursor);
		default:
			return showNotice(state, 'That is not needed here, and nothing has changed.');
	}
}

/** Runs after every action. It keeps a card's search running, and notices a search or a round end. */
export function updateLesson(state: State): State {
	const {lesson} = state;
	const {watch} = tabOf(state);
	if (!lesson || !watch || state.overlay) return state;
	if (lesson.card.waitsFor.kind === 'round' && isRoundOver(state)) {
		return nextCard(
			state,
			lesson,
			`Round over: ${formatScore(watch.round!)}. ${describeMistakes(watch.round!)}`,
		);
	}
	if (lesson.lastStep === undefined || watch.pace.kind !== 'paused') return state;
	if (watch.frame.step >= lesson.lastStep) {
		const {review} = watch.search.algorithm;
		return review?.finding ? showFinding(state, review) : nextCard(state, lesson);
	}
	return lesson.isPaused ? state : setPace(state, {kind: 'running', upTo: lesson.lastStep});
}
