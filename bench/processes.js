/** Whole processes as a user runs them, with their time and their peak memory. */
import {spawn} from 'node:child_process';
import {once} from 'node:events';
import {PassThrough} from 'node:stream';
import {text} from 'node:stream/consumers';
import {setTimeout} from 'node:timers/promises';
import {CLI} from '../test/support/terminal.js';

/** Loaded before the program, to write its peak memory in kilobytes to descriptor 3. */
const REPORT_MEMORY = `data:text/javascript,import {writeSync} from 'node:fs';
	process.on('exit', () => writeSync(3, String(process.resourceUsage().maxRSS)));`;

const discard = stdout => stdout?.resume();

/** Runs a program to its end, which must be one of `codes`. The `output` is what `read` returns. */
export async function runProgram(program, args, options = {}) {
	const {input, read = discard, stdio = ['pipe', 'pipe', 'inherit'], codes = [0]} = options;
	const began = performance.now();
	const child = spawn(program, args, {stdio: [...stdio, 'pipe'], env: options.env});
	child.stdin?.end(input);
	const [output, kilobytes, [code, signal]] = await Promise.all([
		read(child.stdout),
		text(child.stdio[3]),
		once(child, 'exit'),
	]);
	if (!codes.includes(code)) throw new Error(`${args.join(' ')} ended with ${signal ?? code}.`);
	return {output, megabytes: kilobytes / 1024, seconds: (performance.now() - began) / 1000};
}

export const runNode = (args, options) =>
	runProgram(process.execPath, ['--import', REPORT_MEMORY, ...args], options);

export const runCommand = (line, {nodeFlags = [], ...options} = {}) =>
	runNode([...nodeFlags, CLI, ...line.split(' ')], options);

/** A reader that keeps the program waiting, so that output would pile up if it could. */
export const readAfter = milliseconds => async stdout => {
	// Node throws away the output of a child that ends before anything is attached to it.
	const held = stdout.pipe(new PassThrough());
	await setTimeout(milliseconds);
	discard(held);
};

/** The quickest of three runs. */
export async function fastest(run) {
	const results = [await run(), await run(), await run()];
	return results.sort((a, b) => a.seconds - b.seconds)[0];
}
