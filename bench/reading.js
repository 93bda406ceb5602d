/** What one 30 MB line costs `check` and `walk`, beside a Node that only reads it. */
import {closeSync, openSync, rmSync, writeFileSync} from 'node:fs';
import path from 'node:path';
import {CLI, temporaryFolder} from '../test/support/terminal.js';
import {runNode} from './processes.js';

const MEGABYTES = 30;
const MOST_MEMORY = 10;

const filled = unit => unit.repeat((MEGABYTES * 1e6) / unit.length);

/** Odd columns and then even ones solve any size that 6 divides. */
const solution = size => Array.from({length: size}, (_, row) => (2 * row + 1) % (size + 1));

const LINES = [
	['check', 'words', () => filled('lorem ipsum ')],
	['check', '15 million columns', () => filled('2 ')],
	['check', 'a solution as columns', () => solution(3_900_000).join(' ')],
	['check', 'a solution as pairs', () => JSON.stringify([...solution(1_800_000).entries()])],
	['walk', 'words', () => filled('lorem ipsum ')],
	['walk', '10 million squares', () => filled('A0 ')],
];

/** Most of the lines are refused, so any verdict will do. */
async function runOn(file, args) {
	const input = openSync(file);
	const result = await runNode(args, {stdio: [input, 'ignore', 'ignore'], codes: [0, 1, 2]});
	closeSync(input);
	return result;
}

export default async function* () {
	const folder = temporaryFolder();
	const file = path.join(folder, 'line.txt');
	try {
		for (const [command, name, make] of LINES) {
			writeFileSync(file, make());
			const bare = await runOn(file, ['--eval', 'process.stdin.resume()']);
			const idle = await runOn(file, ['--eval', '0']);
			const {megabytes, seconds} = await runOn(file, [CLI, command]);
			const multiple = (megabytes - idle.megabytes) / MEGABYTES;
			yield {
				name: `${command}, a ${MEGABYTES} MB line of ${name}`,
				value: `${seconds.toFixed(1)} s (${(seconds / bare.seconds).toFixed(0)}× reading it), ${megabytes.toFixed(0)} MB (Node and ${multiple.toFixed(1)}× the line)`,
				target: `≤ ${MOST_MEMORY}× the line`,
				met: multiple <= MOST_MEMORY,
			};
		}
	} finally {
		rmSync(folder, {recursive: true});
	}
}
