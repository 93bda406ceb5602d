/** A game is assisted once help is asked for in it, and by nothing else. */
import {describe, expect, test} from 'vitest';
import {formatSave, parseSave} from '../../../source/screen/storage/format.ts';
import {openApp} from '../../support/app.ts';
import {newPosition} from '../../../source/screen/games/position.ts';
import {REFERENCE_WALK, squares} from '../../support/known.ts';
import {openPuzzle, solveQueens} from '../../support/puzzles.ts';
import {placeOf, screenOf} from '../../support/screen.tsx';

const reopened = app => ({saved: parseSave(formatSave(app.state)).value});
const warning = key => `Press ${key} again: this game will count as assisted.`;

describe("a knight's puzzle that falls short", () => {
	const short = () =>
		openPuzzle('knight 6 medium 106590').paste('C5 A4 B2 C0 E1 F3 E5 C4 A3 B1 D2 F1').think();

	test('says by how much, and is not well done', () => {
		const screen = screenOf(short());
		expect(screen).toMatch(/Squares: 22 +Goal: 25[^]*Not solved: 3 short/);
		expect(screen).not.toMatch(/well done|lost/i);
	});

	test.each(['enter', 'left enter', 'space'])('keeps its ending through %s', keys => {
		const app = short();
		const {text, position} = app;
		expect([app.press(keys).text, app.position]).toEqual([text, position]);
	});

	test('keeps its ending beside the reply to a key', () => {
		expect(screenOf(short().press('w'))).toMatch(/Not solved: 3 short.*\n Press w again/);
	});

	test('is still unaided after any number of undos', () => {
		const app = short();
		for (let undos = 0; undos < 12; undos++) expect(app.press('u').think().assisted).toBe(false);
	});
});

describe('the first request for help', () => {
	const walk = () => openApp().paste('D5 C3 A2').think();
	const puzzle = () => openPuzzle('queens 8 hard 42').press('n enter');

	test.each([
		...[...'twbc'].map(key => [key, 'a walk', walk]),
		...[...'twcs'].map(key => [key, 'a puzzle', puzzle]),
	])('by %s in %s changes nothing, and the second counts', (key, _, open) => {
		const app = open();
		const {position, cursor} = app;
		expect(app.press(key).think().state.notice.text).toBe(warning(key));
		expect([app.position, app.cursor, app.assisted, app.tab.watch]).toEqual([
			position,
			cursor,
			false,
			undefined,
		]);
		expect(app.press(key).think().assisted).toBe(true);
	});

	test.each(['t left t', 't w', 'w a w s', 't m escape t'])('is not confirmed by %s', keys => {
		expect(puzzle().press(keys).think().assisted).toBe(false);
	});

	test('to take over asks too, though watching a free walk is free', () => {
		const app = walk().press('s right right enter');
		expect([app.state.notice.text, app.assisted]).toEqual([warning('Enter'), false]);
		expect([app.press('enter').assisted, app.tab.watch]).toEqual([true, undefined]);
	});

	test("is not needed for the menu's solver, which leaves a puzzle unspoilt", () => {
		const app = puzzle();
		const {moves} = app;
		app.press('m').click(placeOf(app, 'Watch the solver'));
		expect(app.tab.watch.search.problem.fixed).toEqual([]);
		expect([app.press('escape escape').moves, app.assisted]).toEqual([moves, false]);
	});

	test('is given at once where no record is at stake', () => {
		expect(openApp({game: 'queens'}).press('t').think().text).toContain('Tip:');
		expect(walk().press('t t').think().press('w').think().moves).not.toBe('D5 C3 A2');
	});

	test('that is declined is no help', () => {
		expect(openApp().press('w w b b').assisted).toBe(false);
		expect(openPuzzle('queens 8 hard 42').paste('A0').press('s s').assisted).toBe(false);
	});
});

test('a puzzle stays assisted through an undo, a new move, a quit and a new deal', () => {
	const first = openPuzzle('queens 8 hard 42').press('t t u');
	first.paste('A0');
	const app = solveQueens(openPuzzle('queens 8 hard 42', reopened(first)));
	expect(app.text).toMatch(/1 help\.[^]*★ Solved! \nassisted/);
});

