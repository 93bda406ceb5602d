/** What somebody who has read nothing needs: keys in sight, and sentences that say what to do. */
import {describe, expect, test} from 'vitest';
import {formatSquares} from '../../../source/engine/notation.ts';
import {keyBar} from '../../../source/screen/layout/key-hints.ts';
import {newPosition} from '../../../source/screen/games/position.ts';
import {menuItems} from '../../../source/screen/state/menu.ts';
import {savedPart} from '../../../source/screen/state/scratch.ts';
import {VIEW_NAMES} from '../../../source/screen/state/state.ts';
import {formatSave, parseSave} from '../../../source/screen/storage/format.ts';
import {openApp, openSearch} from '../../support/app.ts';
import {REFERENCE_WALK, squares} from '../../support/known.ts';
import {openPuzzle, solveQueens} from '../../support/puzzles.ts';
import {call} from '../../support/run.ts';
import {placeOf, screenOf} from '../../support/screen.tsx';

const choose = (app, label) => app.press('m').click(placeOf(app, label));

describe('a key stands beside what it changes', () => {
	test.each([
		[80, 12],
		[80, 24],
		[120, 30],
	])('in every view at %i×%i', (width, height) => {
		const app = openSearch('queens 8 plain 100', {width, height});
		for (const view of VIEW_NAMES) {
			app.store.dispatch({type: 'set-view', view});
			expect(screenOf(app)).toMatch(/tab .*Queens \] +- 8×8 \+\n[^]* a Plain back.*\n.*\n.* v /);
		}
	});

	test('and can be clicked', () => {
		const app = openSearch('queens 6 plain 10');
		const click = (text, offset = 0) => {
			const {x, y} = placeOf(app, text);
			return app.click({x: x + offset, y});
		};
		expect(click('- 6×6').position.size).toBe(5);
		expect(click('5×5 +', 4).position.size).toBe(6);
		expect(click('[ Speed').tab.watch.speed).toBe(1);
		expect(click('2/s ]', 4).tab.watch.speed).toBe(2);
		expect(click('v [Tree]').state.view).toBe('Code');
		expect(click('a Plain').tab.watch.search.algorithm.id).not.toBe('plain');
		expect(click('tab ').state.game).toBe('knight');
	});
});

test.each([
	['a new game', () => openApp()],
	['a finished walk', () => openApp().paste(REFERENCE_WALK)],
	['a board too small for a puzzle', () => openApp({game: 'queens'}).press('3')],
	[
		'a board with no safe square',
		() => openApp({game: 'queens'}).paste('A0 C1 E2 B3 D4').press('down'),
	],
	['queens that attack each other', () => openApp({game: 'queens'}).paste('A0 B1').press('down')],
	['a finished search', () => openSearch('queens 4 plain 1000')],
	['the help', () => openApp().press('?')],
])('the key bar of %s offers no key that is refused', (_, open) => {
	for (const {intent} of keyBar(open().state, 200)) {
		const app = open();
		if (intent && intent.type !== 'quit') app.store.dispatch(intent);
		expect(app.state.notice?.tone, intent?.type).not.toBe('bad');
	}
});

describe('the menu', () => {
	const lastLine = app => screenOf(app).split('\n').at(-1).trim();

	test('offers only the keys that work on the highlighted item', () => {
		expect(lastLine(openApp({}))).toBe('↑↓ choose  enter select  ? help  q quit');
		const app = openApp().press('m');
		const index = menuItems(app.state).findIndex(({label}) => label === 'Size');
		app.store.dispatch({type: 'highlight', index});
		expect(lastLine(app)).toBe('↑↓ choose  ←→ change  esc back  ? help  q quit');
		expect(app.press('right right left').position.size).toBe(7);
		expect(app.click(placeOf(app, '← 7×7')).position.size).toBe(6);
	});

	test('gives the size keys to the highlighted game', () => {
		const app = openApp({});
		app.store.dispatch({type: 'highlight', index: 1});
		expect([app.press('5').state.game, app.position.size]).toEqual(['queens', 5]);
		expect(app.press('tab').position.size).toBe(6);
	});

	test('does not offer to go on with a solved puzzle', () => {
		const app = openPuzzle('queens 8 easy 42');
		expect(screenOf(app.press('m'))).toContain('go on with puzzle 42');
		expect(screenOf(solveQueens(app.press('escape')).press('m'))).not.toContain('go on with');
	});

	test('shows the solver on 4 queens, and leaves both saved games as they are', () => {
		const app = openApp().paste('D5 C3').press('tab').paste('B0').press('tab');
		const before = formatSave(app.state);
		choose(app, 'Watch the solver').press('space').press(': 1 7 enter');
		expect(screenOf(app)).toMatch(/Step: 17 [^]*Row 2 has no safe square.*\n.*backtrack/);
		expect(formatSave(savedPart(app.press('+ a').state))).toBe(before);
		expect(app.press('escape').state.overlay.kind).toBe('menu');
		expect([formatSave(app.state), app.moves]).toEqual([before, 'D5 C3']);
	});

	test("lets the solver's position be played on, as a game that undo leaves", () => {
		const app = choose(openApp({game: 'queens'}).paste('B0'), 'Watch the solver');
		expect([app.press(': 1 0 enter enter').moves, app.position.size]).toEqual(['A0 C1', 4]);
		expect(app.state.notice.text).toContain('u brings your last game back');
		expect([app.press('u').moves, app.state.setAside]).toEqual(['B0', undefined]);
	});

	test("counts the solver's empty board as no help", () => {
		expect(choose(openApp(), 'Watch the solver').press('g enter').assisted).toBe(false);
	});
});

