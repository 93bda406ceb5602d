import {readFileSync} from 'node:fs';
import path from 'node:path';
import {expect, test} from 'vitest';
import {folder, keysFor, start} from '../support/play.ts';
import {KEYS} from '../support/terminal.js';

test('the whole lesson is played from the menu, with the keyboard, and is saved as finished', async () => {
	const home = folder();
	const app = await start([], {home});
	const enter = wanted => app.press(KEYS.enter, wanted);
	/** Starts a search, and skips to where it waits. */
	const skip = async (running, wanted) => {
		await enter(running);
		await enter(wanted);
	};

	await app.press('jjj\r', 'Chapter 1 of 7');
	await app.press(keysFor('A0 C1 C2').join(''), 'you are');
	await enter('Chapter 2 of 7');
	// The cursor is on C1, where keysFor has it after its first square.
	await app.press(
		keysFor('C1 C1 D1 B2 B2 D1 A0 B0 D1 A2 C3').slice(1).join(''),
		'called backtracking',
	);

	await enter('Chapter 3 of 7');
	await skip('skip ahead', 'called a node');
	await enter('That is a backtrack');
	await enter('solve(row)');
	await enter('or returned');
	await skip('skip ahead', 'found your solution');

	await enter('Chapter 4 of 7');
	for (const [index, keys] of keysFor('A0 C1 E2 B3 D4 D4 B3 E2 F2 B3').entries()) {
		await app.until(RegExp(`Question ${index + 1} of 10[^]*Choose an empty`));
		app.send(keys);
	}
	await app.until('Round over: 10 of 10');

	await enter('Chapter 5 of 7');
	await app.press('2', 'Right! It makes 2,056');
	await app.press('\r\r', 'Pruning makes 1,164');
	await app.press('\r\r\r3', /Ordering .*1,360[^]*Both .*1,068[^]*Both together/);

	await enter('Chapter 6 of 7');
	await skip('skip ahead', 'is refused');
	await enter('stuck after 3 squares');
	await skip('skip ahead', 'tree is complete');
	await skip('skip ahead', 'has 19 squares');
	await enter('three things');

	await enter('Chapter 7 of 7');
	await app.press('\r'.repeat(5), 'The test:');
	await app.press('23131\r', 'while C1 was still');
	await app.press('2\r', 'skip ahead');
	await enter('It works');
	await enter('solve_NQ');
	await app.press('q', 'This makes four functions');
	expect(await app.exited).toBe(0);
	const saved = JSON.parse(readFileSync(path.join(home, 'queens-knight', 'save.json'), 'utf8'));
	expect(saved.lesson).toEqual({chapter: 1, finished: true});
});
