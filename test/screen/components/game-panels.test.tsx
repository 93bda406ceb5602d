/** The panels beside a game. */
import {expect, test} from 'vitest';
import {factLines} from '../../../source/screen/layout/facts.ts';
import {arrangePanels} from '../../../source/screen/layout/panels/arrange.ts';
import {openApp} from '../../support/app.ts';
import {screenOf} from '../../support/screen.tsx';

test.each([
	['knight', 'not visited yet', 'L-shaped'],
	['queens', 'a safe square', 'no two'],
])('a new game of %s has its legend and its rule at 80×24', (game, mark, rule) => {
	expect(screenOf(openApp({game}).think())).toMatch(RegExp(`Legend[^]*${mark}[^]*Rule[^]*${rule}`));
});

test('a taller window has the rule in full', () => {
	expect(screenOf(openApp({game: 'knight'}, {width: 120, height: 30}))).toContain('L-shaped');
});

test('the legend has the marks that are on the board', () => {
	const knight = openApp({game: 'knight'});
	expect(screenOf(knight)).not.toContain('  a turn back');
	expect(screenOf(knight.paste('D5 C3'))).toContain('  a turn back');
	expect(screenOf(openApp({game: 'queens'}).paste('A0'))).not.toContain('repair');
});

test('the legend has no other marks, and at most eight', () => {
	const legendOf = app => screenOf(app).match(/(?<=Legend.*\n)[^]*(?=Rule)/)[0];
	const window = {width: 160, height: 50};
	expect(legendOf(openApp({game: 'queens'}, window))).not.toMatch(/queen|attacked|cross/);
	const app = openApp({game: 'knight'}, window).paste('D5 C3 A2 B0').think().press('t t').think();
	const {rect} = arrangePanels(app.state).find(({name}) => name === 'legend');
	expect([rect.height <= 8, legendOf(app).includes('move to make next')]).toEqual([true, true]);
});

test('the rule and then the legend give way, and the log loses no line to them', () => {
	const app = openApp({game: 'queens'});
	const seen = Array.from({length: 11}, (_, index) => {
		const screen = screenOf(app.press('enter').think());
		expect(screen.match(/\d (put|lift) A0/g)).toHaveLength(index + 1);
		return screen.match(/Legend|Rule/g)?.join() ?? 'neither';
	});
	expect([...new Set(seen)]).toEqual(['Legend,Rule', 'Legend', 'neither']);
});

const barOf = (fact, height = 2) =>
	factLines([{tone: 'good', passLabel: 'well done: 19', endLabel: 'goal', ...fact}], {
		width: 30,
		height,
	}).map(line => line.map(({text}) => text).join(''));

test("a bar's mark and its end are named, where there is a line for that", () => {
	expect(barOf({bar: 3, of: 30, pass: 19})).toEqual([
		'━━━───────────────┬──────────┐',
		'    well done: 19 ┘     goal ┘',
	]);
	expect(barOf({bar: 3, of: 30, pass: 19}, 1)).toHaveLength(1);
	expect(barOf({bar: 15, of: 15, pass: 19})[1].trim()).toBe('goal ┘');
});

test("the knight's bar is labelled at 80×24, and its steps head the log", () => {
	expect(screenOf(openApp({game: 'knight'}).paste('D5 C3 A2').think())).toMatch(
		/Goal: 30\n.*\n.*to pass: 19 ┘ +longest ┘\n[^]*Steps: 2 ─/,
	);
});
