import {MAX_COUNT_SIZE} from '../engine/queens/count/parts.ts';
import type {Shard} from '../engine/queens/count/shards.ts';
import {runCount} from '../threads/count.ts';
import {
	checkBoolean,
	checkOptions,
	checkSignal,
	checkWholeNumber,
	isRecord,
	mustBe,
} from './arguments.ts';

export interface CountOptions {
	/**
	 * Count solutions that are rotations or reflections of each other once. Not with `shard`.
	 * @default false
	 */
	readonly unique?: boolean | undefined;
	/**
	 * The most threads to use. No more are used than there are cores.
	 * @default one for each core
	 */
	readonly threads?: number | undefined;
	/**
	 * Count only part `index` of `count`, from 1 up. The parts add up to the total, whatever the
	 * machine and the number of threads.
	 */
	readonly shard?: {readonly index: number; readonly count: number} | undefined;
	/** Stops the count, which then rejects with the signal's reason. */
	readonly signal?: AbortSignal | undefined;
	/** Called with the fraction done about ten times a second, and once with 1 at the end. */
	readonly onProgress?: ((fraction: number) => void) | undefined;
}

function checkShard(value: unknown): Shard {
	if (!isRecord(value)) {
		throw new TypeError(mustBe('shard', 'an object like {index: 3, count: 100}', value));
	}
	const count = checkWholeNumber('shard.count', value.count, 1);
	return {index: checkWholeNumber('shard.index', value.index, 1, count), count};
}

/**
 * Counts the solutions of N queens, by searching. Large boards are counted on worker threads.
 *
 * @param size From 1 to 24. Every total in that range is exact as a `number`.
 * @throws Rejects with a `TypeError` or `RangeError` that says what is allowed.
 * @example
 * await countSolutions(8); // 92
 * await countSolutions(8, {unique: true}); // 12
 */
export async function countSolutions(size: number, options: CountOptions = {}): Promise<number> {
	checkWholeNumber('size', size, 1, MAX_COUNT_SIZE);
	checkOptions(options, ['unique', 'threads', 'shard', 'signal', 'onProgress']);
	const {unique = false, threads, shard, signal, onProgress} = options;
	if (onProgress !== undefined && typeof onProgress !== 'function') {
		throw new TypeError(mustBe('onProgress', 'a function', onProgress));
	}
	if (checkBoolean('unique', unique) && shard !== undefined) {
		throw new TypeError('unique needs the whole count: leave out either unique or shard.');
	}
	const count = await runCount({
		size,
		unique,
		threads: threads === undefined ? undefined : checkWholeNumber('threads', threads, 1),
		shard: shard === undefined ? undefined : checkShard(shard),
		signal: checkSignal(signal),
		onProgress,
	});
	return count.unique ?? count.solutions;
}
