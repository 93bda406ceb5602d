import {spawn} from 'node:child_process';
import {on} from 'node:events';
import {onTestFinished} from 'vitest';
import {CLI} from './run.ts';

/** Starts the built program on pipes. It is ended with the test, if it still runs. */
export function start(args) {
	const child = spawn(process.execPath, [CLI, ...args]);
	child.stdout.setEncoding('utf8');
	onTestFinished(() => void child.kill());
	return child;
}

/** Reads a child's output until it holds `expected`, and gives all that was read. */
export async function untilOutput(child, expected) {
	let output = '';
	for await (const [text] of on(child.stdout, 'data')) {
		output += text;
		if (output.includes(expected)) return output;
	}
}
