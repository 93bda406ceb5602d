/** What the threads of the counting pool can be asked to do. */
import {planCount} from '../engine/queens/count/parts.ts';
import {turnCounter} from './count-here.ts';
import {workOn, type Queue} from './count-queue.ts';

export {countUnchanged} from '../engine/queens/count/unique.ts';

export function countQueue({size, queue}: {size: number; queue: Queue}): number {
	return workOn(queue, turnCounter(planCount(size)));
}
