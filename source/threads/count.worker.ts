/** What the threads of the counting pool can be asked to do. */
import {planCount} from '../engine/queens/count/parts.ts';
import {createTaskCounter} from './count-here.ts';
import {runTasks, type TaskQueue} from './count-queue.ts';

export {countUnchanged} from '../engine/queens/count/unique.ts';

export function countQueue({size, queue}: {size: number; queue: TaskQueue}): number {
	return runTasks(queue, createTaskCounter(planCount(size)));
}
