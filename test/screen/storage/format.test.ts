import {readFileSync} from 'node:fs';
import fc from 'fast-check';
import {expect, test} from 'vitest';
import {formatSave, parseSave} from '../../../source/screen/storage/format.ts';
import {exitMessage} from '../../../source/screen/state/exit-message.ts';
import {NOTHING_SAVED} from '../../../source/screen/state/state.ts';
import {openApp} from '../../support/app.ts';
import {REFERENCE_WALK} from '../../support/known.ts';
import {openPuzzle, solveQueens} from '../../support/puzzles.ts';

const fixture = name =>
	readFileSync(new URL(`../../fixtures/save-v${name}.json`, import.meta.url), 'utf8');
const [VERSION_1, VERSION_2, VERSION_3, VERSION_4] = [1, 2, 3, 4].map(fixture);
const open = (text, game) => openApp({game}, {saved: parseSave(text).value});

test('a version 1 file opens whole', () => {
	const app = openApp({game: 'knight'}, {saved: parseSave(VERSION_1).value});
	expect(app.state.settings).toEqual({
		theme: 'light',
		level: 'easy',
		kind: 'holes',
		goal: 'hidden',
		live: false,
	});
	expect(app.tab.bests).toEqual({'6 D5': {unaided: 11}, '3 B1': {assisted: 1}});
	expect([app.position.size, app.moves, app.press('U').moves, app.position.assisted]).toEqual([
		3,
		'',
		'B1',
		true,
	]);
	expect([app.press('u u').moves, app.press('u').moves]).toEqual([
		REFERENCE_WALK,
		REFERENCE_WALK.slice(0, -3),
	]);
	expect([app.press('tab').moves, app.position.deal]).toEqual([
		'E2 D7 A0 A0 B1',
		{seed: '7', count: 2},
	]);
});

test.each(['1-defaults', '2-assisted'])(
	'in version %s, only a helped puzzle is assisted, for good',
	name => {
		const [seed, level] = name === '1-defaults' ? ['7', undefined] : ['42', 'hard'];
		const {positions} = parseSave(fixture(name)).value.games.queens.history;
		const dealt = positions.find(({deal}) => deal?.seed === seed && deal.level === level);
		const elsewhere = open(fixture(name), 'queens').press('home u u 5 6');
		const saved = parseSave(formatSave(elsewhere.state)).value;
		expect(openApp({game: 'queens', fresh: {queens: dealt}}, {saved}).assisted).toBe(true);
		expect(open(fixture(name), 'knight').think().press('u n enter').think().assisted).toBe(false);
	},
);

test('a version 1 file with the default settings has the goal, and no live coach', () => {
	const app = open(fixture('1-defaults'), 'knight').think();
	expect(app.state.settings).toEqual(NOTHING_SAVED.settings);
	expect([app.moves, app.text]).toEqual([
		'D5 C3 B1',
		expect.stringMatching(/^(?![^]*Best)[^]*Goal: 30/),
	]);
});

test('a puzzle that an old history has left goes on from its last position', () => {
	const saved = parseSave(fixture('2-assisted')).value;
	expect(openPuzzle('queens 8 hard 42', {saved}).moves).toBe('A5 B7 F1');
	const app = solveQueens(openPuzzle('queens 8 hard 215002', {saved}).press('left'));
	expect(exitMessage(app.state)).toContain('hard: solved, unaided');
});

test.each(['1', '1-defaults', '2', '2-assisted'])(
	'version %s is written back as 4, with all that it held',
	name => {
		const before = JSON.parse(fixture(name));
		const saved = parseSave(fixture(name)).value;
		const after = JSON.parse(formatSave(saved));
		expect(after).toMatchObject({version: 4, mode: before.mode});
		for (const [id, {history, current, bests, days = []}] of Object.entries(before.puzzles)) {
			const steps = history.map(({assisted, ...step}) =>
				assisted && !step.deal ? {...step, assisted} : step,
			);
			expect(after.puzzles[id]).toMatchObject({history: steps, current, bests, days});
		}
		expect(parseSave(formatSave(saved)).value).toEqual(saved);
	},
);

test('an old history is divided into its games', () => {
	const app = open(VERSION_2, 'knight').press('u u');
	expect([app.press('end').moves, app.press('home').moves]).toEqual([REFERENCE_WALK, '']);
});

