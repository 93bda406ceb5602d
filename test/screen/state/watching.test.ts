import {expect, test, vi} from 'vitest';
import {formatSquares} from '../../../source/engine/notation.ts';
import {describeKnightEvent} from '../../../source/describe/steps.ts';
import {compareAlgorithms} from '../../../source/screen/layout/comparison.ts';
import {exitMessage} from '../../../source/screen/state/exit-message.ts';
import {SPEEDS} from '../../../source/screen/state/watching.ts';
import {openApp, openSearch} from '../../support/app.ts';
import {screenOf} from '../../support/screen.tsx';
import {fakeTime} from '../../support/time.ts';

const watchQueens = (keys, place = '') =>
	openApp({game: 'queens'}).press(keys).paste(place).press('s');
const stepOf = app => app.tab.watch.frame.step;
const piecesOf = app => formatSquares(app.tab.watch.frame.pieces);

fakeTime();

test('a search starts running at four steps a second, and a pause leaves no timer', () => {
	const app = watchQueens('8');
	vi.advanceTimersByTime(2100);
	expect(stepOf(app)).toBe(8);
	app.press('space');
	expect(vi.getTimerCount()).toBe(0);
});

test('speeds go from one step a second to flat out in twelve levels', () => {
	expect([SPEEDS.length, SPEEDS[0], SPEEDS.at(-1)]).toEqual([12, 1, Infinity]);
	const app = watchQueens('8').press('[ [ [ [');
	vi.advanceTimersByTime(3100);
	expect(stepOf(app)).toBe(3);
	app.press(Array(15).fill(']').join(' '));
	vi.runAllTimers();
	expect(app.text).toMatch(/Search complete[^]*Solutions: 92/);
});

test('at a slow speed it lingers on a solution', () => {
	const app = watchQueens('4').press('n left ] ] ] ] space');
	const solutionAt = stepOf(app) + 1;
	vi.advanceTimersByTime(1400);
	expect(stepOf(app)).toBe(solutionAt);
	vi.advanceTimersByTime(300);
	expect(stepOf(app)).toBeGreaterThan(solutionAt);
});

test('n, N, g and G go between the solutions and the ends', () => {
	const app = watchQueens('4');
	expect([piecesOf(app.press('n')), piecesOf(app.press('n'))]).toEqual([
		'B0 D1 A2 C3',
		'C0 A1 D2 B3',
	]);
	expect([piecesOf(app.press('G N')), piecesOf(app.press('N'))]).toEqual([
		'C0 A1 D2 B3',
		'B0 D1 A2 C3',
	]);
	expect(app.press('N').text).toContain('There is no earlier solution');
	expect(stepOf(app.press('g left'))).toBe(0);
});

test('going back and forward again shows the same text', () => {
	const app = watchQueens('8').press('n n');
	const {text} = app;
	expect(app.press('left left left').text).not.toBe(text);
	expect(app.press('right right right').text).toBe(text);
});

test.each(['x', 'space', ']'])('a long jump shows progress, and %s stops it', key => {
	const app = watchQueens('0 + + + + + +').press('G');
	expect(app.text).toContain('Running to the end');
	expect(app.press(key).tab.watch.pace.kind).toBe('paused');
	expect(vi.getTimerCount()).toBe(0);
});

test('the share explored has no figure until a branch is done, and is 100% only at the end', () => {
	const app = watchQueens('6').press('right v v');
	expect(screenOf(app)).toContain('Explored: just begun');
	expect(screenOf(app.press('n'))).toContain('Explored: ~19% (est.)');
	expect(screenOf(app.press('G left'))).toContain('Explored: ~99% (est.)');
	expect(screenOf(app.press('right'))).toContain('Explored: 100%');
});

test('the log explains a rejection and a backtrack', () => {
	const {text} = watchQueens('4').press('n');
	expect(text).toContain('C2 is attacked by A0 on a diagonal');
	expect(text).toContain('row 2 has no safe square: back to row 1');
});

test('the knight starts from the cursor, and its log tells the two refusals apart', () => {
	const app = openApp().press('right s n n');
	expect(piecesOf(app)).toMatch(/^B0 /);
	expect(app.text).toMatch(/was already visited/);
	expect(app.text).toMatch(/would turn back/);
});

test('Enter takes the position over, which can be undone; Esc leaves the game as it was', () => {
	const app = watchQueens('4', 'D1').press('n escape');
	expect(app.moves).toBe('D1');
	expect(app.press('s n enter').text).toContain('Solved!');
	expect([app.position.assisted, app.press('u').moves]).toEqual([true, 'D1']);
});

test('conflicts and positions without a completion are explained', () => {
	const refused = watchQueens('8', 'A0 C2');
	expect([refused.tab.watch, refused.text]).toEqual([
		undefined,
		expect.stringContaining('A0 attacks C2'),
	]);
	expect(watchQueens('4', 'A0').press('G').text).toContain('No solution keeps your queens');
});

