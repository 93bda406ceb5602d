import {describe, expect, test, vi} from 'vitest';
import {nextQuestion, startCoaching} from '../../source/app/coaching.ts';
import {openApp} from '../support/app.ts';
import {REFERENCE_WALK, squares} from '../support/known.ts';
import {naiveWalks} from '../support/naive.ts';

const figure = app => Number(/Best (?:possible|found): (\d+)/.exec(app.text)[1]);

function followTips(app, work) {
	const figures = [];
	while (!/Finished|Solved!/.test(app.text)) {
		app.press('t').think(work);
		if (app.state.mode === 'knight') figures.push(figure(app));
		app.press('enter');
	}
	return figures;
}

describe('the knight', () => {
	test('is told the best total, and what each move would leave', () => {
		const app = openApp().paste('D5 C3').press('t').think();
		expect(app.text).toContain(`Best possible: ${naiveWalks(6, squares('D5 C3')).longest}`);
		for (const move of ['A2', 'B1', 'D1', 'E2']) {
			expect(app.text).toContain(`${move} ${naiveWalks(6, squares(`D5 C3 ${move}`)).longest}`);
		}
	});

	test('reaches the best by following tips, which counts as assisted', () => {
		const app = openApp().paste('A0');
		followTips(app);
		expect(app.think().text).toContain('32 squares: the best possible from A0');
		expect(app.text).toContain('Your best: 32 (assisted)');
	});

	test('never sees an unproven figure called possible, or drop along the tips', () => {
		const app = openApp().press('9').paste('E4').think(50);
		expect(app.text).toContain('Best found: ');
		const figures = followTips(app, 50);
		expect(figures).toEqual(figures.toSorted((a, b) => a - b));
		expect(app.game.moves.length).toBe(figures.at(-1));
	});

	test.each([REFERENCE_WALK, 'A0 B2 C4 E5 F3 E1 C0 A1 B3 D4 F5'])(
		'is shown where %s lost the optimum',
		walk => {
			const path = squares(walk);
			const totals = path.map((_, step) => naiveWalks(6, path.slice(0, step + 1)).longest);
			const lost = totals.findIndex(total => total < totals[0]);
			const {text} = openApp().paste(walk).think();
			expect(text).toContain(`is ${totals[0]}, lost at step ${lost}.`);
			expect(text).toContain(`${walk.split(' ')[lost]}  ← best lost here`);
		},
	);

	test('is told nothing, and nothing is searched, after c', () => {
		const app = openApp().press('c').paste(REFERENCE_WALK);
		expect(nextQuestion(app.state)).toBeUndefined();
		expect(app.text).not.toMatch(/Best|best possible|lost/);
	});

	test('can replay the best walk, and keeps its own', () => {
		const app = openApp().paste(REFERENCE_WALK).press('b').think().press('G');
		expect(app.seat.watch.frame.pieces).toHaveLength(naiveWalks(6, squares('D5')).longest);
		expect(app.press('escape').moves).toBe(REFERENCE_WALK);
		expect(app.press('r').paste(REFERENCE_WALK).seat.bests).toEqual({
			'6 D5': {unaided: 11, assisted: 11},
		});
	});

	test.each([
		['a tip', app => app.paste('D5 C3').press('t u u')],
		['a takeover', app => app.paste('D5').press('s enter u u')],
		['a takeover on the empty board', app => app.paste('D5').press('u s enter u')],
	])('stays assisted after %s is undone to the empty board', (_, help) => {
		const app = help(openApp());
		expect(app.moves).toBe('');
		expect(app.paste(REFERENCE_WALK).seat.bests['6 D5']).toEqual({assisted: 11});
	});

	test('stays assisted when a takeover is undone', () => {
		const app = openApp().paste('D5').press('s enter u').paste(REFERENCE_WALK.slice(3));
		expect(app.seat.bests['6 D5']).toEqual({assisted: 11});
	});

	test('is unaided from another start than the one that had help', () => {
		const app = openApp().paste('A0').press('t u').paste(REFERENCE_WALK);
		expect(app.seat.bests['6 D5']).toEqual({unaided: 11});
	});

	test('keeps the replay when a is pressed', () => {
		const app = openApp().paste('A0').press('b').think();
		const {search} = app.seat.watch;
		expect(app.press('a').text).toContain('A replay has no algorithm');
		expect(app.seat.watch.search).toBe(search);
	});

	test('stays assisted when the tip is undone, but not after a restart', () => {
		const app = openApp().paste('D5 C3').press('t u').paste(REFERENCE_WALK.slice(3));
		expect(app.seat.bests['6 D5']).toEqual({assisted: 11});
		expect(app.press('r').paste(REFERENCE_WALK).seat.bests['6 D5'].unaided).toBe(11);
	});
});

describe('the queens', () => {
	test.each([
		['', 'Can be completed: 92 ways'],
		['A0', 'Can be completed: 4 ways'],
		['A0 C1', 'Cannot be completed'],
	])('at %j are told: %s', (place, words) => {
		const {text} = openApp({mode: 'queens'}).paste(place).think();
		expect(text).toContain(words);
		expect(text).toContain('Total for 8×8: 92');
	});

	test('are led from a hopeless position to a solution', () => {
		const app = openApp({mode: 'queens'}).paste('A0 C1 B1');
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
	app.press('right').paste('B2');
	await vi.waitUntil(() => asked.length === 2, {timeout: 30_000});
	expect(asked.map(({route, signal}) => [route, signal.aborted])).toEqual([
		['A0 ', true],
		['A0 B2 ', false],
	]);
	stop();
});
