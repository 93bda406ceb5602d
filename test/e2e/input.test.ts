import {setTimeout as delay} from 'node:timers/promises';
import {expect, test} from 'vitest';
import {start} from '../support/play.ts';
import {KEYS} from '../support/terminal.js';

const paste = text => `\x1b[200~${text}\x1b[201~`;

test('a burst goes through the menu and on into the game, in order', async () => {
	const app = await start([]);
	const text = await app.press(`jj${KEYS.up}5${KEYS.enter}4l${KEYS.enter}mk\r\r\t`, 'put B0');
	expect(text).toContain('4×4');
	expect(await app.press('\t', 'start A0')).toContain('6×6');
});

test('a held key is counted to the last repeat', async () => {
	const app = await start(['queens', '-n', '12', '--watch']);
	expect(
		await app.press(`g${KEYS.right.repeat(500)}${KEYS.left.repeat(77)}`, 'Step: 423 '),
	).toContain('Paused');
});

test('a sequence that is split across reads is still one key', async () => {
	const app = await start(['knight']);
	for (const part of ['\x1b', '[B\x1b[', 'C\x1b', 'O', 'C']) {
		app.send(part);
		await delay(10);
	}
	expect(await app.until('knight on C1')).toContain('6×6');
});

test('unknown sequences are ignored', async () => {
	const app = await start(['knight']);
	const text = await app.press(
		'\x1b[1;5P\x1b[1;5I\x1b[25;5~\x1b[?1;2c\x1b]11;rgb:1/2/3\x07\x1bOQ\r',
		'start A0',
	);
	expect(text).toContain('6×6');
});

test('Alt with a key does nothing, and the keypad works in application mode', async () => {
	const app = await start(['knight', '--moves', 'D5 C3']);
	await app.press('\x1bq\x1bb\x1br\x1b\x1b[Du', 'Squares: 0');
	await app.press('\x1bOx\x1bOk\x1bOk\x1bOm', '9×9');
});

test('Ctrl+L paints over what another program wrote', async () => {
	const app = await start(['knight', '-n', '4']);
	app.emulator.write('\x1b[1;1Hbroadcast\x1b[24;1Hmessage');
	await app.until(/broadcast[^]*message/);
	expect(await app.press('\f', text => !/broadcast|message/.test(text))).toContain('? help');
});

test('pasted text is read as squares or refused, and never as keys', async () => {
	const app = await start(['knight']);
	await app.press(paste('d5\r\nC3 A2\r\n'), 'Squares: 3');
	expect(await app.press(paste('quit\x03\r4r\x1b[2J'), 'is not a square')).toContain('Squares: 3');
	expect(await app.press(`s ${paste('q')}`, 'only while playing')).toContain('Paused');
});

test('the mouse picks a menu item, a square and a tab, and scrolls the log', async () => {
	const app = await start([], {rows: 16});
	app.click(app.find('Play queens'));
	await app.until('Queens: 0 of 8');
	app.click({x: app.find(' C ').x + 1, y: app.find(' C ').y + 4});
	await app.until('put C3');

	await app.press('\r'.repeat(20), '21 put C3');
	expect(await app.press('\x1b[<64;60;12M', '3 more')).not.toContain('21 put C3');
	app.click(app.find('Knight walk'));
	await app.until('Choose where to start');
});

test('a click finds its square in a window so large that the app is centred', async () => {
	const app = await start(['queens'], {columns: 400, rows: 120});
	app.click({x: app.find('  F  ').x + 2, y: app.find(' 6').y});
	expect(await app.until(/put [A-H]\d/)).toContain('put F6');
});

test('Home and End go through a game, and a right drag crosses squares out', async () => {
	const app = await start(['queens', '--place', 'A0 C1']);
	await app.press('\x1b[H', 'Queens: 0 of 8');
	await app.press('\x1b[4~', 'Queens: 2 of 8');
	const [from, to, y] = [app.find(' B ').x + 2, app.find(' G ').x + 2, app.find(' B ').y + 16];
	await app.press(`\x1b[<2;${from};${y}M\x1b[<34;${to};${y}M\x1b[<2;${to};${y}m`, 'G7 is crossed');
	await app.press('hh', 'E7 is crossed');
});

test('--no-mouse leaves the mouse to the terminal', async () => {
	const modes = await Promise.all(
		[[], ['--no-mouse']].map(async args => (await start(args)).emulator.modes.mouseTrackingMode),
	);
	expect(modes).toEqual(['drag', 'none']);
});
