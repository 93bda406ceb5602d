/** `trace` and `draw` as a user runs them: the time for a long trace, and memory while streaming. */
import {spawn} from 'node:child_process';
import {PassThrough} from 'node:stream';
import {text} from 'node:stream/consumers';
import {setTimeout} from 'node:timers/promises';
import {CLI} from '../test/support/terminal.js';
import {millisecondsFor, REPORT_MEMORY} from './support.js';

/** Left alone, V8 lets some 50 MB of garbage gather in a long run, which would pass for growth. */
const SMALL_HEAP = ['--max-old-space-size=16', '--max-semi-space-size=2'];

/** Runs a command for a reader that waits `delay` ms and then counts its lines. */
async function readFrom(line, {delay = 0, nodeFlags = []} = {}) {
	const args = [...nodeFlags, '--import', REPORT_MEMORY, CLI, ...line.split(' ')];
	const {stdout, stdio} = spawn(process.execPath, args, {
		stdio: ['ignore', 'pipe', 'inherit', 'pipe'],
	});
	// Node throws away the output of a child that ends before anything is attached to it.
	const output = stdout.pipe(new PassThrough());
	const kilobytes = text(stdio[3]);
	let lines = 0;
	const milliseconds = await millisecondsFor(async () => {
		await setTimeout(delay);
		for await (const bytes of output) {
			for (let at = 0; (at = bytes.indexOf(10, at) + 1);) lines++;
		}
	});
	if (lines === 0 || !(await kilobytes)) throw new Error(`${line} failed.`);
	return {lines, seconds: milliseconds / 1000, megabytes: (await kilobytes) / 1024};
}

export default async function* () {
	const json = 'trace queens -n 10 --format json';
	const runs = [await readFrom(json), await readFrom(json), await readFrom(json)];
	const [{lines, seconds}] = runs.sort((a, b) => a.seconds - b.seconds);
	const bare = await readFrom('trace queens -n 1');
	yield {
		name: `${json} (${lines.toLocaleString('en')} steps)`,
		value: `${seconds.toFixed(2)} s, ${(seconds / bare.seconds).toFixed(1)}× -n 1`,
		target: '≤ 2 s',
		met: seconds <= 2 && lines === 732_563,
	};

	for (const [line, small, large] of [
		['trace queens --format json', 9, 11],
		['trace queens --format dot', 10, 12],
		['draw queens --tree --depth 2', 10, 12],
	]) {
		const before = await readFrom(`${line} -n ${small}`, {nodeFlags: SMALL_HEAP});
		const after = await readFrom(`${line} -n ${large}`, {nodeFlags: SMALL_HEAP, delay: 3000});
		const extra = after.megabytes - before.megabytes;
		yield {
			name: `${line} -n ${large} to a late reader, in a small heap: memory beyond -n ${small}`,
			value: `${extra.toFixed(0)} MB`,
			target: '≤ 30 MB',
			met: extra <= 30,
		};
	}
}
