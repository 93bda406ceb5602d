/** Two ways to run a line command. Both give `{status, stdout, stderr}`. */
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

/**
 * Calls the command in this process, which is many times quicker than `run`.
 * It borrows the process's three streams, so await one call before making the next.
 */
export async function call(args, input: string | Uint8Array = '') {
	const stdin = Readable.from([Buffer.from(input)], {objectMode: false});
	const stdout = new Recorder();
	const stderr = new Recorder();
	const spies = Object.entries({stdin, stdout, stderr}).map(([name, stream]) =>
		vi.spyOn(process, name as never, 'get').mockReturnValue(stream as never),
	);
	try {
		const status = await main(args);
		return {status, stdout: stdout.text, stderr: stderr.text};
	} finally {
		for (const spy of spies) spy.mockRestore();
	}
}
