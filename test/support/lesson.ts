/** Opens the lesson with a clock that stands still, and plays its cards. */
import {expect, onTestFinished, vi} from 'vitest';
import {formatSquare} from '../../source/engine/notation.ts';
import {openApp} from './app.ts';
import {placeOf, pointOf} from './screen.tsx';

/** The keys that fill the function's five gaps rightly, from the first. */
export const RIGHT_GAPS = '2 3 1 3 2';

export function openLesson(chapter = 1, environment = undefined) {
	vi.useFakeTimers({toFake: ['setTimeout', 'clearTimeout', 'setImmediate', 'clearImmediate']});
	onTestFinished(() => vi.useRealTimers());
	return openApp({chapter}, environment);
}

/** Fills every gap rightly, whatever it holds, and runs the function to its end. */
function mendFunction(app) {
	if (app.state.lesson.lastStep !== undefined) app.press('enter');
	if (app.state.lesson.card.waitsFor.kind !== 'function') return;
	for (const [index, key] of RIGHT_GAPS.split(' ').entries()) {
		app.press(`up up up up ${'down '.repeat(index)}${key}`);
	}
	app.press('enter enter');
}

/** Does what the card asks, with the mouse where it can. */
export function finishCard(app) {
	const {card} = app.state.lesson;
	const {kind, square, row} = card.waitsFor;
	if (kind === 'square' || kind === 'row') app.click(pointOf(app, square ?? `A${row}`));
	else if (kind === 'guess') app.click(placeOf(app, 'about', true));
	else if (kind === 'function') mendFunction(app);
	else if (kind === 'enter' && card.task) app.click(placeOf(app, card.task.slice(0, 12), true));
	else if (kind !== 'round') app.press('enter');
	while (kind === 'round' && app.state.lesson.card === card) {
		app.click(pointOf(app, formatSquare(app.tab.watch.quiz.turn.move.square)));
		// Any key ends the steps between two questions.
		app.press('? escape');
	}
	expect(app.state.lesson?.card).not.toBe(card);
}

export function playAll(app, look) {
	while (app.state.lesson) {
		look(app.think(20_000).state.lesson);
		finishCard(app);
	}
}
