/** A dealt puzzle's own record: its position, its time, its day, and the line to share. */
import {describe, expect, test} from 'vitest';
import {formatSave, parseSave} from '../../../source/screen/storage/format.ts';
import {formatSquares} from '../../../source/engine/notation.ts';
import {formatTime} from '../../../source/screen/games/describe-stats.ts';
import {GAMES} from '../../../source/screen/games/index.ts';
import {exitMessage} from '../../../source/screen/state/exit-message.ts';
import {menuItems} from '../../../source/screen/state/menu.ts';
import {openApp} from '../../support/app.ts';
import {squares} from '../../support/known.ts';
import {openPuzzle, solveQueens} from '../../support/puzzles.ts';
import {placeOf, screenOf} from '../../support/screen.tsx';

const reopened = app => ({saved: parseSave(formatSave(app.state)).value, ms: app.state.clock.ms});
const daily = surroundings => openApp({game: 'queens', daily: {}}, surroundings);
const positionOf = app => [app.moves, formatSquares(app.position.crosses)];
const choose = (app, label) => app.press('m').click(placeOf(app, label));

describe('a puzzle that is dealt again', () => {
	test('goes on, after another puzzle and after a quit, until r restarts it', () => {
		const app = daily();
		const dealt = positionOf(app);
		const played = positionOf(app.press('n enter n x'));
		expect(positionOf(choose(app.press('p'), "Today's queens"))).toEqual(played);
		expect(positionOf(daily(reopened(app.press('4 5'))))).toEqual(played);
		expect(positionOf(daily(reopened(daily(reopened(app)).press('r p'))))).toEqual(dealt);
	});

	test('takes a position from a flag, and a prepared moment leaves its record alone', () => {
		const app = openPuzzle('queens 8 hard 42');
		const {position} = app;
		const {moves} = app.press('n enter');
		const given = {...position, moves: [...position.moves, ...squares('A0')]};
		expect(openApp({game: 'queens', fresh: {queens: given}}, reopened(app)).position.moves).toEqual(
			given.moves,
		);
		const watch = {algorithm: 'plain', step: 3};
		const moment = openApp({game: 'queens', fresh: {queens: position}, watch}, reopened(app));
		expect([moment.tab.watch.search.problem.fixed, moment.assisted]).toEqual([
			position.moves,
			true,
		]);
		expect(moment.press('escape').moves).toBe(moves);
	});

	test('is kept if it is among the last 100 played, and stays assisted for good', () => {
		const app = daily().press('n enter t t');
		const {moves} = app;
		for (let others = 0; others < 99; others++) app.press('p n enter');
		expect(daily(reopened(app)).moves).toBe(moves);
		const again = daily(reopened(app.press('p n enter')));
		expect([again.moves, again.assisted]).toEqual([daily().moves, true]);
	});
});

describe('time', () => {
	const secondsAfter = act => Object.values(act(daily()).state.games.queens.attempts)[0].ms / 1000;

	test.each([
		['runs between keys', app => app.press('left right', 20_000), 40],
		['for at most a minute', app => app.press('left', 3_600_000), 60],
		['not in the menu or the help', app => app.press('m').press('? escape escape', 9000), 1],
		['nor in the other game', app => app.press('tab').press('left tab', 9000), 1],
		['nor in another puzzle', app => app.press('p').press('left u', 9000), 1],
		['nor once it is solved', app => solveQueens(app.press('left')).press('u U'), 1],
		['nor between runs', app => daily({...reopened(app.press('left')), ms: 1e9}).press('up'), 2],
	])('%s', (_, act, seconds) => {
		expect(secondsAfter(act)).toBe(seconds);
	});

	test('does not run while the program is suspended', () => {
		const app = daily().press('left');
		app.store.dispatch({type: 'ticked', clock: {...app.state.clock, isAway: true}});
		expect(secondsAfter(() => app.press('left', 30_000).press('left'))).toBe(2);
	});

	test('reads as a clock does', () => {
		expect([7, 59.6, 192, 600, 3792, 36_000].map(seconds => formatTime(seconds * 1000))).toEqual([
			'0:07',
			'1:00',
			'3:12',
			'10:00',
			'1:03:12',
			'10:00:00',
		]);
	});
});

test('the ending has the time, the helps and the streak, and quitting prints a line to share', () => {
	const yesterday = solveQueens(daily({today: '2026-12-25'}));
	const app = openApp(
		{game: 'queens', daily: {}, level: 'medium'},
		{...reopened(yesterday), today: '2026-12-26'},
	);
	expect(exitMessage(app.state)).not.toContain('solved');
	solveQueens(app.press('up up up up', 48_000));
	expect(screenOf(app)).toContain('Time: 3:12. Streak: 2 days. Press p for another');
	expect(exitMessage(app.state)).toContain(
		'\nqueens-knight 2026-12-26, queens 8×8 medium holes: solved in 3:12, unaided\n',
	);
});

test('a daily puzzle counts for its day if it was begun on that day, and only then', () => {
	const late = solveQueens(daily({today: '2026-12-25'}).turnTo('2026-12-26').press('left'));
	expect(late.tab.days).toEqual(['2026-12-25']);
	expect(solveQueens(openPuzzle('queens 8 easy 2026-12-24').press('left')).tab.days).toEqual([]);
});

