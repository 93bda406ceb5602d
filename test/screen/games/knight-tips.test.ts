/** The tips of a knight's puzzle, as they are asked for and followed. */
import {expect, test, vi} from 'vitest';
import {dealGradedKnight} from '../../../source/engine/knight/graded.ts';
import {analyseMoves} from '../../../source/engine/knight/tip.ts';
import {LEVELS} from '../../../source/engine/levels.ts';
import {dealtPosition} from '../../../source/screen/games/position.ts';
import {getScreenContent} from '../../../source/screen/layout/screen-content.ts';
import {openApp} from '../../support/app.ts';
import {square} from '../../support/known.ts';
import {screenOf} from '../../support/screen.tsx';

vi.mock('../../../source/engine/knight/tip.ts', {spy: true});

function dealt(size, seed, level) {
	const {path, ending} = dealGradedKnight(size, seed, level);
	const app = openApp(
		{game: 'knight', fresh: {knight: dealtPosition({size, fixed: path}, seed, level)}},
		{width: 120, height: 40},
	);
	return {app, answer: [...path, ...ending]};
}

/** The first request for help may only warn. */
const tip = app => (app.press('t').text.includes('Tip:') ? app : app.press('t'));
const markOn = (app, name) => getScreenContent(app.state).scene.at(square(name)).mark;

test('a tip rules out a move, and Enter goes on to the one that is left and plays it', () => {
	const {app} = dealt(6, '106590', 'medium');
	expect(tip(app).text).toContain('Tip: C3 is stuck after B5 at best, 13 squares short.');
	expect([app.cursor, markOn(app, 'B5')]).toEqual(['C3', 'supposed']);
	expect(screenOf(app)).toMatch(/10.*a walk that a tip tries/);
	expect(app.press('enter').text).toContain('Tip: C5 is the one move left.');
	expect([app.cursor, markOn(app, 'C3'), markOn(app, 'C5')]).toEqual(['C5', 'ruled-out', 'tip']);
	expect(app.press('t t').text).toContain('Tip: C5 is the one move left.');
	expect(app.press('enter').moves).toMatch(/E4 C5$/);
});

test('after a wrong move, the tip goes back to before it', () => {
	const {app} = dealt(6, '106590', 'medium');
	expect(tip(app.paste('C5 B3 A1')).text).toContain('Tip: step 11, to B3, lost the goal.');
	expect(app.press('enter').moves).toMatch(/E4 C5$/);
});

test.each(LEVELS)('t and Enter alone solve a puzzle that is %s', level => {
	const {app, answer} = dealt(8, 'follow', level);
	for (let presses = 0; app.position.moves.length < answer.length && presses < 200; presses++) {
		(app.text.includes('Tip:') ? app : tip(app)).press('enter');
	}
	expect(app.position.moves).toEqual(answer);
});

test('a tip is searched once in a position, however many frames show it', () => {
	const {app} = dealt(6, '106590', 'medium');
	analyseMoves.mockClear();
	expect(tip(app).press('left up right down').text).toContain('Tip:');
	expect(analyseMoves).toHaveBeenCalledTimes(1);
});
