/**
 * A search that can jump to any step, forward or back, without storing every step. It saves a copy
 * of the run (a checkpoint) every few thousand steps. To go back, it restores the nearest earlier
 * checkpoint and replays from there. Checkpoints far from the current step are thinned out, so a
 * short jump back is always quick and their number is limited.
 */
import {
	advance,
	captureFrame,
	startRun,
	type Breakpoint,
	type SearchFrame,
	type SearchRun,
} from './run.ts';
import type {Algorithm, Problem, SearchState} from './search.ts';
import {snapshot} from './snapshot.ts';

/** Steps between neighbouring checkpoints. One step back replays at most this many. */
const CHECKPOINT_INTERVAL = 8192;
export const MAX_CHECKPOINTS = 512;
/** After thinning, a gap between checkpoints is at most (distance from this step) / DENSITY. */
const DENSITY = 6;

const copyRun = ({state, tally}: SearchRun): SearchRun => ({
	state: snapshot(state),
	tally: snapshot(tally),
});

export class Timeline {
	readonly #algorithm: Algorithm;
	readonly #interval: number;
	readonly #checkpoints = new Map<number, SearchRun>();
	#run: SearchRun;

	constructor(algorithm: Algorithm, problem: Problem, interval = CHECKPOINT_INTERVAL) {
		this.#algorithm = algorithm;
		this.#interval = interval;
		this.#run = startRun(algorithm, problem);
		this.#leaveCheckpoint();
	}

	get step(): number {
		return this.#run.tally.step;
	}

	get isAtSolution(): boolean {
		return this.step === this.#run.tally.finds.at(-1)?.step;
	}

	get isFinished(): boolean {
		return this.#run.tally.finished;
	}

	get checkpointCount(): number {
		return this.#checkpoints.size;
	}

	/** A copy of the algorithm's own state. */
	state(): SearchState {
		return snapshot(this.#run.state);
	}

	frame(): SearchFrame {
		return captureFrame(this.#algorithm, this.#run);
	}

	/**
	 * Moves towards step `target`, forward or back. Returns whether it has reached that step or the
	 * search's end. One call runs at most one interval of steps, so the caller can cancel a long
	 * jump.
	 */
	seek(target: number): boolean {
		if (target < this.step || target > this.step + this.#interval) this.#restoreBefore(target);
		this.#advance(target);
		return this.step === target || this.isFinished;
	}

	/** Like `seek`, but only forward. It also stops and returns true at the breakpoint. */
	runTo(breakpoint: Breakpoint, limit = Infinity): boolean {
		return this.#advance(limit, breakpoint) || this.step === limit || this.isFinished;
	}

	#advance(limit: number, breakpoint?: Breakpoint): boolean {
		const nextCheckpoint = (Math.floor(this.step / this.#interval) + 1) * this.#interval;
		const isMet = advance(this.#algorithm, this.#run, Math.min(limit, nextCheckpoint), breakpoint);
		if (this.step === nextCheckpoint) this.#leaveCheckpoint();
		return isMet;
	}

	#restoreBefore(target: number): void {
		let nearest = 0;
		for (const step of this.#checkpoints.keys()) {
			if (step <= target && step > nearest) nearest = step;
		}
		if (target < this.step || nearest > this.step) {
			this.#run = copyRun(this.#checkpoints.get(nearest)!);
		}
	}

	#leaveCheckpoint(): void {
		this.#checkpoints.set(this.step, copyRun(this.#run));
		if (this.#checkpoints.size <= MAX_CHECKPOINTS) return;
		for (const step of this.#checkpoints.keys()) {
			const intervalsAway = Math.abs(step - this.step) / this.#interval;
			const gap = 2 ** Math.floor(Math.log2(Math.max(1, intervalsAway / DENSITY)));
			if ((step / this.#interval) % gap !== 0) this.#checkpoints.delete(step);
		}
	}
}
