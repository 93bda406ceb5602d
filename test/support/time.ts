import {afterEach, beforeEach, vi} from 'vitest';

/** Fake timers for a file's tests. Every look at the clock takes a little time, so slices of work end. */
export function fakeTime() {
	beforeEach(() => {
		vi.useFakeTimers({
			toFake: ['setTimeout', 'clearTimeout', 'setImmediate', 'clearImmediate', 'Date'],
		});
		let spent = 0;
		vi.spyOn(performance, 'now').mockImplementation(() => Date.now() + spent++ / 10);
	});
	afterEach(() => {
		vi.restoreAllMocks();
		vi.useRealTimers();
	});
}
