/**
 * Takes the steps of the watched search, at its pace. It works for a few milliseconds at a time, so
 * that keys and frames are handled in between. No timer runs while the search is paused.
 */
import {Timeline} from '../../engine/search/timeline.ts';
import {isSolution} from '../state/debugger.ts';
import {tabOf, type Watch} from '../state/state.ts';
import type {Store} from '../store.ts';
import {FOLLOWABLE_SPEED, SPEEDS} from '../state/watching.ts';

const SLICE_MS = 2;
/** How long the first frame may wait for the search to reach the step given by `--step`. */
const OPENING_MS = 400;
const TICK_MS = 16;
const MAX_CATCH_UP_MS = 500;
const RATE_WINDOW_MS = 500;
const LINGER_MS = 1500;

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
type Turn = () => number | 'arrived';

function timedTurns(timeline: Timeline, speed: number, last: number): Turn {
	// The clock decides how many steps are due, so that slow frames do not slow the search down.
	let paidUntil = performance.now();
	const msPerStep = 1000 / speed;
	return () => {
		const now = performance.now();
		// After a long stop, such as Ctrl+Z, the search goes on from where it was.
		paidUntil = Math.max(paidUntil, now - msPerStep - MAX_CATCH_UP_MS);
		const due = Math.max(0, Math.floor((now - paidUntil) / msPerStep));
		const target = Math.min(last, timeline.step + due);
		const lingers = speed <= FOLLOWABLE_SPEED;
		const keptUp = slice(() =>
			lingers ? timeline.runTo(isSolution, target) : timeline.seek(target),
		);
		if (timeline.step === last) return 'arrived';
		paidUntil = keptUp ? paidUntil + due * msPerStep : now;
		if (lingers && due > 0 && timeline.isAtSolution) paidUntil = now + LINGER_MS;
		return Math.max(TICK_MS, paidUntil + msPerStep - now);
	};
}

function turnsFor(timeline: Timeline, {pace, speed}: Watch): Turn {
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
	return timedTurns(timeline, SPEEDS[speed]!, last);
}

/** Plays whichever search is being watched. Returns a function that stops it. */
export function startPlayback(store: Store): () => void {
	const timelines = new WeakMap<Watch['search'], Timeline>();
	let playing: Watch | undefined;
	let cancel = () => {};
	let isOpening = true;

	function play(watch: Watch): void {
		const {search} = watch;
		const timeline = timelines.get(search) ?? new Timeline(search.algorithm, search.problem);
		timelines.set(search, timeline);
		const {pace} = watch;
		if (isOpening && pace.kind === 'step') slice(() => timeline.seek(pace.target), OPENING_MS);
		const takeTurn = turnsFor(timeline, watch);
		const measure = rateMeter();

		function turn(): void {
			const wait = takeTurn();
			const arrived = wait === 'arrived' || timeline.isFinished;
			if (wait === 0 && !arrived) {
				// Waits one extra round of the event loop, so that a key never waits for a frame and a
				// batch.
				let immediate = setImmediate(() => (immediate = setImmediate(turn)));
				cancel = () => clearImmediate(immediate);
			} else if (!arrived) {
				const timer = setTimeout(turn, Math.ceil(wait));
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
		turn();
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
