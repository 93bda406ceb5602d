/** The full screen in a real pseudo-terminal: starting, answering keys, animating and resting. */
import {setTimeout as delay} from 'node:timers/promises';
import {CLI, KEYS, TerminalSession} from '../test/support/terminal.js';
import {millisecondsFor, percentile, withApp} from './support.js';

const FRAME_END = '\x1b[?2026l';
const TWO_FRAMES_MS = 2000 / 60;
const FLAT_OUT = ']'.repeat(11);
const LARGE = {columns: 160, rows: 50};

/** From starting Node to its first whole frame, or else to its end. */
async function startUp(args) {
	const app = new TerminalSession(args, {command: [process.execPath]});
	const drawn = new Promise(resolve =>
		app.process.onData(() => app.output.includes(FRAME_END) && resolve()),
	);
	await Promise.race([drawn, app.exited]);
	const elapsed = performance.now() - app.startedAt;
	await app.close();
	return elapsed;
}

async function* starting() {
	const lines = [
		['knight', 4],
		['solve -n 6', 1.7],
		['count -n 8', 1.7],
		['longest -n 5 --moves A0', 1.7],
	];
	const commands = [['-e', '0'], ...lines.map(([line]) => [CLI, ...line.split(' ')])];
	const times = commands.map(() => []);
	for (let round = 0; round < 31; round++) {
		for (const [index, args] of commands.entries()) times[index].push(await startUp(args));
	}
	const [bare, ...ours] = times.map(values => percentile(values, 0.5));
	for (const [index, [line, most]] of lines.entries()) {
		yield {
			name: index === 0 ? `first frame ÷ bare Node (${bare.toFixed(0)} ms)` : `${line} ÷ bare Node`,
			value: `${(ours[index] / bare).toFixed(2)} (${ours[index].toFixed(0)} ms)`,
			target: `≤ ${most}${index === 0 ? ' (aim 2.5)' : ''}`,
			met: ours[index] / bare <= most,
		};
	}
}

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
	yield* starting();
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
