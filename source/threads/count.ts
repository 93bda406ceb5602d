/** Runs a count on as many threads as are worth starting, with progress and cancelling. */
import {setImmediate, setTimeout} from 'node:timers/promises';
import {planCount, type CountPlan} from '../engine/queens/count/parts.ts';
import {findShardTasks, WHOLE_COUNT, type Shard} from '../engine/queens/count/shards.ts';
import {countUnique, countUnchanged} from '../engine/queens/count/unique.ts';
import {createTaskCounter} from './count-here.ts';
import {createQueue, fractionDone, hasTasks, runTasks, type TaskQueue} from './count-queue.ts';
import {canStartPool, startPool} from './pool.ts';

export interface CountRequest {
	readonly size: number;
	/** Needs the whole count, so it cannot go with `shard`. */
	readonly unique?: boolean | undefined;
	readonly threads?: number | undefined;
	readonly shard?: Shard | undefined;
	readonly signal?: AbortSignal | undefined;
	readonly onProgress?: ((fraction: number) => void) | undefined;
}

export interface CountResult {
	readonly solutions: number;
	readonly unique?: number;
}

const WORKER = 'count.worker.js';

/** Up to this size a count ends within one burst, so it reports no progress. */
const MAX_INSTANT_SIZE = 10;
/** Up to this size a count is short, so the calling thread counts too instead of waiting. */
const MAX_CALLER_SIZE = 17;
/** How long the calling thread counts at a time (a "burst") before it lets other events run. */
const BURST_MILLISECONDS = 10;
const PROGRESS_MILLISECONDS = 100;

/** Each thread takes time to start and to build its tables, so a short count uses few threads. */
function mostThreadsFor(size: number): number {
	if (size <= 15) return 1;
	if (size === 16) return 2;
	return size <= 18 ? 8 : Infinity;
}

async function workersFor(
	{size, threads = Infinity}: CountRequest,
	queue: TaskQueue,
): Promise<number> {
	let useful = Math.min(threads, mostThreadsFor(size), queue.end - queue.first);
	if (useful > 1) useful = Math.min(useful, (await import('node:os')).availableParallelism());
	const workers = size <= MAX_CALLER_SIZE ? useful - 1 : useful;
	return workers > 0 && canStartPool(WORKER) ? workers : 0;
}

async function countInBursts(
	plan: CountPlan,
	queue: TaskQueue,
	signal: AbortSignal,
): Promise<number> {
	const countTask = createTaskCounter(plan);
	let solutions = 0;
	for (;;) {
		solutions += runTasks(queue, countTask, Date.now() + BURST_MILLISECONDS);
		if (!hasTasks(queue)) return solutions;
		await setImmediate(undefined, {signal});
	}
}

/** Reports progress until the signal, or an error in `onProgress`, makes it reject. */
async function reportProgress(
	{onProgress}: CountRequest,
	queue: TaskQueue,
	signal: AbortSignal,
): Promise<never> {
	for (;;) {
		await setTimeout(PROGRESS_MILLISECONDS, undefined, {signal});
		const fraction = fractionDone(queue);
		if (fraction < 1) onProgress?.(fraction);
	}
}

export async function runCount(request: CountRequest): Promise<CountResult> {
	const {size, unique, shard = WHOLE_COUNT, signal, onProgress} = request;
	const plan = planCount(size);
	const queue = createQueue(findShardTasks(plan, shard));
	const workers = await workersFor(request, queue);
	const pool = workers > 0 ? await startPool(WORKER, workers) : undefined;
	const stop = new AbortController();

	async function count(): Promise<CountResult> {
		const callerCounts = size <= MAX_CALLER_SIZE || !pool;
		const inPool = (name: string, task: unknown) => pool?.run(task, {name}) as Promise<number>;
		const searchUnchanged = () =>
			callerCounts ? countUnchanged(size) : inPool('countUnchanged', size);
		const [unchanged, ...shares] = await Promise.all([
			unique ? searchUnchanged() : 0,
			...Array.from({length: workers}, () => inPool('countQueue', {size, queue})),
			callerCounts ? countInBursts(plan, queue, stop.signal) : 0,
		]);
		const solutions = shares.reduce((sum, share) => sum + share);
		return unique ? {solutions, unique: countUnique(solutions, unchanged)} : {solutions};
	}

	try {
		signal?.throwIfAborted();
		signal?.addEventListener('abort', () => stop.abort(), {signal: stop.signal});
		const watchers = size > MAX_INSTANT_SIZE ? [reportProgress(request, queue, stop.signal)] : [];
		const result = await Promise.race([...watchers, count()]);
		onProgress?.(1);
		return result;
	} catch (error) {
		throw signal?.aborted ? signal.reason : error;
	} finally {
		stop.abort();
		await pool?.destroy();
	}
}
