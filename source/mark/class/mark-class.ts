/** Marks many programs, or many students. Starting a program blocks its starter, so each core gets a process. */
import {availableParallelism} from 'node:os';
import {startPool} from '../../threads/pool.ts';
import {leaveUnmarked, type Job, type Work} from '../mark.ts';
import type {MarkedProgram} from '../results.ts';

/**
 * Other students' work may have slowed a program down, or filled the disk. So whoever runs out of time,
 * or cannot be marked, is marked again, alone.
 */
export async function markAll(
	job: Job,
	works: readonly Work[],
	onProgress?: (fraction: number) => void,
): Promise<MarkedProgram[]> {
	const processes = Math.min(works.length, availableParallelism());
	const pool = await startPool('mark.worker.js', processes, 'child_process');
	const mark = (work: Work) =>
		(pool.run({job, work}) as Promise<MarkedProgram>).catch((error: Error) =>
			leaveUnmarked(job, work, `the process that marked it stopped (${error.message})`),
		);
	const again: number[] = [];
	let done = 0;
	try {
		const all = await Promise.all(
			works.map(async (work, at) => {
				const marked = await mark(work);
				const hasHung = marked.results.some(({failure}) => failure?.kind === 'hang');
				if (marked.trouble || (hasHung && processes > 1)) again.push(at);
				else onProgress?.(++done / works.length);
				return marked;
			}),
		);
		for (const at of again) {
			all[at] = await mark(works[at]!);
			onProgress?.(++done / works.length);
		}
		return all;
	} finally {
		await pool.destroy();
	}
}
