import {setImmediate as nextRound} from 'node:timers/promises';
import {expect, test} from 'vitest';
import {openApp} from '../../support/app.ts';

const flatOut = () => openApp({mode: 'queens'}).press('+ + + + + + + + s ] ] ] ] ] ] ] ] ]');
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
