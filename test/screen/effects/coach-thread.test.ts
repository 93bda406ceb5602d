import {expect, test} from 'vitest';
import {answerInBackground} from '../../../source/screen/effects/coach-thread.ts';

const total = (size, signal = new AbortController().signal) =>
	answerInBackground({kind: 'total', given: {size}}, signal);

test('a cancelled search gives way to the next question', async () => {
	const controller = new AbortController();
	const endless = total(22, controller.signal);
	setImmediate(() => controller.abort());
	await expect(endless).rejects.toThrow();
	expect(await total(8)).toBe(92);
});

test('a search that is cancelled just as it answers does not take the next one with it', async () => {
	for (let round = 0; round < 5; round++) {
		await total(4);
		const controller = new AbortController();
		const cancelled = total(6, controller.signal).catch(() => {});
		await Promise.resolve();
		// With this thread held still, the answer is sent but not yet received.
		Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 50);
		controller.abort();
		await cancelled;
		expect(await total(8)).toBe(92);
	}
});
