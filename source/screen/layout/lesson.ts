/** What the lesson adds to the screen: its header, its caption, and a mark or two on the board. */
import {markAttackLine} from '../../describe/scenes/queens.ts';
import {formatNumber} from '../../describe/words.ts';
import {parseSquare} from '../../engine/notation.ts';
import {CHAPTERS} from '../lesson/chapters.ts';
import {span, type ScreenContent} from '../games/content.ts';
import type {Lesson, State} from '../state/state.ts';
import {keyHint} from './key-hints.ts';
import type {Link} from './links.ts';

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

/** The caption's last line, which says what to do. It can be clicked. */
export function listTaskLinks({card: {task, waitsFor}, isPaused}: Lesson): Link[] {
	if (isPaused) return [{...span(PAUSED_TASK, 'accent'), intent: {type: 'toggle-pause'}}];
	if (waitsFor.kind === 'guess') {
		const choices = waitsFor.choices.flatMap((guess, choice): Link[] => {
			const intent = {type: 'guess', choice} as const;
			return [
				{...span(` ${choice + 1} `, 'accent'), inverse: true, intent},
				{...span(` about ${formatNumber(guess)}  `), intent},
			];
		});
		return [span('Press a number: ', 'accent'), ...choices];
	}
	const isEnter = waitsFor.kind === 'enter' || waitsFor.kind === 'search';
	return task ? [{...span(task, 'accent'), intent: isEnter ? {type: 'go-on'} : undefined}] : [];
}

/** Puts the lesson's story in place of the status. A round keeps its own status under the story. */
export function showLesson(state: State, lesson: Lesson, content: ScreenContent): ScreenContent {
	const {waitsFor} = lesson.card;
	const {scene} = content;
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
	return waitsFor.kind === 'round' ? content : {...content, status: [span(lesson.story)]};
}

/** For a screen reader: the parts of the caption that are not in the status. */
export function lessonSentences({story, card: {task, waitsFor}, isPaused}: Lesson): string[] {
	if (isPaused) return [PAUSED_TASK];
	if (waitsFor.kind !== 'guess') return [task ?? story];
	return waitsFor.choices.map(
		(guess, choice) => `Press ${choice + 1} for about ${formatNumber(guess)}.`,
	);
}
