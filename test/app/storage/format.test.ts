import {readFileSync} from 'node:fs';
import fc from 'fast-check';
import {expect, test} from 'vitest';
import {formatSave, parseSave} from '../../../source/app/storage/format.ts';
import {openApp} from '../../support/app.ts';
import {REFERENCE_WALK} from '../../support/known.ts';

const VERSION_1 = readFileSync(new URL('../../fixtures/save-v1.json', import.meta.url), 'utf8');

test('a version 1 file opens whole', () => {
	const app = openApp({mode: 'knight'}, {saved: parseSave(VERSION_1).value});
	expect(app.state.settings).toEqual({theme: 'light', showFigures: false});
	expect(app.seat.bests).toEqual({'6 D5': {unaided: 11}, '3 B1': {assisted: 1}});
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

test('what is read is written back the same', () => {
	expect(JSON.parse(formatSave(parseSave(VERSION_1).value))).toEqual(JSON.parse(VERSION_1));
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

test('any change to a file gives a game that can be shown, or a refusal', () => {
	fc.assert(
		fc.property(
			fc.nat(VERSION_1.length),
			fc.nat(3),
			fc.stringMatching(/^[0-9A-H" ,.-]{0,2}$/),
			(at, cut, insert) => {
				const saved = parseSave(VERSION_1.slice(0, at) + insert + VERSION_1.slice(at + cut));
				if (saved.ok) {
					expect(openApp({mode: 'knight'}, {saved: saved.value}).press('u tab').text).toContain(
						'Queens',
					);
				} else expect(['damaged', 'newer']).toContain(saved.reason);
			},
		),
		{numRuns: 1000},
	);
});
