/**
 * Divides the parts of a count among shards.
 *
 * A task counts one part. Neighbouring parts take a similar time, so consecutive tasks take parts
 * that are far apart, in steps of the golden ratio. Any range of tasks is then a fair sample of the
 * whole: shards take about the same time, and the fraction done predicts the time left.
 */
import {partAt, type CountPart, type CountPlan} from './parts.ts';

/** Shard `index` of `count`, counted from 1. */
export interface Shard {
	readonly index: number;
	readonly count: number;
}

/** The tasks from `first` up to, but not including, `end`. */
export interface TaskRange {
	readonly first: number;
	readonly end: number;
}

export const WHOLE_COUNT: Shard = {index: 1, count: 1};

const GOLDEN_SECTION = 0.6180339887;

const commonDivisor = (a: number, b: number): number => (b === 0 ? a : commonDivisor(b, a % b));

/** Returns a function that gives each task's part. Each part belongs to exactly one task. */
export function assignPartsToTasks(plan: CountPlan): (task: number) => CountPart {
	const {partCount} = plan;
	let stride = Math.round(partCount * GOLDEN_SECTION);
	while (commonDivisor(stride, partCount) !== 1) stride++;
	return task => partAt(plan, (task * stride) % partCount);
}

export function findShardTasks({partCount}: CountPlan, {index, count}: Shard): TaskRange {
	const boundary = (shards: number) => Number((BigInt(shards) * BigInt(partCount)) / BigInt(count));
	return {first: boundary(index - 1), end: boundary(index)};
}