test('repair does not claim a complete search', () => {
	const text = screenOf(watchQueens('3').press('a a a a G v v'));
	expect(text).toContain('Repair gave up');
	expect(text).toContain('Repairs: 300');
	expect(text).not.toMatch(/Search complete|Backtracks/);
});

test('Tab pauses a search, and a size key restarts it, paused, with the same algorithm', () => {
	const app = watchQueens('8').press('a');
	vi.advanceTimersByTime(1100);
	expect([app.press('tab tab').tab.watch.pace.kind, stepOf(app)]).toEqual(['paused', 4]);
	const {search, pace} = app.press('5').tab.watch;
	expect([search.algorithm.name, search.problem.size, pace.kind, stepOf(app)]).toEqual([
		'Pruning only',
		5,
		'paused',
		0,
	]);
});

test('the comparison gives the placements that each algorithm takes, as the screen counts them', () => {
	const app = watchQueens('6', 'D1').press('V V').think();
	const figures = compareAlgorithms(app.state, app.tab.watch).entries.map(({results}) =>
		results.map(({placements}) => placements),
	);
	const placementsAfter = key => {
		app.press(key);
		vi.runAllTimers();
		return app.tab.watch.frame.placements;
	};
	const seen = figures.map(() => {
		const [first, end] = [placementsAfter('n'), placementsAfter('G')];
		const hasEnd = app.tab.watch.frame.path;
		app.press('a');
		return [first, hasEnd && end];
	});
	expect(figures).toEqual(seen);
});

test.each([
	['down', 'up'],
	['pagedown', 'pageup'],
])('%s and %s stop at every placement, backtrack and solution, and nowhere else', (on, back) => {
	const app = openSearch('queens 4 plain 0');
	const steps = Array.from({length: 16 + 16 + 2}, () => {
		expect(app.press(on).tab.watch.frame.events.at(-1).kind).toMatch(/place|backtrack|solution/);
		return stepOf(app);
	});
	expect(stepOf(app.press(on))).toBe(139);
	expect([0, ...steps].map(() => stepOf(app.press(back))).reverse()).toEqual([0, ...steps]);
});

test('o runs over a branch, O comes back, and each goes further out when it is pressed again', () => {
	const app = openSearch('queens 4 plain 0').press('down down');
	const after = key =>
		[app.press(key).tab.watch.frame.events.at(-1)?.kind, piecesOf(app)].join(' ');
	expect(['o', 'O', 'O', 'o', 'o', 'O', 'O'].map(after)).toEqual([
		...['backtrack A0', 'place A0 C1', 'place A0', 'backtrack '],
		...['backtrack ', 'place B0', ' '],
	]);
	expect(app.press('a a a a o').text).toContain('repair has no branches');
});

test(': goes to a step, and keeps what is no step to be put right', () => {
	const app = openSearch('queens 8 plain 0');
	expect(app.press(':').paste('1,858').press('enter').text).toContain('Solution 1.');
	expect(app.press(': 1 x enter').text).toContain('"1x" is not a step');
	expect(stepOf(app.press('backspace enter'))).toBe(1);
	expect(
		stepOf(openSearch('queens 4 plain 0').press(':').paste('9'.repeat(400)).press('enter')),
	).toBe(139);
	const endless = openSearch('queens 16 plain 0').press(':').paste('9'.repeat(30)).press('enter');
	expect(endless.text).toContain('Running to the end');
});

test('Esc and then s returns to the same algorithm and step, but only from the same position', () => {
	const app = openSearch('queens 6 forward 40').press('escape s');
	const where = () => [app.tab.watch.search.algorithm.id, stepOf(app), app.tab.watch.pace.kind];
	expect(where()).toEqual(['forward', 40, 'paused']);
	app.press('escape enter s');
	expect(where()).toEqual(['plain', 0, 'running']);
});

test('a keeps a paused search paused, and a running one running', () => {
	const app = openSearch('queens 6 plain 40');
	expect(['a', 'space a'].map(keys => app.press(keys).tab.watch.pace.kind)).toEqual([
		'paused',
		'running',
	]);
});

test('the farewell names the step on show', () => {
	expect(exitMessage(watchQueens('6', 'D1').press('a right right').state)).toContain(
		'queens-knight queens --size 6 --place D1 --algorithm prune --step 2\n',
	);
	expect(exitMessage(openApp().press('right s').state)).toContain(
		'--moves B0 --algorithm plain --step 0\n',
	);
});

test("the knight's log keeps the word step for the search", () => {
	const {events} = openSearch('knight 6 plain 200').tab.watch.frame;
	expect(events.map(describeKnightEvent).join()).toMatch(
		/^(?!.*step).*move 3: leap to.*visited, at move/,
	);
});
