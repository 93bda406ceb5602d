import {expect, test} from 'vitest';
import {REFERENCE_WALK} from '../support/known.ts';
import {keysFor, start} from '../support/play.ts';
import {call} from '../support/run.ts';
import {KEYS} from '../support/terminal.js';

test('the reference walk by arrow keys, from the menu', async () => {
	const app = await start([]);
	await app.press(KEYS.enter, 'Choose where to start');
	for (const [step, keys] of keysFor(REFERENCE_WALK).entries()) {
		await app.press(keys, `Squares: ${step + 1} `);
	}
	expect(app.text).toMatch(/Squares: 11[^]*Finished\. No more moves! Still drunk\? Walk wiser!/);
	await app.press('ww', 'lost the goal of 30');
});

test('the total for a size is counted in the background', async () => {
	const app = await start(['queens', '-n', '13']);
	expect(await app.until(/Solutions on 13×13: \d/)).toContain('73,712');
});

test('a prepared moment opens paused, and quitting prints the command for the step on show', async () => {
	const app = await start(['queens', '--place', 'D3', '--algorithm', 'forward', '--step', '40']);
	await app.until(/Pruning and ordering.*Paused[^]*Step: 40 /);
	const before = await app.press(KEYS.right, 'Step: 41 ');
	await app.press('q', '--step 41');
	const [, ...args] = app.lines.find(line => line.startsWith('queens-knight ')).split(' ');
	await (await start(args)).until(text => text === before);
	await (await start(['knight', '-n', '4', '--step', '9'.repeat(30)])).until('Search complete');
});

test.each([
	['knight --algorithm brute', '--algorithm must be plain, prune, order or fewest, not "brute".'],
	['queens --level tough', '--level must be easy, medium or hard, not "tough".'],
	['knight -n 5 --daily', 'The easy puzzles come in sizes 6 to 12, not 5: choose another --size.'],
	['queens --daily --puzzle 1', "--daily chooses today's puzzle by itself: leave out --puzzle."],
	['queens --step x', '--step must be a whole number from 0 up, not "x".'],
])('%s is refused', async (line, sentence) => {
	expect(await call(line.split(' '))).toMatchObject({status: 2, stderr: `${sentence}\n`});
});

test('--daily deals the puzzle of the local date, and two quick digits give a size', async () => {
	const today = () => new Intl.DateTimeFormat('sv', {timeZone: 'Pacific/Kiritimati'}).format();
	const dates = [today()];
	const app = await start(['queens', '--daily', '--level', 'hard'], {
		env: {TZ: 'Pacific/Kiritimati'},
	});
	expect([...dates, today()]).toContain(/Puzzle (\S+) ─+ hard/.exec(app.text)[1]);
	await app.press('12', '12×12');
	await app.press('u', /8×8[^]*hard/);
});

test('learn --chapter starts at a chapter, also for a screen reader', async () => {
	const app = await start(
		['learn', '--chapter', '5', '--screen-reader'],
		{rows: 60},
		'Chapter 5 of 7',
	);
	await app.until('Press 2 for about 2,000.');
	expect(await app.press('2', 'Right! It makes')).toContain('Press Enter to see the first idea.');
});
