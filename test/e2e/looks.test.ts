import {expect, test} from 'vitest';
import {start} from '../support/play.ts';
import {KEYS} from '../support/terminal.js';

const CONFLICT = ['queens', '--place', 'B1 E4'];

function colourModes(app) {
	const modes = new Set();
	for (let index = 0; index < 80 * 24; index++) {
		const cell = app.cell(index % 80, Math.floor(index / 80));
		const mode = cell.isBgRGB()
			? 'true'
			: cell.isBgDefault()
				? 'none'
				: cell.getBgColor() < 16
					? '16'
					: '256';
		modes.add(mode);
	}
	return [...modes];
}

test.each([
	['true', {}],
	['true', {CI: 'true'}],
	['256', {COLORTERM: ''}],
	['16', {COLORTERM: '', TERM: 'xterm'}],
	['none', {NO_COLOR: '1'}],
])('every cell is painted in %s colour with %j', async (depth, env) => {
	expect(colourModes(await start(CONFLICT, {env}))).toEqual([depth]);
});

test('the theme is chosen by a flag or from the menu', async () => {
	const backdrop = app => app.cell(79, 23).getBgColor();
	const app = await start(['--theme', 'light']);
	expect(backdrop(app)).toBeGreaterThan(0xf0_0000);
	await app.press('kkk\r', 'Theme');
	await app.press('kk\r', 'high-contrast');
	expect(backdrop(app)).toBe(0);
});

test('without colour the cursor, the targets and the conflicts are all still there', async () => {
	const app = await start(CONFLICT, {env: {NO_COLOR: '1'}});
	expect(app.text).toMatch(/┏░░┓[^]*▟▙![^]*╲[^]*▟▙!/);
	expect(await app.press('\t:B1 C3\r', 'Squares: 2')).toMatch(
		/┏▗▟▟▖┓[^]*a legal move[^]*a turn back/,
	);
});

test.each([
	[['--ascii'], {}],
	[[], {LANG: 'C'}],
	[[], {TERM: 'linux'}],
])('%j with %j draws only ASCII', async (flags, env) => {
	const app = await start(flags, {env, columns: 120, rows: 45});
	expect(app.text).toContain('6x6');
	await app.press('\r:B1 C3\rtt', 'Tip: ');
	await app.press('snn?', 'Legend');
	await app.press('\tsnn', 'Solutions: 2');
	await app.press('q', 'To open');
	expect(app.output.match(/[^\0-\x7f]/g)).toBeNull();
});

test('a screen reader gets sentences, and no drawing', async () => {
	const app = await start(
		[],
		{env: {INK_SCREEN_READER: 'true'}, rows: 60},
		'Play knight walk: a drunk knight',
	);
	await app.press('j', 'Item 2 of ');
	await app.press('k\r', 'The board is empty.');
	await app.press(':B1 C3\r', 'Step 1: the knight moved from B1 to C3.');
	await app.until('Legal moves: E2, E4, D5, B5, A4.');
	await app.press(KEYS.enter, 'Which one: E2, E4, D5, B5 or A4?');
	expect(app.output.replace('\x1b[?2004h', '')).toMatch(/^[ -~\r\n]+$/);
});

test('after resizes in mid-animation the screen is just as a fresh one would be', async () => {
	const args = ['queens', '-n', '9', '--watch'];
	const settle = app =>
		app.press('gn', text => text.includes('Solution 1.') && !text.includes('…'));
	const app = await start(args);
	for (const [columns, rows] of [
		[500, 150],
		[40, 12],
		[44, 70],
		[200, 14],
		[100, 30],
	]) {
		await app.press('g ]', 'Running');
		app.resize(columns, rows);
		await app.until(
			() => app.lines.some(line => /9×9 \+$/.test(line)) && app.output.includes(`\x1b[${rows};1H`),
		);
		await app.press('[', /./);
	}
	const fresh = await start(args, {columns: 100, rows: 30});
	expect(await settle(app)).toBe(await settle(fresh));
});

test('below the minimum it says what it needs, and keeps the game', async () => {
	const app = await start(['knight', '--moves', 'D5 C3']);
	app.resize(30, 8);
	await app.until('Needs 40×12');
	app.resize(40, 12);
	expect(await app.until('? help')).toContain('Squares: 2');
});

test('a cursor move writes a small part of a frame, and the screen is never cleared', async () => {
	const app = await start(['queens', '-n', '17', '--place', 'H7']);
	await app.until(/Can be completed|No completion found/);
	await app.press(KEYS.right, 'queen on B0');
	const before = app.output.length;
	await app.press(KEYS.right, 'queen on C0');
	expect(app.output.length - before).toBeLessThan(app.output.indexOf('\x1b[?2026l') / 20);
	expect(['\x1b[2J', '\x1b[3J'].filter(clear => app.output.includes(clear))).toEqual([]);
});

test('a screen reader can play in a window that is too small to draw in', async () => {
	const app = await start(
		['knight', '--screen-reader'],
		{columns: 38, rows: 60},
		'The board is empty.',
	);
	expect(await app.press('\r', 'The knight starts on A0.')).not.toContain('Needs');
});

test('a screen reader hears a message again when its key is pressed again', async () => {
	const app = await start(['knight', '--screen-reader'], {}, 'The board is empty.');
	for (const times of [1, 2, 3]) {
		await app.press('z', () => app.output.split('The key z does nothing').length - 1 === times);
	}
	expect(app.output.match(/The board is empty/g)).toHaveLength(1);
});

test('--screen-reader works under TERM=dumb, and writes no escape sequence', async () => {
	const app = await start(['knight', '--screen-reader'], {env: {TERM: 'dumb'}}, 'Press ? for help');
	await app.press('\r', 'The knight starts on A0.');
	expect(app.output).not.toContain('\x1b');
});
