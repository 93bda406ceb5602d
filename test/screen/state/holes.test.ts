/** Boards with holes, as they are played and saved. */
import {describe, expect, test} from 'vitest';
import {readStart} from '../../../source/cli/puzzle-flags.ts';
import {formatSquare, formatSquares} from '../../../source/engine/notation.ts';
import {buildNarration} from '../../../source/screen/layout/panels/view-panels.ts';
import {exitMessage} from '../../../source/screen/state/exit-message.ts';
import {formatSave, parseSave} from '../../../source/screen/storage/format.ts';
import {mergeSaves} from '../../../source/screen/storage/merge.ts';
import {NOTHING_SAVED} from '../../../source/screen/state/state.ts';
import {openApp} from '../../support/app.ts';
import {naiveTours} from '../../support/grading.ts';
import {square} from '../../support/known.ts';
import {naiveMoves, naiveWalks} from '../../support/naive.ts';
import {openPuzzle, solveQueens} from '../../support/puzzles.ts';

const withHoles = (game, holes = 'A0 C1', launch = {}, surroundings = undefined) =>
	openApp({game, fresh: {[game]: readStart(game, {holes}, 6)}, ...launch}, surroundings);
const holesOf = app => formatSquares(app.position.holes ?? []);
const savedBy = app => parseSave(formatSave(app.state)).value;

describe.each(['knight', 'queens'])('%s', game => {
	test('refuses a hole, and says where the holes are', () => {
		const app = withHoles(game);
		expect(app.text).toContain('A0 is a hole');
		expect(app.paste('C1').text).toContain('C1 is a hole, where no piece may stand');
		expect(app.press('n').cursor).toBe('B0');
		expect(buildNarration(withHoles(game).state).join(' ')).toContain('Holes: A0 C1.');
		expect(exitMessage(app.state)).toContain(`${game} --size 6 --holes "A0 C1"\n`);
	});

	test('a change of size starts a plain board, and undo brings the holes back', () => {
		const app = withHoles(game).press('+ + - -');
		expect([app.position.size, holesOf(app)]).toEqual([6, '']);
		expect(holesOf(app.press('u'))).toBe('A0 C1');
		const daily = openApp({game, daily: {}});
		const {holes} = daily.position;
		expect(daily.press('+ u').position.holes).toEqual(holes);
	});

	test('a restart keeps the holes, and a second one does not', () => {
		const app = withHoles(game).paste('B0').press('r');
		expect([app.moves, holesOf(app), holesOf(app.press('r'))]).toEqual(['', 'A0 C1', '']);
	});

	test('the solver searches the board with its holes, and Your turn refuses one', () => {
		const app = withHoles(game, 'A0 C1', {watch: {algorithm: 'plain', step: 0, quiz: true}});
		expect(formatSquares(app.tab.watch.search.problem.holes)).toBe('A0 C1');
		expect(app.paste('C1').text).toContain('C1 is a hole');
	});

	test('Enter follows the tips to the answer of a hard puzzle', () => {
		const app = openPuzzle(`${game} 6 hard 42 holes`).press('t');
		for (let tips = 0; tips < 100 && !app.text.includes('Solved'); tips++) {
			app.press(app.text.includes('Tip: ') ? 'enter' : 't');
		}
		expect(app.tab.attempts['6 hard 42 holes'].solved).toBe(true);
		expect(exitMessage(app.state)).toContain('--puzzle 42 --level hard --kind holes');
	});

	test('the save keeps every step of undo, from holes to other holes to none', () => {
		const first = withHoles(game).paste('B0');
		const second = withHoles(game, 'C1 F5', {}, {saved: savedBy(first)})
			.paste('A0')
			.press('r r');
		const app = openPuzzle(`${game} 6 easy 1 holes`, {saved: savedBy(second)}).press('n x n enter');
		expect(savedBy(app).games[game]).toEqual(app.state.games[game]);
	});

	test("two windows keep each other's holes", () => {
		const [ours, theirs] = ['A0', 'F5'].map(holes => withHoles(game, holes).paste('B0'));
		const app = openApp({game}, {saved: mergeSaves(NOTHING_SAVED, ours.state, savedBy(theirs))});
		const boards = savedBy(app).games[game].history.positions.filter(({moves}) => moves.length > 0);
		expect(boards.map(({holes}) => formatSquares(holes))).toEqual(['F5', 'A0']);
	});

	test('the two kinds of one seed have a record each, and either earns the day', () => {
		const given = openApp({game, daily: {size: 6}, kind: 'given'}).press('n enter');
		const app = openApp({game, daily: {size: 6}, kind: 'holes'}, {saved: savedBy(given)});
		if (game === 'queens') solveQueens(app);
		else app.paste(formatSquares(naiveTours(app.position, app.position.moves)[0].slice(1)));
		expect(savedBy(app).games[game]).toMatchObject({
			attempts: {'6 easy 2026-12-25': {solved: false}, '6 easy 2026-12-25 holes': {solved: true}},
			days: ['2026-12-25'],
		});
	});

	test('a daily that was begun before there were two kinds goes on', () => {
		const given = openApp({game, daily: {}, kind: 'given'}).press('n enter');
		const old = JSON.parse(formatSave(given.state));
		const {value: saved} = parseSave(
			JSON.stringify({...old, version: 3, settings: {...old.settings, kind: undefined}}),
		);
		expect(saved.settings.kind).toBe('holes');
		expect(openApp({game, daily: {}}, {saved}).moves).toBe(given.moves);
		expect(holesOf(openApp({game, daily: {}}, {saved, today: '2026-12-26'}))).not.toBe('');
	});
});

