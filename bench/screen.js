/** The full screen in a real pseudo-terminal: answering keys, animating and resting. */
import {setTimeout as delay} from 'node:timers/promises';
import {KEYS} from '../test/support/terminal.js';
import {FRAME_END, millisecondsFor, percentile, withApp} from './support.js';

const FRAME_MS = 1000 / 60;
const FLAT_OUT = ']'.repeat(11);
const LARGE = {columns: 160, rows: 50};
const KEY_COUNT = 100;
const WARM_UP_MS = 1000;

/**
 * Each key restarts the frames' rhythm, so a narrow range of waits would always meet one part of a
 * frame. These are each millisecond from 30 to 129 once, shuffled.
 */
const waitBefore = key => 30 + ((key * 37) % KEY_COUNT);

async function latencyRow({name, line, setUp = '', timeKey}, size, frames) {
	const times = await withApp(line, size, async app => {
		app.send(setUp);
		await delay(WARM_UP_MS);
		const times = [];
		for (let key = 0; key < KEY_COUNT; key++) {
			await delay(waitBefore(key));
			times.push(await timeKey(app, key));
		}
		return times;
	});
	const slow = percentile(times, 0.95);
	return {
		name: `key to frame, ${name} in ${size.columns}×${size.rows}: 95th percentile`,
		value: `${(slow / FRAME_MS).toFixed(1)} frames (${slow.toFixed(0)} ms)`,
		target: `≤ ${frames} frames of 60 Hz (aim ${frames / 2})`,
		met: slow <= frames * FRAME_MS,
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

async function frameRateRow(game) {
	const {frames, speed} = await withApp(`${game} -n 26 --watch`, LARGE, async app => {
		await app.press(FLAT_OUT, '[Tree]');
		await delay(WARM_UP_MS);
		app.output = '';
		await delay(4000);
		return {
			frames: (app.output.split(FRAME_END).length - 1) / 4,
			speed: /(\S+\/s) /.exec(app.text)[1],
		};
	});
	const value = `${frames.toFixed(0)}, at ${speed.replace('/s', ' steps a second')}`;
	return {
		name: `frames a second, ${game} 26×26 flat out in 160×50`,
		value,
		target: '≥ 24 (aim 40)',
		met: frames >= 24,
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

const IDLE = {name: 'idle', line: 'queens', timeKey: moveCursor};
// Eight queens are over in a blink, so it is the knight that runs flat out, with its tree on show.
const BUSY = {
	name: 'flat out',
	line: 'knight -n 8 --watch',
	setUp: FLAT_OUT,
	timeKey: pauseAndResume,
};

export default async function* () {
	for (const size of [{columns: 80, rows: 24}, {columns: 120, rows: 30}, LARGE]) {
		yield await latencyRow(IDLE, size, 2);
		yield await latencyRow(BUSY, size, size === LARGE ? 4 : 2);
	}
	yield await frameRateRow('queens');
	yield await frameRateRow('knight');
	yield* await atRest();
}
