import {describe, expect, onTestFinished, test, vi} from 'vitest';
import {nextQuestion, startCoaching} from '../../../source/screen/effects/coaching.ts';
import {searchLongest} from '../../../source/engine/knight/longest/index.ts';
import {formatSquares} from '../../../source/engine/notation.ts';
import {newPosition} from '../../../source/screen/games/position.ts';
import {getScreenContent} from '../../../source/screen/layout/screen-content.ts';
import {placeOf, pointOf} from '../../support/screen.tsx';
import {openApp, openSearch} from '../../support/app.ts';
import {REFERENCE_WALK, squares} from '../../support/known.ts';
import {naiveWalks} from '../../support/naive.ts';

const figure = app => Number(/Best (?:possible|found): (\d+)/.exec(app.text)[1]);

function followTips(app, work) {
	const figures = [];
	for (let tips = 0; tips < 200 && !/Finished|Solved!/.test(app.text); tips++) {
		app.insist('t').think(work);
		if (app.state.settings.live) figures.push(figure(app));
		app.press('enter');
	}
	return figures;
}

describe('the knight', () => {
	test('is told the best total, and what each move would leave', () => {
		const app = openApp().press('c c').paste('D5 C3').press('t').think();
		expect(app.text).toContain(`Best possible: ${naiveWalks(6, squares('D5 C3')).longest}`);
		for (const move of ['A2', 'B1', 'D1', 'E2']) {
			expect(app.text).toContain(`${move} ${naiveWalks(6, squares(`D5 C3 ${move}`)).longest}`);
		}
	});

	test('reaches the best by following tips, which counts as assisted', () => {
		const app = openApp().paste('A0');
		followTips(app);
		expect(app.think().text).toContain('32 squares: the best possible from A0');
		expect(app.text).toMatch(
			/Finished\. No more moves!\nWell done![^]*Goal reached! \nassisted[^]*Your best: 32 \(assisted\)/,
		);
	});

	test('never sees an unproven figure called possible, or drop along the tips', () => {
		const app = openApp().press('9 c c').paste('E4').think(50);
		expect(app.text).toContain('Best found: ');
		const figures = followTips(app, 50);
		expect(figures).toEqual(figures.toSorted((a, b) => a - b));
		expect(app.position.moves.length).toBe(figures.at(-1));
	});

	test.each([REFERENCE_WALK, 'A0 B2 C4 E5 F3 E1 C0 A1 B3 D4 F5'])(
		'is shown where %s lost the optimum, but only after w',
		walk => {
			const path = squares(walk);
			const totals = path.map((_, step) => naiveWalks(6, path.slice(0, step + 1)).longest);
			const lost = totals.findIndex(total => total < totals[0]);
			const app = openApp().paste(walk).think();
			expect(app.text).toMatch(new RegExp(`^(?![^]*lost)[^]*is ${totals[0]}\\.`));
			expect(app.press('w w').think().text).toContain(`Step ${lost}, to ${walk.split(' ')[lost]},`);
		},
	);

	test('is told nothing, and nothing is searched, when the goal is hidden', () => {
		const app = openApp({});
		app.click(placeOf(app, 'Settings'));
		app.click(placeOf(app, 'Goal')).press('escape escape').paste(REFERENCE_WALK);
		expect(nextQuestion(app.state)).toBeUndefined();
		expect(app.text).not.toMatch(/Best|best possible|lost|Goal/);
	});

	test('can replay the best walk, and keeps its own', () => {
		const app = openApp().paste(REFERENCE_WALK).press('b b').think().press('G');
		expect(app.tab.watch.frame.pieces).toHaveLength(naiveWalks(6, squares('D5')).longest);
		expect(app.press('escape').moves).toBe(REFERENCE_WALK);
		expect(app.press('r').paste(REFERENCE_WALK).tab.bests).toEqual({
			'6 D5': {unaided: 11},
		});
	});

	test.each([
		['a tip', app => app.paste('D5 C3').press('t t u u')],
		['a takeover', app => app.paste('D5').press('s enter enter u u')],
		['a takeover on the empty board', app => app.paste('D5').press('u s enter enter u')],
	])('stays assisted after %s is undone to the empty board', (_, help) => {
		const app = help(openApp());
		expect(app.moves).toBe('');
		expect(app.paste(REFERENCE_WALK).tab.bests['6 D5']).toEqual({assisted: 11});
	});

	test('stays assisted when a takeover is undone', () => {
		const app = openApp().paste('D5').press('s enter enter u').paste(REFERENCE_WALK.slice(3));
		expect(app.tab.bests['6 D5']).toEqual({assisted: 11});
	});

	test('keeps the replay when a is pressed', () => {
		const app = openApp().paste('A0').press('b b').think();
		const {search} = app.tab.watch;
		expect(app.press('a').text).toContain('A replay has no algorithm');
		expect(app.tab.watch.search).toBe(search);
	});

	test('stays assisted when the tip is undone, but not after a restart', () => {
		const app = openApp().paste('D5 C3').press('t t u').paste(REFERENCE_WALK.slice(3));
		expect(app.tab.bests['6 D5']).toEqual({assisted: 11});
		expect(app.press('r').paste(REFERENCE_WALK).tab.bests['6 D5'].unaided).toBe(11);
	});
});

