/** Home and End, and crosses by mouse. */
import {describe, expect, test} from 'vitest';
import {formatSquares} from '../../../source/engine/notation.ts';
import {newPosition} from '../../../source/screen/games/position.ts';
import {openApp, openSearch} from '../../support/app.ts';
import {squares} from '../../support/known.ts';
import {openPuzzle} from '../../support/puzzles.ts';
import {pointOf} from '../../support/screen.tsx';

describe('Home and End', () => {
	test("go to the ends of this game, and not into its neighbours'", () => {
		const app = openApp().paste('A0 B2').press('r').paste('D5 C3 A2').press('r u');
		const keys = ['home', 'home', 'end', 'end'];
		expect(keys.map(key => app.press(key).moves)).toEqual(['', '', 'D5 C3 A2', 'D5 C3 A2']);
		expect(app.press('home u').moves).toBe('A0 B2');
	});

	test('go to the start of a game that came in one step, and stop at the dealt moves', () => {
		const app = openApp({game: 'knight', fresh: {knight: newPosition(6, squares('D5 C3'))}});
		expect(['home', 'end'].map(key => app.press(key).moves)).toEqual(['', 'D5 C3']);
		const {moves} = app.press('tab p');
		expect(app.press('n enter n x home').position).toMatchObject({
			moves: squares(moves),
			crosses: [],
		});
		expect(
			openPuzzle('queens 8 easy 1', {
				saved: openPuzzle('queens 8 easy 1').press('n x p').state,
			}).press('home').position.crosses,
		).toEqual([]);
	});

	test('are g and G while watching', () => {
		const app = openSearch('queens 4 plain 9');
		expect(app.press('home').tab.watch.frame.step).toBe(0);
		expect(app.press('end').tab.watch.frame.finished).toBe(true);
	});
});

describe('the mouse', () => {
	const crosses = app => formatSquares(app.position.crosses).split(' ').sort().join(' ');
	function drag(app, path) {
		const [first, ...rest] = path
			.split(' ')
			.map(name => (name === 'off' ? {x: 0, y: 0} : pointOf(app, name)));
		app.click(first, true);
		for (const point of rest) app.input({type: 'drag', ...point});
		return app;
	}

	test.each([
		['A0 B0 C0', 'A0 B0 C0 E0'],
		['A1 D1 D3', 'A1 B1 C1 D1 D2 D3 E0'],
		['D0 H0 G0', 'D0 E0 F0 G0 H0'],
		['E0 F0', 'E0 F0'],
		['E0 E0', ''],
		['A7 C7', 'A7 C7 E0'],
		['A0 off A3 A4', 'A0 A3 A4 E0'],
	])('a right drag through %s leaves %j crossed out, in one undo step', (path, expected) => {
		const app = openApp({game: 'queens'}).paste('B7');
		drag(drag(app, 'E0'), path);
		expect([crosses(app), crosses(app.press('u'))]).toEqual([expected, 'E0']);
	});

	test('a click on a cross clears it, and the next puts a queen there', () => {
		const app = openApp({game: 'queens'}).press('x');
		expect([crosses(app.click(pointOf(app, 'A0'))), app.moves]).toEqual(['', '']);
		expect(app.click(pointOf(app, 'A0')).moves).toBe('A0');
	});
});
