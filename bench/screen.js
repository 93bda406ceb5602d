/** The full screen in a real pseudo-terminal: answering keys, animating and resting. */
import {setTimeout as delay} from 'node:timers/promises';
import {KEYS} from '../test/support/terminal.js';
import {FRAME_END, millisecondsFor, percentile, withApp} from './support.js';

const TWO_FRAMES_MS = 2000 / 60;
const FLAT_OUT = ']'.repeat(11);
const LARGE = {columns: 160, rows: 50};

async function latencyRow(name, line, size, setUp, timeKey) {
	const times = await withApp(line, size, async app => {
		app.send(setUp);
		const times = [];
		for (let key = 0; key < 100; key++) {
			await delay(30 + (key % 17));
			times.push(await timeKey(app, key));
		}
		return times;
	});
	const slow = percentile(times, 0.95);
	return {
		name: `key to frame at 8×8, ${name}: 95th percentile`,
		value: `${(slow / (TWO_FRAMES_MS / 2)).toFixed(1)} frames (${slow.toFixed(0)} ms)`,
		target: '≤ 2 frames of 60 Hz',
		met: slow <= TWO_FRAMES_MS,
	};
}

const moveCursor = (app, key) =>
	millisecondsFor(() =>
		key % 2 ? app.press(KEYS.left, 'queen on A0') : app.press(KEYS.right, 'queen on B0'),
	);

async function pauseAndResume(app) {
	const time = await millisecondsFor(() => app.press(' ', 'Paused'));
	await app.press(' ', 'Running');
	return time;
}

async function frameRateRow(puzzle) {
	const {frames, speed} = await withApp(`${puzzle} -n 26 --watch`, LARGE, async app => {
		// The comparison of algorithms is left to finish first, on its own thread.
		await app.press(FLAT_OUT, text => !text.includes('…'));
		await delay(1000);
		app.output = '';
		await delay(4000);
		return {
			frames: (app.output.split(FRAME_END).length - 1) / 4,
			speed: /Speed: (\S+)/.exec(app.text)[1],
		};
	});
	const value = `${frames.toFixed(0)}, at ${speed.replace('/s', ' steps a second')}`;
	return {
		name: `frames a second, ${puzzle} 26×26 flat out in 160×50`,
		value,
		target: '≥ 30',
		met: frames >= 30,
	};
}

const atRest = () =>
	withApp('queens -n 16 --place H7', {}, async (app, probe) => {
		const full = Buffer.byteLength(app.output.split(FRAME_END)[0]);
		await app.until(text => !text.includes('…'));
		await delay(1000);
		app.output = '';
		await app.press(KEYS.right, 'queen on B0');
		const share = Buffer.byteLength(app.output) / full;
		app.output = '';
		await delay(2000);
		const {timers} = await probe();
		return [
			{
				name: "bytes of a cursor move on 16×16 ÷ a full frame's",
				value: share.toFixed(3),
				target: '≤ 0.25 (aim 0.05)',
				met: share <= 0.25,
			},
			{
				name: 'when idle',
				value: `${app.output.length} bytes, ${timers} timers`,
				target: 'none',
				met: app.output.length + timers === 0,
			},
		];
	});

export default async function* () {
	yield await latencyRow('idle', 'queens', {}, '', moveCursor);
	yield await latencyRow('idle in 160×50', 'queens', LARGE, '', moveCursor);
	// Eight queens are over in a blink, so it is the knight that runs flat out.
	yield await latencyRow('flat out', 'knight -n 8 --watch', {}, FLAT_OUT, pauseAndResume);
	yield await latencyRow(
		'flat out in 160×50',
		'knight -n 8 --watch',
		LARGE,
		FLAT_OUT,
		pauseAndResume,
	);
	yield await frameRateRow('queens');
	yield await frameRateRow('knight');
	yield* await atRest();
}