describe('the goal and the live coach', () => {
	const bestWalk = () => formatSquares(searchLongest({size: 6, path: squares('A0')}, {}).path);

	test('the goal names the best from the start, and gives no move away', () => {
		const app = openApp().paste('D5').think();
		const goal = `Goal: ${naiveWalks(6, squares('D5')).longest}\n`;
		expect(app.text).toContain(goal);
		expect(app.paste('C3 A2 B0 D1 F2').think().text).toContain(goal);
		expect([app.text.includes('Best'), app.assisted]).toEqual([false, false]);
		expect(openApp().press('9').paste('E4').think(50).text).toMatch(/Goal: \d+\+/);
	});

	test('an unaided win is called one', () => {
		const app = openApp().paste(bestWalk()).think();
		expect(app.text).toMatch(/32 squares[^]*★ Goal reached! \nunaided/);
	});

	test('the live figure goes when the walk ends', () => {
		expect(openApp().press('c c').paste(REFERENCE_WALK).think().text).not.toContain(
			'Best possible',
		);
	});

	test('only live says whether a dealt puzzle can be completed, and none gives the total', () => {
		const app = openApp({game: 'queens', kind: 'given'}).press('p n enter').think();
		expect([/completed|Total/.test(app.text), app.assisted]).toEqual([false, false]);
		expect(app.press('c c left').think().text).toMatch(/^(?![^]*Total)[^]*be completed/);
		expect(app.assisted).toBe(true);
	});
});

describe('learning from a loss', () => {
	const totalAfter = count => naiveWalks(6, squares(REFERENCE_WALK).slice(0, count)).longest;
	const lost = squares(REFERENCE_WALK).findIndex((_, step) => totalAfter(step + 1) < totalAfter(1));

	test.each([
		['played', () => openApp().paste(REFERENCE_WALK)],
		[
			'given by a flag',
			() => openApp({game: 'knight', fresh: {knight: newPosition(6, squares(REFERENCE_WALK))}}),
		],
	])('w goes back to before the losing move of a walk that was %s, and redo returns', (_, open) => {
		const app = open().press('w w').think();
		expect([app.position.moves.length, app.assisted]).toEqual([lost, true]);
		expect(app.text).toContain(
			`Step ${lost}, to ${REFERENCE_WALK.split(' ')[lost]}, lost the goal`,
		);
		expect(
			app.press(
				Array(11 - lost)
					.fill('U')
					.join(' '),
			).moves,
		).toBe(REFERENCE_WALK);
	});

	test('w says when nothing is lost, which is help too', () => {
		const app = openApp().paste('A0 B2').press('w w').think();
		expect([app.moves, app.assisted]).toEqual(['A0 B2', true]);
		expect(app.text).toContain('No move has lost the goal of 32.');
	});

	test('w goes back to the latest position of the queens that had a solution', () => {
		const app = openApp({game: 'queens'}).paste('A0 C1 C1 E1 B2 D7').press('w').think();
		expect([app.moves, app.text]).toEqual([
			'A0 C1 C1 E1',
			expect.stringContaining('Move 5, on B2, lost'),
		]);
		expect(openApp({game: 'queens'}).press('3 enter w').think().text).toContain(
			'no solution to go back to',
		);
	});

	test('a click on the log or the trail goes back to that move, and is no help', () => {
		const app = openApp({game: 'knight'}, {width: 100, height: 30}).paste(REFERENCE_WALK);
		expect(app.click(placeOf(app, 'D1 → F2')).moves).toBe('D5 C3 A2 B0 D1 F2');
		expect(app.click(pointOf(app, 'D5')).press('U').moves).toBe('D5 C3');
		expect([app.cursor, app.assisted]).toEqual(['C3', false]);
	});

	test('b shows where the best walk leaves yours', () => {
		const app = openApp().paste(REFERENCE_WALK).press('b b').think().press('G');
		const best = app.tab.watch.frame.pieces;
		expect(best.slice(0, lost)).toEqual(squares(REFERENCE_WALK).slice(0, lost));
		expect(app.text).toContain(
			`leaves yours at step ${lost}: it takes ${formatSquares([best[lost]])}`,
		);
		expect(getScreenContent(app.state).scene.at(best[lost - 1]).mark).toBe('fork');
	});
});

describe('the queens', () => {
	test.each([
		['', 'Solutions on 8×8: 92'],
		['A0', 'Can be completed: 4 ways'],
		['A0 C1', 'Cannot be completed'],
	])('at %j are told: %s', (place, words) => {
		const {text} = openApp({game: 'queens'}).paste(place).think();
		expect(text).toContain(words);
	});

	test('are led from a hopeless position to a solution', () => {
		const app = openApp({game: 'queens'}).paste('A0 C1 B1');
		expect(app.press('t').think().text).toContain('Tip: lift the queen from');
		followTips(app);
		expect(app.text).toContain('Queens: 8 of 8');
	});
});

test('a search is cancelled when the position changes, and the new one follows', async () => {
	const app = openApp().paste('A0');
	const asked = [];
	const stop = startCoaching(app.store, ({given}, signal) => {
		asked.push({route: given.route, signal});
		return new Promise((_, reject) => signal.addEventListener('abort', reject));
	});
	app.press('u').paste('B2');
	await vi.waitUntil(() => asked.length === 2, {timeout: 30_000});
	expect(asked.map(({route, signal}) => [route, signal.aborted])).toEqual([
		['A0 ', true],
		['B2 ', false],
	]);
	stop();
});

test.each([
	['a change of view', () => openSearch('queens 6 plain 0'), 'V V', 'survey'],
	['a tip', () => openApp({game: 'queens'}).think(), 't', 'queensTip'],
	['the other game', () => openApp().think(), 'tab', 'completions'],
])('the coach sets to work after %s', (_, open, keys, kind) => {
	const app = open();
	const answer = vi.fn(() => new Promise(() => {}));
	onTestFinished(startCoaching(app.store, answer));
	expect(answer).not.toHaveBeenCalled();
	app.press(keys);
	expect(answer.mock.calls.map(([question]) => question.kind)).toEqual([kind]);
});
