/** Marks many programs, or many students. Starting a program blocks its starter, so each core gets a process. */
import {availableParallelism} from 'node:os';
import type {Tinypool} from 'tinypool';
import {startPool} from '../../threads/pool.ts';
import type {MarkedProgram, MarkedStudent} from '../results.ts';
import type {MarkOptions} from '../mark.ts';
import type {SourceSetup} from '../source.ts';
import {giveNoMarks} from './mark-student.ts';
import type {Student} from './students.ts';

type ReportProgress = (fraction: number) => void;

async function withPool<Result>(tasks: number, work: (pool: Tinypool) => Promise<Result>) {
	const processes = Math.min(tasks, availableParallelism());
	const pool = await startPool('mark.worker.js', processes, 'child_process');
	return work(pool).finally(() => pool.destroy());
}

export function markPrograms(
	options: MarkOptions,
	commands: readonly string[][],
	onProgress?: ReportProgress,
): Promise<MarkedProgram[]> {
	let done = 0;
	return withPool(commands.length, pool =>
		Promise.all(
			commands.map(async command => {
				const marked = (await pool.run({...options, command}, {name: 'program'})) as MarkedProgram;
				onProgress?.(++done / commands.length);
				return marked;
			}),
		),
	);
}

/** Other students' work may have slowed a program down, so whoever runs out of time is marked again, alone. */
export function markStudents(
	setup: SourceSetup,
	students: readonly Student[],
	onProgress?: ReportProgress,
): Promise<MarkedStudent[]> {
	return withPool(students.length, async pool => {
		const mark = (student: Student) =>
			(pool.run({setup, student}, {name: 'student'}) as Promise<MarkedStudent>).catch(
				(error: Error) => giveNoMarks(student, setup, error),
			);
		const isShared = pool.options.maxThreads > 1;
		const again: number[] = [];
		let done = 0;
		const all = await Promise.all(
			students.map(async (student, at) => {
				const marked = await mark(student);
				const hasHung = marked.results.some(({failure}) => failure?.kind === 'hang');
				if (hasHung && isShared) again.push(at);
				else done++;
				onProgress?.(done / students.length);
				return marked;
			}),
		);
		for (const at of again) {
			all[at] = await mark(students[at]!);
			onProgress?.(++done / students.length);
		}
		return all;
	});
}
