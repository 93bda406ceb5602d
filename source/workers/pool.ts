import type {Tinypool} from 'tinypool';
import {builtFile} from './built-file.ts';

/** Starts threads that run a file in dist/. The library for that is loaded only now. */
export async function startPool(worker: string, threads: number): Promise<Tinypool> {
	const {Tinypool} = await import('tinypool');
	return new Tinypool({
		filename: builtFile(worker),
		minThreads: threads,
		maxThreads: threads,
		// The caller's own options for Node, such as --input-type or a loader, are not for workers.
		execArgv: [],
	});
}
