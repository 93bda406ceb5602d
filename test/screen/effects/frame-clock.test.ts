import {expect, test, vi} from 'vitest';
import {FrameClock} from '../../../source/screen/effects/frame-clock.ts';
import {fakeTime} from '../../support/time.ts';

fakeTime();

test('many changes within one interval give one frame, at its end', () => {
	const draw = vi.fn();
	const clock = new FrameClock(draw, 100);
	clock.now();
	for (let change = 0; change < 9; change++) {
		clock.soon();
		vi.advanceTimersByTime(10);
	}
	expect(draw).toHaveBeenCalledTimes(1);
	vi.advanceTimersByTime(20);
	expect(draw).toHaveBeenCalledTimes(2);
});

test('a key is drawn at once, in place of the frame that was waiting', () => {
	const draw = vi.fn();
	const clock = new FrameClock(draw, 100);
	clock.soon();
	clock.now();
	expect(draw).toHaveBeenCalledTimes(1);
	vi.runAllTimers();
	expect(draw).toHaveBeenCalledTimes(1);
});
