import {expect, test, vi} from 'vitest';
import {CHAPTERS} from '../../../source/screen/lesson/chapters.ts';
import {finishCard, openLesson} from '../../support/lesson.ts';

const CARD_COUNT = CHAPTERS.flatMap(({cards}) => cards).length;

test('going back from the end shows every card again, with the board that it began with', () => {
	const app = openLesson();
	const look = () => {
		const {chapter, index, card, panels} = app.state.lesson;
		// A round's answers are not played again.
		const followsRound = CHAPTERS[chapter].cards[index - 1]?.waitsFor.kind === 'round';
		const step = card.waitsFor.kind === 'round' || followsRound ? 0 : app.tab.watch?.frame.step;
		return {chapter, index, panels, moves: app.moves, step};
	};
	const forward = [look()];
	while (forward.length < CARD_COUNT) {
		finishCard(app);
		vi.advanceTimersByTime(0);
		forward.push(look());
	}
	for (const card of forward.reverse()) {
		expect(look()).toEqual(card);
		app.press(
			/square|row|round|function/.test(app.state.lesson.card.waitsFor.kind) ? 'backspace' : 'left',
		);
		vi.advanceTimersByTime(0);
	}
	expect(app.state.notice.text).toBe('This is the first caption.');
});
