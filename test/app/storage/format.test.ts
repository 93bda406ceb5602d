import {readFileSync} from 'node:fs';
import fc from 'fast-check';
import {expect, test} from 'vitest';
import {formatSave, parseSave} from '../../../source/app/storage/format.ts';
import {openApp} from '../../support/app.ts';
import {REFERENCE_WALK} from '../../support/known.ts';

const [VERSION_1, VERSION_2] = [1, 2].map(version =>
	readFileSync(new URL(`../../fixtures/save-v${version}.json`, import.meta.url), 'utf8'),
);

test('a version 1 file opens whole', () => {
	const app = openApp({mode: 'knight'}, {saved: parseSave(VERSION_1).value});
	expect(app.state.settings).toEqual({theme: 'light', coach: 'off', level: 'easy'});
	expect(app.tab.bests).toEqual({'6 D5': {unaided: 11}, '3 B1': {assisted: 1}});
	expect([app.game.size, app.moves, app.press('U').moves, app.game.assisted]).toEqual([
		3,
		'',
		'B1',
		true,
	]);
	expect([app.press('u u').moves, app.press('u').moves]).toEqual([
		REFERENCE_WALK,
		REFERENCE_WALK.slice(0, -3),
	]);
	expect([app.press('tab').moves, app.game.deal]).toEqual([
		'E2 D7 A0 A0 B1',
		{seed: '7', count: 2},
	]);
});

test('a version 1 file that showed the figures gets the live coach', () => {
	const {settings} = parseSave(
		VERSION_1.replace('"showFigures": false', '"showFigures": true'),
	).value;
	expect(settings.coach).toBe('live');
});

test('a version 1 file is written back as version 2, with all that it held', () => {
	const [before, after] = [VERSION_1, formatSave(parseSave(VERSION_1).value)].map(text =>
		JSON.parse(text),
	);
	expect(after).toMatchObject({version: 2, mode: before.mode, puzzles: before.puzzles});
});

test('a version 2 file opens whole, and is written back the same', () => {
	const app = openApp({mode: 'queens'}, {saved: parseSave(VERSION_2).value});
	expect(app.state.settings).toEqual({theme: 'dark', coach: 'live', level: 'hard'});
	expect(app.game).toMatchObject({deal: {seed: '7', level: 'hard'}, crosses: [{row: 0, col: 1}]});
	expect(app.press('u').game.crosses).toHaveLength(2);
	expect([app.tab.solved, app.tab.days]).toEqual([
		{'8 easy 2026-12-25': 'unaided'},
		['2026-12-25'],
	]);
	expect(app.press('tab').game.deal.level).toBe('easy');
	expect(JSON.parse(formatSave(parseSave(VERSION_2).value))).toEqual(JSON.parse(VERSION_2));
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

test.each([1, 2])(
	'any change to a version %i file gives a game that can be shown, or a refusal',
	version => {
		const text = [VERSION_1, VERSION_2][version - 1];
		fc.assert(
			fc.property(
				fc.nat(text.length),
				fc.nat(3),
				fc.stringMatching(/^[0-9A-H" ,.-]{0,2}$/),
				(at, cut, insert) => {
					const saved = parseSave(text.slice(0, at) + insert + text.slice(at + cut));
					if (saved.ok) {
						expect(openApp({mode: 'knight'}, {saved: saved.value}).press('u tab').text).toContain(
							'Queens',
						);
					} else expect(['damaged', 'newer']).toContain(saved.reason);
				},
			),
			{numRuns: 1000},
		);
	},
);