describe('the menu', () => {
	test("has the size that Play opens, and not that of today's puzzle", () => {
		const app = openApp({game: 'knight', daily: {}}).press('m');
		const shown = () => menuItems(app.state).find(({label}) => label === 'Size').value;
		expect([app.position.size, shown()]).toEqual([8, '6×6']);
		app.press('+');
		expect([app.position.size, shown()]).toEqual([7, '7×7']);
		expect(app.press('escape u').position.deal.seed).toBe('2026-12-25');
		expect(app.press('m 8').position).toMatchObject({size: 8, moves: []});
	});

	test('names the puzzle that Play opens, and leaves one that is solved', () => {
		const stuck = openPuzzle('knight 6 easy 5 holes');
		while (!GAMES.knight.rules.isOver(stuck.position)) stuck.press('N enter');
		expect(GAMES.knight.rules.isSolved(stuck.position)).toBe(false);
		expect(menuItems(stuck.press('m').state)[0].detail).toBe('go on with puzzle 5');

		const solved = solveQueens(openPuzzle('queens 6 easy 5 holes')).press('m');
		solved.store.dispatch({type: 'play-from-menu', game: 'queens'});
		expect(solved.position).toMatchObject({size: 8, moves: []});
	});

	const row = app => /Today's queens puzzle +(.*)/.exec(screenOf(app))[1].trim();

	test("tells the truth of today's puzzle at the present level", () => {
		const app = daily();
		expect(row(app.press('n enter m'))).toBe('easy: under way, unaided');
		solveQueens(app.press('escape'));
		expect(row(app.press('m'))).toMatch(/^easy: solved in 0:0\d, unaided$/);
		expect(row(app.press('escape P m'))).toMatch(/^medium: (?!.*solved)/);
	});

	test('changes a setting with the arrows, either way, and nothing else', () => {
		const app = openApp({});
		const {settings} = app.state;
		expect(app.press('left right').state.settings).toBe(settings);
		app.store.dispatch({type: 'open-settings'});
		expect(['left', 'right', 'right'].map(key => app.press(key).state.settings.level)).toEqual([
			'hard',
			'easy',
			'medium',
		]);
	});

	test('stays open through Tab, on the other game', () => {
		const {game, overlay} = openApp({}).press('tab').state;
		expect([game, overlay]).toEqual(['queens', {kind: 'menu', index: 1, isFirst: true}]);
		const app = openApp({});
		app.store.dispatch({type: 'highlight', index: 7});
		expect(app.press('tab').state.overlay.index).toBe(7);
	});

	test("opens on today's puzzle if that is on the board, where Play gives the free game back", () => {
		const app = choose(openApp({game: 'queens'}).paste('A0'), "Today's queens").press('n enter');
		const {moves} = app;
		expect(app.press('m').state.overlay.index).toBe(5);
		expect(app.click(placeOf(app, 'Play queens')).moves).toBe('A0');
		expect(choose(app, "Today's queens").moves).toBe(moves);
	});
});

test('a size key that leaves a puzzle says how to go back', () => {
	const app = daily();
	const {moves} = app;
	expect([app.press('+').text, app.press('u').moves]).toEqual([
		expect.stringContaining('u goes back to the puzzle'),
		moves,
	]);
});

describe("a puzzle's record", () => {
	const record = app => app.tab.attempts['8 hard 42'];

	test('follows an undo, but not one that goes on out of the puzzle', () => {
		const app = openPuzzle('queens 8 hard 42');
		const positions = [app.press('n enter').moves, app.press('n enter').moves];
		expect(openPuzzle('queens 8 hard 42', reopened(app.press('u'))).moves).toBe(positions[0]);
		expect(app.press('u u').position.deal).toBeUndefined();
		expect(openPuzzle('queens 8 hard 42', reopened(app)).moves).toBe(positions[1]);
	});

	test('stays as it is when undo passes through an earlier visit', () => {
		const first = openPuzzle('queens 8 hard 42').press('n enter +');
		const app = openPuzzle('queens 8 hard 42', reopened(first)).press('n enter');
		const {moves} = record(app);
		expect(record(app.press('u u u')).moves).toBe(moves);
		expect(record(app.press('u u')).moves).toBe(moves);
	});

	test('never changes once it is solved', () => {
		const app = solveQueens(openPuzzle('queens 8 hard 42').press('left'));
		const solved = record(app);
		expect(record(app.press('u r n x t enter'))).toEqual(solved);
	});

	test.each([
		['t t t t', 1],
		['t t left t', 1],
		['t t enter u t', 1],
		['t t enter t', 2],
		['c c c c c', 1],
		['s s escape s', 1],
	])('counts %s as %i of help', (keys, helps) => {
		expect(record(openPuzzle('queens 8 hard 42').press(keys)).helps).toBe(helps);
	});
});

test.each([
	['2026-12-24', ['2026-12-24']],
	['2026-12-26', []],
	['2026-13-01', []],
	['42', []],
])('the puzzle %s, begun in a save of version 2, earns the days %j on the 25th', (seed, days) => {
	const {position, moves} = openPuzzle(`queens 8 easy ${seed}`).press('n x');
	const step = {size: 8, add: moves, cross: formatSquares(position.crosses), deal: position.deal};
	const file = {
		version: 2,
		mode: 'queens',
		settings: {theme: 'dark', coach: 'goal', level: 'easy'},
		puzzles: {queens: {history: [step], current: 0, bests: {}}},
	};
	const app = openApp({game: 'queens'}, {saved: parseSave(JSON.stringify(file)).value});
	expect(solveQueens(app).tab.days).toEqual(days);
});

test('a win names the streak only if there is one', () => {
	expect(solveQueens(openPuzzle('queens 6 easy 5 holes')).text).not.toContain('Streak');
	expect(solveQueens(daily()).text).toContain('Streak: 1 day.');
});
