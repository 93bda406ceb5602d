/**
 * The tasks of one count, in memory that its threads share. Each thread takes the next task when it
 * is free, so they all finish at about the same time, and need no messages until then.
 */
import type {TaskRange} from '../engine/queens/count/shards.ts';

export interface TaskQueue extends TaskRange {
	readonly counters: Int32Array;
}

const TAKEN = 0;
const DONE = 1;

export const createQueue = (tasks: TaskRange): TaskQueue => ({
	...tasks,
	counters: new Int32Array(new SharedArrayBuffer(2 * Int32Array.BYTES_PER_ELEMENT)),
});

export const hasTasks = ({first, end, counters}: TaskQueue): boolean =>
	first + Atomics.load(counters, TAKEN) < end;

export const fractionDone = ({first, end, counters}: TaskQueue): number =>
	first === end ? 1 : Atomics.load(counters, DONE) / (end - first);

/** Runs tasks until none is left or the `deadline` has passed. Returns the solutions counted. */
export function runTasks(
	{first, end, counters}: TaskQueue,
	countTask: (task: number) => number,
	deadline = Infinity,
): number {
	let solutions = 0;
	while (Date.now() < deadline) {
		const task = first + Atomics.add(counters, TAKEN, 1);
		if (task >= end) break;
		solutions += countTask(task);
		Atomics.add(counters, DONE, 1);
	}
	return solutions;
}
