/**
 * A program that has hung will often hang again, and a judge may have hundreds of runs left. So
 * after a hang each run gets little time, and after a few the judge starts no more games.
 */
import type {RunProgram} from './outcome.ts';

/** Far more than right C++ needs for any run but a large search. */
export const SHORT_SECONDS = 1;
/** A program that is slow to start, as in Java, gets this many times its slowest run. */
const SLOWEST_FACTOR = 10;
const MOST_HANGS = 3;

/** Counts the hangs of one student's program, which may have a build for each size. */
export class HangLimit {
	#hangs = 0;
	#slowestMs = 0;

	get hasHung(): boolean {
		return this.#hangs > 0;
	}

	get isReached(): boolean {
		return this.#hangs >= MOST_HANGS;
	}

	/** Gives `run` with the limit on it. A run that has its own `mostSeconds` keeps them. */
	apply(run: RunProgram): RunProgram {
		return async (input, options) => {
			const short = Math.max(SHORT_SECONDS, Math.round((SLOWEST_FACTOR * this.#slowestMs) / 1000));
			const start = performance.now();
			const outcome = await run(input, {...(this.hasHung && {mostSeconds: short}), ...options});
			if (outcome.ending.kind === 'hang') this.#hangs++;
			else this.#slowestMs = Math.max(this.#slowestMs, performance.now() - start);
			return outcome;
		};
	}
}
