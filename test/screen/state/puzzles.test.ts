/** Graded puzzles as they are played: dealing, tips, crosses, winning and the records. */
import {describe, expect, test} from 'vitest';
import {streaks} from '../../../source/engine/streaks.ts';
import {LEVELS} from '../../../source/engine/levels.ts';
import {formatSquares} from '../../../source/engine/notation.ts';
import {solveDealtWalk} from '../../../source/screen/games/knight/goal.ts';
import {getScreenContent} from '../../../source/screen/layout/screen-content.ts';
import {buildNarration} from '../../../source/screen/layout/panels/view-panels.ts';
import {openApp} from '../../support/app.ts';
import {REFERENCE_WALK} from '../../support/known.ts';
import {naiveSolutions, naiveWalks} from '../../support/naive.ts';
import {openPuzzle, solveQueens} from '../../support/puzzles.ts';
import {placeOf, screenOf} from '../../support/screen.tsx';

const queens = () => openApp({game: 'queens'});
const dealt = (size, seed, level) => openPuzzle(`queens ${size} ${level} ${seed}`);
/** How each puzzle on record was solved. */
const results = app =>
	Object.values(app.tab.attempts).map(
		({solved, helps}) => solved && (helps > 0 ? 'assisted' : 'unaided'),
	);

describe('dealing', () => {
	test('P goes round the levels, and p deals at the one chosen', () => {
		const app = queens();
		expect(LEVELS.map(() => app.press('P p').position.deal.level)).toEqual([
			'medium',
			'hard',
			'easy',
		]);
		expect(app.press('P 4 p').text).toContain('sizes 6 to 26, not 4: P changes the level');
		expect(openApp().press('5 p').text).toContain('sizes 6 to 12, not 5');
	});

	test("the knight's is left to the coach, and the cursor can move meanwhile", () => {
		const app = openApp({game: 'knight', kind: 'given'}).press('p right');
		expect([app.moves, app.cursor]).toEqual(['', 'B0']);
		const {moves} = app.think().position;
		expect(app.text).toMatch(RegExp(`Goal: ${naiveWalks(6, moves).longest}$`, 'm'));
		expect(app.cursor).toBe(formatSquares(moves.slice(-1)));
	});

	test("today's is the same from the menu and from the flag, and is not dealt twice", () => {
		const app = queens().press('m');
		app.click(placeOf(app, "Today's queens"));
		expect(app.position).toEqual(openApp({game: 'queens', daily: {}}).position);
		expect(app.position).toEqual(openPuzzle('queens 8 easy 2026-12-25 holes').position);
		const {moves} = app.press('n enter');
		expect(app.press('m').click(placeOf(app, "Today's queens")).moves).toBe(moves);
	});
});

describe('tips', () => {
	test.each(LEVELS.flatMap(level => [6, 8, 13, 26].map(size => [level, size])))(
		'solve a %s puzzle of size %i, by the keys that they name',
		(level, size) => {
			const app = dealt(size, 'tips', level);
			const tips = [];
			while (!app.text.includes('Solved!') && tips.length < 200) {
				tips.push(getScreenContent(app.insist('t').state).status[0].text);
				app.press(tips.at(-1).endsWith('with x.') ? 'x' : 'enter');
			}
			expect(app.text).toMatch(/\d+ helps[^]*p for another[^]*Solved!/);
			const rule = {easy: /has one safe square left/, medium: /would leave/, hard: /would force/}[
				level
			];
			expect(tips.join()).toMatch(rule);
			expect(tips.every(tip => /(row \d+|column [A-Z]) (has one|no) safe square/.test(tip))).toBe(
				true,
			);
		},
	);

	test('are drawn on the board', () => {
		const app = dealt(8, 'tips', 'easy').press('t t');
		const {scene} = getScreenContent(app.state);
		const {row, col} = app.tab.cursor;
		const lane = [...Array(8).keys()].map(
			at => scene.at(app.text.includes('Tip: row') ? {row, col: at} : {row: at, col}).mark,
		);
		expect(lane.sort()).toEqual([...Array(7).fill('reason'), 'tip']);
	});

	test('point out a wrong cross, and Enter follows a tip that is a cross', () => {
		const app = dealt(8, 'tips', 'easy').press('t t x t');
		expect(app.text).toContain(`nothing rules ${app.cursor} out`);
		expect(app.press('enter').position.crosses).toEqual([]);
	});
});

