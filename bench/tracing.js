/** `trace` and `draw` as a user runs them: the time for a long trace, and memory while streaming. */
import {fastest, readAfter, runCommand} from './processes.js';

/** Left alone, V8 lets some 50 MB of garbage gather in a long run, which would pass for growth. */
const SMALL_HEAP = ['--max-old-space-size=16', '--max-semi-space-size=2'];

async function countLines(stdout) {
	let lines = 0;
	for await (const bytes of stdout) {
		for (let at = 0; (at = bytes.indexOf(10, at) + 1);) lines++;
	}
	return lines;
}

export default async function* () {
	const json = 'trace queens -n 10 --format json';
	const {output: lines, seconds} = await fastest(() => runCommand(json, {read: countLines}));
	const bare = await runCommand('trace queens -n 1');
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
		const before = await runCommand(`${line} -n ${small}`, {nodeFlags: SMALL_HEAP});
		const after = await runCommand(`${line} -n ${large}`, {
			nodeFlags: SMALL_HEAP,
			read: readAfter(3000),
		});
		const extra = after.megabytes - before.megabytes;
		yield {
			name: `${line} -n ${large} to a late reader, in a small heap: memory beyond -n ${small}`,
			value: `${extra.toFixed(0)} MB`,
			target: '≤ 30 MB',
			met: extra <= 30,
		};
	}
}
