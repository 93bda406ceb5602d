import {stripVTControlCharacters} from 'node:util';
import {render} from 'ink-testing-library';
import {expect, onTestFinished, test, vi} from 'vitest';
import {openApp} from '../../support/app.ts';
import {REFERENCE_WALK} from '../../support/known.ts';
import {appElement, placeOf, screenOf} from '../../support/screen.tsx';

test('the header shows the tabs and the size', () => {
	expect(screenOf(openApp()).split('\n')[0]).toMatch(
		/^ queens-knight {3}tab \[ Knight walk \] {2}Queens +- 6×6 \+$/,
	);
});

test('the board shows the start, the trail, the knight, targets and turn backs', () => {
	const app = openApp({game: 'knight'}, {width: 40, height: 12})
		.paste('D5 C3 A2')
		.press('down down right');
	expect(
		screenOf(app)
			.split('\n')
			.slice(1, 8)
			.map(line => line.slice(9)),
	).toEqual([
		'   A  B  C  D  E  F',
		'0     ●',
		'1        ×',
		'2  ♞',
		'3        1',
		'4    [×]',
		'5           k',
	]);
});

test('a conflict shows its line', () => {
	const app = openApp({game: 'queens'}, {width: 40, height: 12})
		.press('4')
		.paste('A0 D3')
		.press('left');
	expect(
		screenOf(app, {colours: '16'})
			.split('\n')
			.slice(2, 6)
			.map(line => line.trim()),
	).toEqual(['0 ♛!', '1     ╲', '2        ╲', '3       [ ]♛!']);
});

test('large squares hold pieces drawn in blocks', () => {
	const screen = screenOf(openApp({game: 'queens'}, {width: 100, height: 40}).press('4 enter'), {
		colours: 'none',
	});
	expect(screen).toContain('██████');
	expect(screen.split('Legend')[0]).not.toContain('♛');
});

test('a board that does not fit shows which way there is more', () => {
	const app = openApp({game: 'queens'}).press(Array(18).fill('+').join(' '));
	const arrows = () =>
		[...'←↑→↓'].filter(arrow => screenOf(app).split('\n').slice(0, -1).join().includes(arrow));
	expect(arrows()).toEqual(['→', '↓']);
	app.paste('Z25');
	expect(arrows()).toEqual(['←', '↑']);
});

test('the log follows the newest line until it is scrolled', () => {
	const app = openApp({game: 'knight'}, {width: 80, height: 16}).paste(REFERENCE_WALK);
	expect(screenOf(app)).toMatch(/10 D2 → F1/);
	expect(screenOf(app)).not.toContain('start D5');
	expect(screenOf(app.press(Array(10).fill('pageup').join(' ')))).toMatch(/↓ \d+ more[^]*start D5/);
});

test('the key bar is for the current context', () => {
	const keyBar = app => screenOf(app).split('\n').at(-1);
	const app = openApp();
	expect(keyBar(app)).toMatch(/enter play.*s solver.*m menu +\? help +q quit/);
	expect(keyBar(app.press('s'))).toMatch(/space pause.*←→ step.*esc back.*m menu.*q quit/);
	expect(keyBar(app.press('space'))).toMatch(/space run/);
	expect(keyBar(app.press('4 G'))).toMatch(/g start.*esc back/);
	expect(keyBar(app.press('3 G'))).not.toContain('space');
	expect(keyBar(app.press('escape 6 enter b b').think())).toMatch(/space pause(?!.*your turn)/);
	expect(keyBar(app.press('escape :'))).toMatch(/enter play these squares/);
});

test("with one line for the panels, the coach's figure and the algorithm's name still show", () => {
	const app = openApp().press('9 + + + + + + + + + enter').think(50);
	expect(screenOf(app)).toMatch(/Squares: 1 +Goal: \d+/);
	expect(screenOf(app.press('s a'))).toContain('Pruning only');
});

test('the help has the rules, the legend and the keys of this puzzle, on pages that fit 80×24', () => {
	const app = openApp({game: 'queens'}).press('?');
	const pages = [0, 1, 2, 3].map(page => screenOf(page > 0 ? app.press('right') : app));
	expect(pages[0]).toMatch(/The main keys[^]*no two queens[^]*Page 1 of 4/);
	expect(pages[0]).not.toContain('puzzle');
	expect(pages.join()).toMatch(/p P +a new puzzle[^]*Watching[^]*an attacked square/);
	expect(pages.join()).not.toMatch(/best walk|↓ \d+ more/);
	expect(screenOf(app.press('right'))).toBe(pages[0]);
});

test('the help shows a leap, and which moves may follow it', () => {
	const screen = screenOf(openApp().press('?'), {colours: 'none'});
	expect(screen).toMatch(/L-shaped leaps[^]*● .*●[^]*→ +♞[^]*× +↑ .*●[^]* k .*×/);
});

test('the menu takes its own keys and reports the choice', async () => {
	const onIntent = vi.fn();
	const {stdin, lastFrame, unmount} = render(appElement(openApp({}), {dispatch: onIntent}));
	onTestFinished(unmount);
	stdin.write('\x1b[B');
	await vi.waitUntil(() => /▸ Play queens/.test(stripVTControlCharacters(lastFrame())), {
		timeout: 30_000,
	});
	await new Promise(resolve => setImmediate(resolve));
	stdin.write('\r');
	expect(onIntent).toHaveBeenLastCalledWith({type: 'play-from-menu', game: 'queens'});
});

test('a click on a tab, or on a hint, does what it says', () => {
	const app = openApp();
	app.click(placeOf(app, 'Queens'));
	app.click(placeOf(app, 'solver', true));
	expect([app.state.game, app.tab.watch.pace.kind]).toEqual(['queens', 'running']);
	const {x, y} = placeOf(app, '/s ]');
	app.click({x: x + 3, y});
	for (const arrow of '→→←') app.click(placeOf(app, arrow, true));
	expect([app.tab.watch.frame.step, app.tab.watch.speed]).toEqual([1, 3]);
	expect(app.click(placeOf(app, 'help', true)).state.overlay.kind).toBe('help');
});

test.each([
	[40, 12],
	[80, 24],
	[101, 31],
])('a click finds each item of the menu at %i×%i', (width, height) => {
	const app = openApp({}, {width, height});
	app.store.dispatch({type: 'highlight', index: 8});
	app.click(placeOf(app, 'Settings'));
	expect(app.click(placeOf(app, 'Theme')).state.settings.theme).toBe('light');
	app.click(placeOf(app, 'Back'));
	expect(app.click(placeOf(app, 'Help')).state.overlay.kind).toBe('help');
});

test.each(['knight', 'queens'])('8×8 %s is whole at 40×12, with its first fact', game => {
	const screen = screenOf(openApp({game}, {width: 40, height: 12}).press('8'));
	expect(screen).toMatch(/A +B +C +D +E +F +G +H[^]*\n *7\s/);
	expect(screen).toMatch(/Squares: 0|Queens: 0/);
});
