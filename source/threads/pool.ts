import {existsSync} from 'node:fs';
import path from 'node:path';
import type {Options, Tinypool} from 'tinypool';

/** Once it is built this code is in dist/, with the workers. Under test it is in source/workers/. */
function fileOf(worker: string): string {
	const here = import.meta.dirname;
	return path.join(path.basename(here) === 'dist' ? here : path.join(here, '../../dist'), worker);
}

/** A user's bundler leaves the workers behind, and if it writes CommonJS, empties `import.meta`. */
export const canStartPool = (worker: string): boolean =>
	import.meta.dirname !== undefined && existsSync(fileOf(worker));

/** Starts threads, or processes, that run a file in dist/. The library for that is loaded only now. */
export async function startPool(
	worker: string,
	threads: number,
	runtime: Options['runtime'] = 'worker_threads',
): Promise<Tinypool> {
	const {Tinypool} = await import('tinypool');
	return new Tinypool({
		filename: fileOf(worker),
		runtime,
		// A process would otherwise start with no environment at all.
		env: process.env as Record<string, string>,
		minThreads: threads,
		maxThreads: threads,
		// The caller's own options for Node, such as --input-type or a loader, are not for workers.
		execArgv: [],
	});
}
