/**
 * Takes the steps of the watched search, at its pace. It works for a few milliseconds at a time, so
 * that keys and frames are handled in between. No timer runs while the search is paused.
 */
import {Timeline} from '../../engine/search/timeline.ts';
import {isSolution} from '../state/watch-actions.ts';
import {tabOf, type WatchedSearch} from '../state/state.ts';
import type {Store} from '../store.ts';
import {FOLLOWABLE_SPEED, SPEEDS} from '../state/watching.ts';

const SLICE_MS = 2;
/** How long the first frame may wait for the search to reach the step given by `--step`. */
const OPENING_MS = 400;
const TICK_MS = 16;
const MAX_CATCH_UP_MS = 500;
const RATE_WINDOW_MS = 500;
const SOLUTION_PAUSE_MS = 1500;

/** Repeats `work` until it returns true or the time is up. Returns whether the work is done. */
function slice(work: () => boolean, ms = SLICE_MS): boolean {
	const deadline = performance.now() + ms;
	do {
		if (work()) return true;
	} while (performance.now() < deadline);
	return false;
}

/** Returns a function that takes the current step and gives the recent steps per second. */
function rateMeter(): (step: number) => number | undefined {
	let since: {time: number; step: number} | undefined;
	let rate: number | undefined;
	return step => {
		const time = performance.now();
		since ??= {time, step};
		if (time - since.time >= RATE_WINDOW_MS) {
			rate = ((step - since.step) * 1000) / (time - since.time);
			since = {time, step};
		}
		return rate;
	};
}

/** Takes some steps of a search, and returns the milliseconds to wait before the next call. */
type StepBatch = () => number | 'arrived';

function createTimedBatch(timeline: Timeline, speed: number, last: number): StepBatch {
	// The clock decides how many steps are due, so that slow frames do not slow the search down.
	let doneUntil = performance.now();
	const msPerStep = 1000 / speed;
	return () => {
		const now = performance.now();
		// After a long stop, such as Ctrl+Z, the search goes on from where it was.
		doneUntil = Math.max(doneUntil, now - msPerStep - MAX_CATCH_UP_MS);
		const due = Math.max(0, Math.floor((now - doneUntil) / msPerStep));
		const target = Math.min(last, timeline.step + due);
		const pausesAtSolutions = speed <= FOLLOWABLE_SPEED;
		const keptUp = slice(() =>
			pausesAtSolutions ? timeline.runTo(isSolution, target) : timeline.seek(target),
		);
		if (timeline.step === last) return 'arrived';
		doneUntil = keptUp ? doneUntil + due * msPerStep : now;
		if (pausesAtSolutions && due > 0 && timeline.isAtSolution) doneUntil = now + SOLUTION_PAUSE_MS;
		return Math.max(TICK_MS, doneUntil + msPerStep - now);
	};
}

function createBatch(timeline: Timeline, {pace, speed}: WatchedSearch): StepBatch {
	const flatOut = (work: () => boolean) => () => (slice(work) ? 'arrived' : 0);
	if (pace.kind === 'step') return flatOut(() => timeline.seek(pace.target));
	if (pace.kind === 'until') return flatOut(() => timeline.runTo(pace.breakpoint));
	// Running takes every step, where a jump to the end may skip to a checkpoint.
	const last = (pace.kind === 'running' ? pace.upTo : undefined) ?? Infinity;
	if (SPEEDS[speed] === Infinity) {
		return flatOut(
			() =>
				timeline.seek(Math.min(last, timeline.step + 4096)) &&
				(timeline.isFinished || timeline.step === last),
		);
	}
	return createTimedBatch(timeline, SPEEDS[speed]!, last);
}

/** Plays whichever search is being watched. Returns a function that stops it. */
export function startPlayback(store: Store): () => void {
	const timelines = new WeakMap<WatchedSearch['search'], Timeline>();
	let playing: WatchedSearch | undefined;
	let cancel = () => {};
	let isOpening = true;

	function play(watch: WatchedSearch): void {
		const {search} = watch;
		const timeline = timelines.get(search) ?? new Timeline(search.algorithm, search.problem);
		timelines.set(search, timeline);
		const {pace} = watch;
		if (isOpening && pace.kind === 'step') slice(() => timeline.seek(pace.target), OPENING_MS);
		const runBatch = createBatch(timeline, watch);
		const measure = rateMeter();

		function tick(): void {
			const wait = runBatch();
			const arrived = wait === 'arrived' || timeline.isFinished;
			if (wait === 0 && !arrived) {
				// Waits one extra round of the event loop, so that a key never waits for a frame and a
				// batch.
				let immediate = setImmediate(() => (immediate = setImmediate(tick)));
				cancel = () => clearImmediate(immediate);
			} else if (!arrived) {
				const timer = setTimeout(tick, Math.ceil(wait));
				cancel = () => clearTimeout(timer);
			}
			store.dispatch({
				type: 'advanced',
				frame: timeline.frame(),
				arrived: arrived ? timeline.state() : undefined,
				rate: measure(timeline.step),
			});
		}
		// The first batch runs at once, so a short jump is over before the next key is read.
		tick();
	}

	const unsubscribe = store.observe(() => {
		const {watch} = tabOf(store.state);
		if (
			watch?.search === playing?.search &&
			watch?.pace === playing?.pace &&
			watch?.speed === playing?.speed
		) {
			return;
		}
		cancel();
		playing = watch;
		if (watch && watch.pace.kind !== 'paused') play(watch);
	});
	isOpening = false;
	return () => {
		unsubscribe();
		cancel();
	};
}