test('a version 3 file opens whole, and is written back with all that it held', () => {
	expect(JSON.parse(formatSave(parseSave(VERSION_3).value))).toMatchObject({
		...JSON.parse(VERSION_3),
		version: 4,
		lesson: {chapter: 1, finished: false},
	});
	const app = openPuzzle('queens 8 hard 42', {saved: parseSave(VERSION_3).value});
	expect([app.moves, app.assisted]).toEqual(['A5 B7 F1', true]);
});

test('a version 4 file opens whole, and is written back the same', () => {
	const saved = parseSave(VERSION_4).value;
	expect(formatSave(saved)).toBe(VERSION_4);
	expect(openApp({chapter: 'saved'}, {saved}).state.lesson.chapter).toBe(2);
});

test.each([0, 8, 2.5])('chapter %d makes a file damaged', chapter => {
	expect(parseSave(VERSION_4.replace('"chapter": 3', `"chapter": ${chapter}`)).reason).toBe(
		'damaged',
	);
});

test("a puzzle's record with a square off its board makes the file damaged", () => {
	expect(parseSave(VERSION_3.replace('"moves": "F1"', '"moves": "J1"')).reason).toBe('damaged');
});

test('a version 2 file opens whole', () => {
	const app = openApp({game: 'queens'}, {saved: parseSave(VERSION_2).value});
	expect(app.state.settings).toEqual({
		theme: 'dark',
		level: 'hard',
		kind: 'holes',
		goal: 'shown',
		live: true,
	});
	expect(app.position).toMatchObject({
		deal: {seed: '7', level: 'hard'},
		crosses: [{row: 0, col: 1}],
	});
	expect(app.press('u').position.crosses).toHaveLength(2);
	expect([app.tab.attempts, app.tab.days]).toMatchObject([
		{'8 easy 2026-12-25': {solved: true, helps: 0}},
		['2026-12-25'],
	]);
	expect(app.press('tab').position.deal.level).toBe('easy');
	expect(app.think().assisted).toBe(false);
});

test.each([
	['a cross off the board', '"cross": "B0"', '"cross": "Z0"'],
	['an unknown level', '"level": "hard"', '"level": "fiendish"'],
	['a best from a square that is not there', '"6 D5"', '"6 Z5"'],
	['a day that is no date', '\t"2026-12-25"', '"Friday"'],
])('%s makes a version 2 file damaged', (_, good, bad) => {
	expect(VERSION_2).toContain(good);
	expect(parseSave(VERSION_2.replace(good, bad))).toEqual({ok: false, reason: 'damaged'});
});

test('a file that passed through a Windows editor opens', () => {
	expect(parseSave(`\uFEFF${VERSION_1.replaceAll('\n', '\r\n')}`)).toEqual(parseSave(VERSION_1));
});

test.each([
	['an illegal move', '"add": "A2"', '"add": "A1"'],
	['a size out of range', '"size": 3', '"size": 27'],
	['more kept moves than there were', '"keep": 2', '"keep": 9'],
	['a current game beyond the history', '"current": 12', '"current": 99'],
	['an unknown theme', '"light"', '"pink"'],
	['control characters in a seed', '"seed": "7"', '"seed": "\\u001b[2J"'],
	['more dealt queens than moves', '"count": 2', '"count": 3'],
])('%s makes a file damaged', (_, good, bad) => {
	expect(VERSION_1).toContain(good);
	expect(parseSave(VERSION_1.replace(good, bad))).toEqual({ok: false, reason: 'damaged'});
});

test.each([1, 2, 3, 4])(
	'any change to a version %i file gives a game that can be shown, or a refusal',
	version => {
		const text = fixture(version);
		fc.assert(
			fc.property(
				fc.nat(text.length),
				fc.nat(3),
				fc.stringMatching(/^[0-9A-H" ,.-]{0,2}$/),
				(at, cut, insert) => {
					const saved = parseSave(text.slice(0, at) + insert + text.slice(at + cut));
					if (saved.ok) {
						expect(openApp({game: 'knight'}, {saved: saved.value}).press('u tab').text).toContain(
							'Queens',
						);
					} else expect(['damaged', 'newer']).toContain(saved.reason);
				},
			),
			{numRuns: 750},
		);
	},
);
