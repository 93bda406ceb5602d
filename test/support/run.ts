import {spawnSync} from 'node:child_process';
import {fileURLToPath} from 'node:url';

export const CLI = fileURLToPath(new URL('../../dist/cli.cjs', import.meta.url));

/** Runs the built program to its end, without a terminal. */
export function run(args, input: string | Uint8Array = '') {
	const {status, stdout, stderr} = spawnSync(process.execPath, [CLI, ...args], {
		input,
		encoding: 'utf8',
		maxBuffer: 2 ** 30,
	});
	return {status, stdout, stderr};
}