test('a free walk stays assisted through undo and redo, and a restart is a new game', () => {
	const app = openApp().paste('A0').press('r').paste('D5 C3').press('u t t');
	expect(['U', 'home', 'u'].map(key => app.press(key).assisted)).toEqual([true, true, false]);
	expect(app.press('U r').paste(REFERENCE_WALK).tab.bests).toEqual({'6 D5': {unaided: 11}});
});

describe('the live coach', () => {
	test('stays on from one free game to the next, which its first move makes assisted', () => {
		const app = openApp().press('c c').paste('A0').press('r').think();
		expect([app.assisted, app.text]).toEqual([false, expect.not.stringContaining('Best')]);
		expect([app.paste('D5').think().assisted, app.text]).toEqual([
			true,
			expect.stringContaining('Best possible'),
		]);
		expect(app.press('c r').paste('D5').think().assisted).toBe(false);
	});

	test('does not join a walk that was begun without it, until it is asked for there', () => {
		const app = openApp().paste('D5 C3').press('tab c tab').paste('A2').think();
		expect([app.assisted, app.text]).toEqual([false, expect.not.stringContaining('Best')]);
		expect(app.press('c').state.notice.text).toBe(warning('c'));
	});

	test("is off in today's puzzle until asked for, and there it stays", () => {
		const app = openApp().press('c c').paste('A0').press('m');
		app.click(placeOf(app, "Today's knight")).think().press('n enter').think();
		expect([app.assisted, app.text]).toEqual([false, expect.not.stringContaining('Best')]);
		expect(app.press('r c c').think().text).toContain('Best possible');
		expect([app.press('p').think().assisted, app.text]).toEqual([
			false,
			expect.not.stringContaining('Best'),
		]);
	});
});

describe('a solved board', () => {
	test.each([
		['a puzzle', () => solveQueens(openPuzzle('queens 8 hard 42'))],
		['a free game', () => openApp({game: 'queens'}).paste('A0 E1 H2 F3 C4 G5 B6 D7')],
	])('in %s ignores a spare Enter, and takes no more queens', (_, open) => {
		const app = open();
		const {text} = app;
		expect(app.press('enter').text).toBe(text);
		expect(screenOf(app.press('up enter'))).toMatch(/8 of 8[^]*Solved![^]*takes no more queens/);
	});

	test('keeps its verdict when help is had afterwards', () => {
		const app = solveQueens(openPuzzle('queens 8 hard 42'));
		expect(solveQueens(app.press('u t')).text).toMatch(/★ Solved! \nunaided/);
	});
});

describe('moves given by flags', () => {
	const withMoves = (moves, environment = undefined) =>
		openApp({game: 'knight', fresh: {knight: newPosition(6, squares(moves))}}, environment);
	const [start, second, ...rest] = REFERENCE_WALK.split(' ');

	test('earn no unaided record, whether or not they finish the walk', () => {
		expect(withMoves(REFERENCE_WALK).tab.bests).toEqual({'6 D5': {assisted: 11}});
		expect(withMoves(`${start} ${second}`).paste(rest.join(' ')).tab.bests).toEqual({
			'6 D5': {assisted: 11},
		});
	});

	test('are no help if they only choose the start, or are the saved game going on', () => {
		expect(withMoves(start).assisted).toBe(false);
		const saved = reopened(openApp().paste(`${start} ${second}`));
		const app = withMoves(`${start} ${second}`, saved).paste(rest.join(' '));
		expect(app.tab.bests).toEqual({'6 D5': {unaided: 11}});
	});

	test('count as help in a puzzle, unless they are its saved position', () => {
		const player = openPuzzle('queens 8 hard 42').paste('A0 A0').press('n enter');
		const {position} = player;
		const given = {
			...position,
			moves: [...position.moves.slice(0, position.deal.count), position.moves.at(-1)],
		};
		const open = environment => openApp({game: 'queens', fresh: {queens: given}}, environment);
		expect(open(reopened(player)).assisted).toBe(false);
		expect(open(reopened(player.press('+'))).assisted).toBe(false);
		expect(open().assisted).toBe(true);

		const solved = solveQueens(openPuzzle('queens 8 hard 42')).position;
		const {attempts} = openApp({game: 'queens', fresh: {queens: solved}}).tab;
		expect(attempts['8 hard 42']).toMatchObject({solved: true, helps: 1});
	});
});