test('crosses go on and off by x or a right click, can be undone, and give way to a queen', () => {
	const app = queens().press('x right x');
	const crosses = () => formatSquares(app.position.crosses);
	expect([crosses(), app.press('up left n').cursor]).toEqual(['A0 B0', 'C0']);
	const {x, y} = placeOf(app, 'A   B');
	app.click({x, y: y + 1}, true);
	expect([crosses(), app.moves]).toEqual(['B0', '']);
	app.press('u enter');
	expect([crosses(), app.moves, app.press('x').text]).toEqual([
		'B0',
		'A0',
		expect.stringContaining('holds a queen'),
	]);
	expect(openApp().press('x').text).toContain('has no crosses');
});

describe('records', () => {
	test('count a puzzle once, as it was first solved', () => {
		const app = solveQueens(dealt(8, '1', 'hard'));
		solveQueens(app.press('r t'));
		expect(results(app)).toEqual(['unaided']);
	});

	test.each(['n enter t t r', 's s escape', 'n enter w w', 'c c c'])(
		'count a puzzle as assisted after %s',
		keys => {
			const app = dealt(8, '1', 'easy').press(keys).think();
			expect(results(solveQueens(app))).toEqual(['assisted']);
		},
	);

	test('count a puzzle as assisted when it is dealt again after a tip', () => {
		const app = openApp({game: 'queens', daily: {}}).press('t t r');
		const again = openApp({game: 'queens', daily: {}}, {saved: app.state});
		expect(results(solveQueens(again))).toEqual(['assisted']);
	});

	test('count an answer that is pasted whole', () => {
		const app = dealt(8, '1', 'easy');
		expect(results(app.paste(naiveSolutions(8, app.position.moves)[0].join(' ')))).toEqual([
			'unaided',
		]);
	});

	test("keep a knight's puzzle apart from the bests, and its dealt moves from being taken back", () => {
		const app = openApp({game: 'knight', kind: 'given'}, {width: 100, height: 40})
			.press('p')
			.think();
		expect(app.text).not.toContain('→');
		app.store.dispatch({type: 'go-back', keep: 1});
		expect(app.text).toContain('part of the puzzle');
		app.paste(formatSquares(solveDealtWalk(app.position).slice(app.position.deal.count)));
		expect(app.text).toMatch(/p for another[^]*Solved!/);
		expect([app.tab.bests, results(app)]).toEqual([{}, ['unaided']]);
	});

	test('show bests against goals, puzzles by level, and the run of days', () => {
		let saved = openApp().paste(REFERENCE_WALK).state;
		for (const today of ['2026-12-20', '2026-12-24', '2026-12-25']) {
			saved = solveQueens(openApp({game: 'queens', daily: {}}, {saved, today})).state;
		}
		const app = openApp({}, {saved});
		const screen = screenOf(app.click(placeOf(app, 'Records')).think());
		expect(screen).toMatch(/6×6 +D5 +11 +- +30\b/);
		expect(screen).toMatch(/Queens puzzles[^]*easy +3 +3/);
		expect(screen).toContain('Streak: 2 days. Longest: 2 days.');
		expect(buildNarration(app.state)).toContain(
			'Longest walks: size 6 by 6, from D5, unaided 11, goal 30.',
		);
		expect(app.press('escape').state.overlay.kind).toBe('menu');
	});

	test.each([
		['2024-02-28 2024-02-29 2024-03-01', '2024-03-02', 3, 3],
		['2026-12-31 2027-01-01 2027-01-01', '2027-01-01', 2, 2],
		['2026-03-28 2026-03-29 2026-04-02', '2026-04-04', 0, 2],
	])('the days %s make, on %s, a run of %i and at most %i', (days, today, current, longest) => {
		expect(streaks(days.split(' '), today)).toEqual({current, longest});
	});
});

test('a tip says what Enter does only while the cursor is on its square', () => {
	const app = openPuzzle('knight 8 easy 42 holes').press('t t');
	expect(app.text).toMatch(/Tip: .*Enter (rules it out|plays it)/s);
	const moved = app.press(app.cursor.endsWith('0') ? 'down' : 'up').text;
	expect(moved).toContain('Tip: ');
	expect(moved).not.toMatch(/Enter (rules it out|plays it)/);
});
