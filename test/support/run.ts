/** Ways to run a line command. */
import {spawnSync} from 'node:child_process';
import {Readable, Writable} from 'node:stream';
import {fileURLToPath} from 'node:url';
import {vi} from 'vitest';
import {main} from '../../source/cli/main.ts';

export const CLI = fileURLToPath(new URL('../../dist/cli.cjs', import.meta.url));

/** Starts the built program, without a terminal. It is for tests of the process or of the build. */
export function run(args, input: string | Uint8Array = '') {
	const {status, stdout, stderr} = spawnSync(process.execPath, [CLI, ...args], {
		input,
		encoding: 'utf8',
		maxBuffer: 2 ** 30,
	});
	return {status, stdout, stderr};
}

class Recorder extends Writable {
	#chunks: Buffer[] = [];

	override _write(chunk, _encoding, done) {
		// A command may fill the same buffer again, so this takes a copy.
		this.#chunks.push(Buffer.from(chunk));
		done();
	}

	get text() {
		return Buffer.concat(this.#chunks).toString();
	}
}

let isCalling = false;

async function callWith(args, input, stdout, stderr) {
	if (isCalling) throw new Error('A command is still running: await it before calling the next.');
	isCalling = true;
	const stdin = Readable.from([Buffer.from(input)], {objectMode: false});
	const spies = Object.entries({stdin, stdout, stderr}).map(([name, stream]) =>
		vi.spyOn(process, name as never, 'get').mockReturnValue(stream as never),
	);
	try {
		return await main(args);
	} finally {
		for (const spy of spies) spy.mockRestore();
		isCalling = false;
	}
}

/** Calls the command in this process, on borrowed streams. It is many times quicker than `run`. */
export async function call(args, input: string | Uint8Array = '') {
	const stdout = new Recorder();
	const stderr = new Recorder();
	const status = await callWith(args, input, stdout, stderr);
	return {status, stdout: stdout.text, stderr: stderr.text};
}

/** What a terminal would show of a call: stdout and stderr together, in the order of writing. */
export async function callAndShow(args, input = '') {
	const output = new Recorder();
	await callWith(args, input, output, output);
	return output.text;
}