test("the goal is that of the board with holes, and such a walk is no plain board's best", () => {
	const plain = openApp({game: 'knight'}).paste('B0').think();
	const app = withHoles('knight', 'A0 C1 D3');
	for (const {answer, ...question} of plain.state.answers.values()) {
		app.store.dispatch({type: 'answered', question, answer});
	}
	const {holes} = app.paste('B0').think().position;
	expect(app.text).toContain(`Goal: ${naiveWalks(6, [square('B0')], holes).longest}\n`);
	for (let moves; (moves = naiveMoves(6, app.position.moves, holes)).length > 0;) {
		app.paste(formatSquare(moves[0]));
	}
	expect(app.tab.bests).toEqual({});
});

test.each(['easy', 'medium', 'hard'])(
	'after any mistake, the %s tips give a reason and go back',
	level => {
		const {position} = openPuzzle(`knight 6 ${level} 42 holes`);
		const [answer] = naiveTours(position, position.moves);
		for (let step = 1; step < answer.length; step++) {
			const path = answer.slice(0, step);
			for (const move of naiveMoves(6, path, position.holes)) {
				const isStuck = naiveMoves(6, [...path, move], position.holes).length === 0;
				if (isStuck || formatSquare(move) === formatSquare(answer[step])) continue;
				const app = openPuzzle(`knight 6 ${level} 42 holes`).paste(
					formatSquares([...path.slice(1), move]),
				);
				expect(app.insist('t').text).toMatch(/Tip: .* leaves /);
				for (let tips = 0; tips < 6 && app.position.moves.length > step; tips++) app.press('enter');
				expect(app.moves).toBe(formatSquares(path));
			}
		}
	},
);

test('a hole takes no cross, and a size with no puzzles of holes deals the other kind', () => {
	expect(withHoles('queens').press('x').text).toContain('A0 is a hole, and needs no cross');
	const app = openApp({game: 'queens'}).press('5 p');
	expect([app.position.deal.count > 0, holesOf(app), app.state.settings.kind]).toEqual([
		true,
		'',
		'holes',
	]);
});

test.each([
	['a piece on a hole', '"add": "B0"', '"add": "A0"'],
	['a hole off the board', '"A0 C1"', '"A0 G1"'],
	['a cross on a hole', '"add": "B0"', '"cross": "A0"'],
])('%s makes a save damaged', (_, from, to) => {
	const text = formatSave(withHoles('queens').paste('B0').state);
	expect([parseSave(text).ok, parseSave(text.replace(from, to)).reason]).toEqual([true, 'damaged']);
});
