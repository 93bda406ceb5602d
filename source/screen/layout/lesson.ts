/** What the lesson adds to the screen: its header, its caption, and a mark or two on the board. */
import {markAttackLine} from '../../describe/scenes/queens.ts';
import type {Scene} from '../../describe/scenes/scene.ts';
import {formatNumber} from '../../describe/words.ts';
import {parseSquare} from '../../engine/notation.ts';
import {CHOICES, lineOfGap} from '../../engine/queens/gapped-function.ts';
import {placedQueens} from '../games/queens/position.ts';
import {CHAPTERS} from '../lesson/chapters.ts';
import {span, type ScreenContent} from '../games/content.ts';
import {awaitedEvent, positionOf, tabOf, type Lesson, type State} from '../state/state.ts';
import {keyHint} from './key-hints.ts';
import {attackTestScene, cellsScene} from './lesson-function.ts';
import type {Link} from './links.ts';

const RUNNING_TASK = 'Watch it work. Space pauses it, and Enter skips ahead.';
const PAUSED_TASK = 'It is paused. Press Space to let it run, or Enter to skip ahead.';

export const describeChapter = ({chapter}: Lesson): string =>
	`Chapter ${chapter + 1} of ${CHAPTERS.length}: ${CHAPTERS[chapter]!.title}`;

/** The hints for the keys that change the chapter, at the right of the header. */
export function chapterHints(state: State, {chapter}: Lesson): Link[] {
	const hint = (key: string, word: string): Link[] => {
		const link = keyHint(state, key);
		return link.intent ? [link, {...span(word, 'muted'), intent: link.intent}] : [];
	};
	return [
		...(chapter > 0 ? hint('<', ' previous') : []),
		...(CHAPTERS[chapter + 1] ? [span('  '), ...hint('>', ' next chapter')] : []),
	];
}

/** What to do while a finding is the story. The caption's last line has the gap's choices then. */
export const describeMending = (state: State, lesson: Lesson): string | undefined =>
	awaitedEvent(lesson) === 'function' && tabOf(state).watch
		? 'Not right yet. Go to a gap and mend it, or press t for a hint.'
		: undefined;

/** The choices that the keys 1, 2 and 3 make now, if any. */
function listChoices(lesson: Lesson): readonly string[] {
	const {waitsFor} = lesson.card;
	if (waitsFor.kind === 'guess') {
		return waitsFor.choices.map(guess => `about ${formatNumber(guess)}`);
	}
	return awaitedEvent(lesson) === 'function' ? CHOICES[lesson.draft.gap] : [];
}

function choiceLinks(lesson: Lesson, choices: readonly string[]): Link[] {
	const {filling, gap} = lesson.draft;
	const links = choices.flatMap((text, choice): Link[] => {
		const intent = {type: 'guess', choice} as const;
		return [
			{...span(` ${choice + 1} `, 'accent'), inverse: true, intent},
			{...span(` ${text}  `, text === filling[gap] ? 'strong' : 'plain'), intent},
		];
	});
	const isGuess = lesson.card.waitsFor.kind === 'guess';
	return [span(isGuess ? 'Press a number: ' : `Line ${lineOfGap(gap)}: `, 'accent'), ...links];
}

const describeTask = ({card, isPaused, lastStep}: Lesson) =>
	isPaused ? PAUSED_TASK : lastStep === undefined ? card.task : RUNNING_TASK;

/** The caption's last lines, which say what to do. They can be clicked. */
export function listTaskLines(lesson: Lesson): Link[][] {
	const {commands} = lesson.card;
	if (commands) {
		const width = Math.max(...commands.map(([command]) => command.length));
		return commands.map(([command, purpose]) => [
			span(command.padEnd(width), 'accent'),
			span(`  ${purpose}`, 'muted'),
		]);
	}
	const choices = listChoices(lesson);
	if (choices.length > 0) return [choiceLinks(lesson, choices)];
	const task = describeTask(lesson);
	const isEnter = ['enter', 'search'].includes(awaitedEvent(lesson));
	const type = lesson.isPaused ? 'toggle-pause' : 'go-on';
	return task ? [[{...span(task, 'accent'), intent: isEnter ? {type} : undefined}]] : [];
}

/** The last chapter draws boards of its own, to explain the code. */
function chooseScene(state: State, {card, panels}: Lesson): Scene | undefined {
	if (card.test) return attackTestScene(card.test, placedQueens(positionOf(state)));
	return panels.includes('cells') ? cellsScene(placedQueens(positionOf(state))) : undefined;
}

/** Puts the lesson's story in place of the status. A round keeps its own status under the story. */
export function showLesson(state: State, lesson: Lesson, content: ScreenContent): ScreenContent {
	const {waitsFor} = lesson.card;
	const scene = chooseScene(state, lesson) ?? content.scene;
	const row =
		waitsFor.kind === 'row'
			? waitsFor.row
			: waitsFor.kind === 'square'
				? parseSquare(waitsFor.square)!.row
				: undefined;
	if (row !== undefined) scene.lane = {kind: 'row', index: row};
	// Until the lesson comes to ordering, the numbers beside the rows would only distract.
	if (!lesson.card.hasRowCounts) scene.rowNotes.clear();
	// A wrong choice's attack is drawn for as long as the reply that names it stands.
	if (lesson.attack && (state.notice ?? waitsFor.kind === 'enter')) {
		markAttackLine(scene, lesson.attack);
		scene.put(lesson.attack.to, {mark: 'rejected'});
	}
	if (lesson.starred) {
		scene.changeMark(lesson.starred, scene.at(lesson.starred) ? 'tip-lift' : 'tip');
	}
	return waitsFor.kind === 'round' ? content : {...content, scene, status: [span(lesson.story)]};
}

/** For a screen reader: the parts of the caption that are not in the status. */
export function lessonSentences(lesson: Lesson): string[] {
	const {card, draft, story} = lesson;
	if (card.commands) {
		return card.commands.map(([command, purpose]) => `${command}, which ${purpose}.`);
	}
	const choices = listChoices(lesson).map((text, choice) => `Press ${choice + 1} for ${text}.`);
	if (choices.length === 0) return [describeTask(lesson) ?? story];
	if (card.waitsFor.kind === 'guess') return choices;
	return [`The gap in line ${lineOfGap(draft.gap)} is selected. ${choices.join(' ')}`];
}
