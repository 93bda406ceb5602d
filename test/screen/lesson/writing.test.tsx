import {expect, test} from 'vitest';
import {buildNarration} from '../../../source/screen/layout/panels/view-panels.ts';
import {statusLines} from '../../../source/screen/layout/status.ts';
import {exitMessage} from '../../../source/screen/state/exit-message.ts';
import {openLesson, RIGHT_GAPS} from '../../support/lesson.ts';
import {placeOf, screenOf} from '../../support/screen.tsx';
import {sweep} from '../../support/sweep.ts';

const openGaps = (window = undefined) =>
	openLesson(7, window).press('enter enter enter enter enter');
const captionOf = ({state}) =>
	statusLines(state)
		.map(line => line.map(({text}) => text).join(''))
		.join(' ');

test('a run stops at its finding, with the line marked, and a mended function goes on', () => {
	const app = openGaps().press('2 3 1 3 1 enter');
	expect(app.tab.watch.pace).toEqual({kind: 'running', upTo: 3});
	expect(screenOf(app.press('enter'))).toMatch(
		/▸14 +board\[row\]\[col\] = 1[^]*put a queen on D1 while C1/,
	);
	expect(captionOf(app.press('up down'))).toMatch(/Not right yet.*No line lifts C1/);
	expect(captionOf(app.press('2'))).not.toContain('C1');
	expect(screenOf(app.press('enter enter'))).toContain('It works!');
});

test('every filling fits its finding in the caption, and the hints lead to the right one', () => {
	const app = openGaps();
	for (let number = 0; number < 243; number += sweep({quick: 61, slow: 1})) {
		const keys = [...number.toString(3).padStart(5, '0')].map(digit => Number(digit) + 1);
		for (const [gap, key] of keys.entries()) app.press(`up up up up ${'down '.repeat(gap)}${key}`);
		for (let runs = 0; !app.press('enter enter').state.lesson.story.includes('It works'); runs++) {
			expect(runs).toBeLessThan(10);
			expect(captionOf(app)).toContain(app.state.lesson.story);
			expect(captionOf(app.press('t'))).toContain(app.state.notice.text);
			app.press('right');
		}
		app.press('left');
	}
});

test('a function with an empty gap does not run', () => {
	const app = openGaps().press('enter');
	expect([app.tab.watch, captionOf(app)]).toEqual([
		undefined,
		expect.stringContaining('First fill'),
	]);
	expect(captionOf(app.press('left enter'))).toContain('The base case');
	expect(screenOf(app)).toContain('if [column or left]:');
});

test('the mouse selects a gap and fills it, and going back a caption keeps it', () => {
	const app = openGaps();
	app.click(placeOf(app, '[the call?]')).click(placeOf(app, 'solve(row + 1)'));
	expect(screenOf(app.press('backspace enter'))).toContain('[solve(row + 1)]');
});

test('a screen reader hears the code, the selected gap and its choices', () => {
	expect(buildNarration(openGaps().press('2').state).join('\n')).toMatch(
		/Line 7: if \[column or left or right\]:[^]*line 11 is selected. Press 1 for row == N-1/,
	);
});

test('a narrow window keeps the selected gap and its choices in view', () => {
	const screen = screenOf(openGaps({width: 40, height: 12}).press('down down down down'));
	expect(screen).toMatch(/\[after the call\?\][^]*nothing[^]*= 0[^]*= 0; return/);
});

test('quitting prints the function and the next commands, but only once it works', () => {
	const app = openGaps().press(RIGHT_GAPS);
	expect(exitMessage(app.state)).toMatch(/--chapter 7\n$/);
	expect(screenOf(app.press('enter enter enter'))).toMatch(/chessboard.*solve_NQ\(row, col\)/);
	expect(exitMessage(app.state)).toMatch(/if row == N: print[^]*--starter[^]*--program/);
});

test('a narrow window shows the finding, though it has no room for the remark above it', () => {
	const app = openGaps({width: 60, height: 20}).press('2 1 1 3 2 enter enter');
	expect(screenOf(app)).toContain('You printed a board with 3 queens');
});
