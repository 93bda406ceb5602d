/** Your turn, as it is played. */
import {expect, test, vi} from 'vitest';
import {formatSquares} from '../../../source/engine/notation.ts';
import {exitMessage} from '../../../source/screen/state/exit-message.ts';
import {getScreenContent} from '../../../source/screen/layout/screen-content.ts';
import {trace} from '../../../source/library/trace.ts';
import {buildNarration} from '../../../source/screen/layout/panels/view-panels.ts';
import {openApp, openSearch} from '../../support/app.ts';
import {pointOf, screenOf} from '../../support/screen.tsx';
import {fakeTime} from '../../support/time.ts';

fakeTime();

const quiz = (words, window) => openSearch(words, window).press('y');
const settled = app => (vi.advanceTimersByTime(20_000), app);
const piecesOf = app => formatSquares(app.tab.watch.frame.pieces);
const movesOf = (game, options) =>
	[...trace(game, options)].filter(({event}) => event === 'place' || event === 'backtrack');

test('a right answer plays the steps up to it, and then the search waits with no timer', () => {
	const app = settled(quiz('queens 4 plain 0').press('enter down right right'));
	expect([piecesOf(app), app.tab.watch.frame.step]).toEqual(['A0', 2]);
	app.press('enter');
	vi.advanceTimersByTime(130);
	expect(app.text).toContain('A1 is attacked by A0');
	expect([piecesOf(settled(app)), vi.getTimerCount()]).toEqual(['A0 C1', 0]);
	expect(screenOf(app)).toMatch(
		/Question 3 of 10 +Right: 2 of 2[^]*Right! C1 is safe[^]*enter choose/,
	);
});

test('a click and the prompt answer too, and only first answers count', () => {
	const app = quiz('queens 4 plain 2');
	app.click(pointOf(app, 'B1')).click(pointOf(app, 'D1'));
	expect(app.text).toMatch(/D1 is safe, but C1 comes first[^]*Right: 0 of 1/);
	expect(app.press(': z 9 enter').text).toContain('Z9 is off the 4×4 board');
	app.press('ctrl+u c 1 enter : c 1 enter');
	expect([piecesOf(settled(app)), app.state.overlay]).toEqual(['A0', undefined]);
	expect(app.text).toContain('Right: 1 of 2');
});

test('t shows the answer under the cursor, and counts as a miss', () => {
	const app = quiz('queens 4 plain 8').press('t t');
	expect(app.text).toMatch(
		/The answer: row 2 has no safe square[^]*Choose C1 to go on[^]*Right: 0 of 1/,
	);
	expect(piecesOf(settled(app.press('enter')))).toBe('A0');
	expect(app.text).toContain('Right: 0 of 1');
});

test('a solution is announced before the question that follows it', () => {
	const {step} = movesOf('queens', {size: 4}).find(({square}) => square === 'C3');
	const app = settled(quiz(`queens 4 plain ${step - 1}`).paste('C3'));
	expect(app.text).toMatch(/Right!\nSolution 1.\nWhat comes next[^]*Solutions: 1/);
});

test.each([
	'queens 6 plain',
	'queens 6 forward',
	'queens 3 brute',
	'knight 5 plain',
	'knight 5 fewest',
])('%s asks for the next move from any step, and shows nothing after the one before', words => {
	const [game, size, algorithm] = words.split(' ');
	const moves = movesOf(game, {size: Number(size), algorithm});
	for (let step = 0; step < 60; step++) {
		const {
			frame,
			quiz: {turn},
		} = quiz(`${words} ${step}`).tab.watch;
		expect(frame.step).toBe(moves.findLast(move => move.step <= step)?.step ?? 0);
		expect(turn.after.step).toBe(moves.find(move => move.step > step).step);
	}
});

test('the row that forward checking will choose is not lit, and is not in the call stack', () => {
	const app = openSearch('queens 8 forward 4', {width: 160, height: 50});
	const isLit = () =>
		[...getScreenContent(app.state).scene.rowNotes.values()].some(({isHighlighted: lit}) => lit);
	expect([isLit(), screenOf(app)]).toEqual([true, expect.stringMatching(/▸ solve\(\d\)/)]);
	app.press('y');
	expect([isLit(), screenOf(app)]).toEqual([false, expect.stringContaining('▸ solve(?)')]);
});

test('a finished search is asked from its start, and repair declines', () => {
	expect(quiz('queens 4 plain 9999').tab.watch.frame.step).toBe(0);
	const app = quiz('queens 6 repair 3');
	expect([app.tab.watch.quiz, app.text]).toEqual([
		undefined,
		expect.stringContaining('chooses at random'),
	]);
});

test.each(['y', 'escape'])('%s stops it, with the speed as it was', key => {
	const app = quiz('queens 4 plain 0').press(`enter ${key}`);
	const {quiz: left, speed, pace} = app.tab.watch;
	expect([left, speed, pace.kind]).toEqual([
		undefined,
		openSearch('queens 4 plain 0').tab.watch.speed,
		'paused',
	]);
	expect(app.text).toContain('Your turn: 1 of 1 right.');
});

test.each(['? escape', 'tab tab', ': escape'])(
	'%s in the middle of the steps leaves it at the question',
	keys => {
		const app = quiz('queens 4 plain 2').paste('C1').press(keys);
		expect([piecesOf(app), app.text]).toEqual([
			'A0 C1',
			expect.stringContaining('Question 2 of 10'),
		]);
	},
);

test('it goes on with another size or algorithm, from a new score', () => {
	const app = quiz('queens 4 plain 0').press('enter 6 a a a a a a a a');
	const {
		search,
		round,
		quiz: {turn},
	} = app.tab.watch;
	expect([search.algorithm.id, search.problem.size, round.answers.length, turn.step]).toEqual([
		'forward',
		6,
		0,
		0,
	]);
});

test('a screen reader hears the question, the cursor, the reason and the score', () => {
	const app = quiz('knight 5 plain 0');
	expect(buildNarration(app.state).join(' ')).toMatch(
		/Your turn\..*cursor is on A0.*1st C1, 2nd B2.*Question 1 of 10.*Rule: Take the next legal leap.*Choose an empty square/,
	);
	expect(buildNarration(quiz('knight 5 plain 0').paste('C1').state).at(-1)).toBe('Right!');
	expect(buildNarration(app.paste('B2').state).join(' ')).toMatch(
		/Right: 0 of 1.*No\. B2 is legal, but C1/,
	);
});

test('--view and --quiz prepare a moment, and are in the command that quitting prints', () => {
	const app = openApp({
		game: 'queens',
		watch: {algorithm: 'plain', step: 7, view: 'Log', quiz: true},
	});
	expect(exitMessage(app.state)).toContain('--algorithm plain --step 2 --view log --quiz\n');
	expect(exitMessage(app.press('y').state)).not.toContain('--quiz');
});

test('help starts with what is being done', () => {
	const app = openSearch('queens 4 plain 0');
	expect(screenOf(app.press('?'))).toMatch(/Space +pause[^]*Plain backtracking/);
	expect(screenOf(app.press('escape y ?'))).toMatch(/move the cursor[^]*Plain backtracking/);
});

test('a queen that was lifted is gone from the board, and her square is crossed out', () => {
	const app = openSearch('queens 4 plain 17').press('y');
	expect(getScreenContent(app.state).scene.at({row: 1, col: 2})).toEqual({mark: 'ruled-out'});
});