describe('the screen says', () => {
	test('which row has no safe square, and why a queen must go', () => {
		const app = openApp({game: 'queens'}).paste('A0 C1 E2 B3 D4');
		expect(app.text).toMatch(/^Row 5 has no safe square left\.\nLift a queen/);
		expect(app.press('t').think().text).toContain(
			'lift the queen from E2: no solution has all these queens, but one has C1, B3 and D4.',
		);
		expect(app.press('r').paste('A0 B1').press('t').think().text).toMatch(/: .. is attacked by/);
	});

	test('what the solver must beat, when it searches from the start of a finished walk', () => {
		const app = openApp().paste(REFERENCE_WALK).press('s space');
		expect(formatSquares(app.tab.watch.search.problem.fixed)).toBe('D5');
		expect(app.text).toMatch(/Squares: 1\nTo beat: your 11/);
		expect(app.press('n').text).toMatch(
			/New longest walk: \d+ squares.\n(That beats your|Yours is longer, with) 11/,
		);
		expect(app.press('a').text).toContain('To beat: your 11');
		expect(app.press('+').text).not.toContain('To beat');
	});

	test('that a tip goes on, if the window cuts it short', () => {
		const app = openPuzzle('queens 8 hard 42').insist('t').think();
		app.store.dispatch({type: 'resized', window: {width: 40, height: 12}});
		expect(screenOf(app)).toMatch(/Tip: .*\n.* and leave…\n/);
	});

	test('something under every heading', () => {
		const app = openApp({game: 'queens'}).press('4');
		expect(screenOf(app)).toMatch(/Moves ─+\n.*None yet/);
		expect(screenOf(app.paste('B0 D1 A2 C3'))).not.toContain('Legend');
	});

	test('at once that a search with no move has no question', () => {
		const screen = screenOf(openSearch('knight 1 plain 0').press('y'));
		expect(screen).toContain('there is no question to ask');
		expect(screen).not.toMatch(/Question 0|enter choose/);
	});

	test('that a solution given by flags was assisted', () => {
		const fresh = {queens: newPosition(4, squares('B0 D1 A2 C3'))};
		expect(openApp({game: 'queens', fresh}).assisted).toBe(true);
	});

	test('its figures a line each, in the smallest window', () => {
		const app = openSearch('queens 8 forward 139', {width: 40, height: 12});
		expect(screenOf(app)).toMatch(/Solutions: 0\n.* Step: 139\n/);
	});

	test('that a solved board has no mistake, which is no help', () => {
		const app = openApp({game: 'queens'}).press('4').paste('B0 D1 A2 C3').press('w');
		expect([app.state.notice.text, app.assisted]).toEqual([
			expect.stringContaining('no mistake'),
			false,
		]);
	});

	test('what a new algorithm does', () => {
		const app = openSearch('queens 6 plain 10').press('a');
		expect(app.state.notice.text).toContain(app.tab.watch.search.algorithm.rule);
	});

	test('no figure that means nothing yet', () => {
		expect(screenOf(openSearch('knight 6 plain 20'))).not.toMatch(/Longest|Backtracks/);
		expect(screenOf(openSearch('queens 6 plain 0').press('y'))).not.toContain('Speed');
	});
});

test('a prepared moment does not depend on the saved walk', () => {
	const saved = parseSave(formatSave(openApp().press('right right down enter').state)).value;
	const moment = {
		game: 'knight',
		fresh: {knight: newPosition(6)},
		watch: {algorithm: 'fewest', step: 700},
	};
	expect(openApp(moment, {saved}).tab.watch.frame).toEqual(openApp(moment).tab.watch.frame);
});

test("a prepared moment in a puzzle does not depend on the puzzle's record", () => {
	const played = openPuzzle('knight 6 easy 42');
	const fresh = {knight: played.position};
	for (let move = 0; move < 20; move++) played.press('n enter');
	const saved = parseSave(formatSave(played.state)).value;
	const moment = {game: 'knight', fresh, watch: {algorithm: 'plain', step: 20}};
	expect(screenOf(openApp(moment, {saved}))).toBe(screenOf(openApp(moment)));
});

test.each([['--daily 2026-12-01'], ['queens --daily 2026-12-01'], ['solve --daily=2026-12-01']])(
	'%s names --puzzle',
	async words => {
		expect(await call(words.split(' '))).toMatchObject({
			status: 2,
			stderr: expect.stringContaining('--puzzle 2026-12-01'),
		});
	},
);
