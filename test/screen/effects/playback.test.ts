import {setImmediate as nextRound} from 'node:timers/promises';
import {describe, expect, test, vi} from 'vitest';
import {openApp} from '../../support/app.ts';
import {fakeTime} from '../../support/time.ts';

const flatOut = () => openApp({game: 'queens'}).press('+ + + + + + + + s ] ] ] ] ] ] ] ] ]');
const stepOf = app => app.tab.watch.frame.step;

/** Whether the search moved in each of the event loop's next rounds. */
async function movesIn(app, rounds) {
	const moves = [];
	while (moves.length < rounds) {
		const before = stepOf(app);
		await nextRound();
		moves.push(stepOf(app) > before);
	}
	return moves;
}

test('flat out, every other round of the event loop is left free for a frame', async () => {
	expect(await movesIn(flatOut(), 4)).toEqual([false, true, false, true]);
});

test.each([0, 1, 2])('a pause after %i rounds holds', async rounds => {
	const app = flatOut();
	await movesIn(app, rounds);
	expect(await movesIn(app.press('space'), 4)).not.toContain(true);
});

describe('at a speed that can be followed', () => {
	fakeTime();

	test('after a long stop, such as Ctrl+Z, the search goes on from where it was', () => {
		const app = openApp({game: 'queens'}).press('s');
		vi.advanceTimersByTime(3000);
		const before = stepOf(app);

		// The clock moves on by an hour, and no timer runs meanwhile.
		vi.setSystemTime(Date.now() + 3_600_000);
		vi.advanceTimersByTime(1000);
		expect(stepOf(app)).toBeGreaterThan(before);
		expect(stepOf(app)).toBeLessThan(2 * before);
	});
});
