import {existsSync} from 'node:fs';
import path from 'node:path';
import type {Options, Tinypool} from 'tinypool';

/** After the build, this code is in dist/ with the workers. In tests it is in source/threads/. */
function workerPath(worker: string): string {
	const here = import.meta.dirname;
	return path.join(path.basename(here) === 'dist' ? here : path.join(here, '../../dist'), worker);
}

/** If a user bundles this library, the workers may be missing and `import.meta` may be empty. */
export const canStartPool = (worker: string): boolean =>
	import.meta.dirname !== undefined && existsSync(workerPath(worker));

/** Starts threads or processes that run a file in dist/. Tinypool is loaded only when needed. */
export async function startPool(
	worker: string,
	threads: number,
	runtime: Options['runtime'] = 'worker_threads',
): Promise<Tinypool> {
	const {Tinypool} = await import('tinypool');
	return new Tinypool({
		filename: workerPath(worker),
		runtime,
		// A process would otherwise start with no environment at all.
		env: process.env as Record<string, string>,
		minThreads: threads,
		maxThreads: threads,
		// The caller's own options for Node, such as --input-type or a loader, are not for workers.
		// A process collects its garbage early, or its memory would double over a large class.
		execArgv: runtime === 'child_process' ? ['--max-semi-space-size=2'] : [],
	});
}
