/** The panels beside a game. */
import {expect, test} from 'vitest';
import {arrangePanels} from '../../../source/screen/layout/panels/arrange.ts';
import {gameOf} from '../../../source/screen/state/state.ts';
import {openApp} from '../../support/app.ts';
import {REFERENCE_WALK} from '../../support/known.ts';
import {openPuzzle} from '../../support/puzzles.ts';
import {screenOf} from '../../support/screen.tsx';

function bodyOf({state}, wanted) {
	const slot = arrangePanels(state).find(({name}) => name === wanted);
	return slot?.panel.body(slot.rect);
}
const textOf = (app, name) => bodyOf(app, name)?.lines.map(([{text}]) => text);

test.each([
	['a new walk', () => openApp()],
	['a finished walk', () => openApp().paste(REFERENCE_WALK)],
	["a knight's puzzle with a tip", () => openPuzzle('knight 6 hard 7').insist('t')],
	["a queens' puzzle with a tip", () => openPuzzle('queens 8 hard 7').insist('t')],
	['a long game of queens', () => openApp({game: 'queens'}).paste('A0 '.repeat(31))],
])('%s has the whole rule at 80×24', (_, open) => {
	const app = open().think();
	expect(textOf(app, 'rule').join(' ')).toBe(gameOf(app.state).solver.rule(app.position));
});

test('in a shorter window, the legend gives way, then the log, and the rule last', () => {
	const seen = [24, 20, 18, 16, 15, 14, 13, 12].map(height =>
		arrangePanels(openApp({game: 'knight'}, {width: 80, height}).paste('D5 C3').state)
			.map(({name}) => name)
			.join(' '),
	);
	expect([...new Set(seen)]).toEqual(['facts rule log legend', 'facts rule log', 'facts rule']);
});

test('the legend has only the marks on the board that need explaining', () => {
	expect(screenOf(openApp())).not.toContain('Legend');
	expect(textOf(openApp().paste('D5 C3'), 'legend')).toEqual([
		'a legal move',
		'a turn back: not allowed',
	]);
	expect(textOf(openApp({game: 'queens'}).paste('A0 B0'), 'legend')).toEqual([
		'an attacked square',
	]);
});

test('the legend explains a dealt start, once the knight has left it', () => {
	const app = openApp({game: 'knight', daily: {}});
	expect(textOf(app, 'legend')).not.toContain('the start');
	expect(textOf(app.press('n enter'), 'legend')).toContain('the start');
});

test('a number in the legend is one that the board shows', () => {
	const app = openPuzzle('knight 6 medium 106590', {width: 120, height: 30}).insist('t');
	const {step} = bodyOf(app, 'legend').squares.find(({mark}) => mark === 'supposed-trail');
	expect(step).toBe(app.position.moves.length);
});

test("the log has the player's moves, and none that were given", () => {
	const app = openPuzzle('queens 8 hard 42');
	expect(textOf(app, 'log')).toEqual(['None yet.']);
	expect(screenOf(app.press('n enter'))).toMatch(/Moves ─+\n.* 1 put /);
});
