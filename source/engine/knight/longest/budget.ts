/** When the search must stop. With neither limit, it runs until it has a proof. */
export interface Budget {
	/**
	 * How much to search at most, as a count that is the same on every machine. One unit is about
	 * the effort of trying one move.
	 */
	readonly work?: number | undefined;
	/** Called about once a millisecond. The search ends when it returns true. */
	readonly shouldStop?: (() => boolean) | undefined;
}

const WORK_BETWEEN_POLLS = 1000;

/** Counts the work done against a budget. Once `isSpent` is true, it stays true. */
export class BudgetMeter {
	isSpent = false;
	readonly #work: number;
	readonly #shouldStop: Budget['shouldStop'];
	#done = 0;
	#nextPoll = 0;

	constructor({work = Infinity, shouldStop}: Budget) {
		this.#work = work;
		this.#shouldStop = shouldStop;
	}

	/** Records some work. Returns false if the budget is spent. */
	spend(work: number): boolean {
		this.#done += work;
		if (this.#done >= this.#nextPoll && !this.isSpent) {
			this.#nextPoll = Math.min(this.#done + WORK_BETWEEN_POLLS, this.#work);
			this.isSpent = this.#done >= this.#work || (this.#shouldStop?.() ?? false);
		}
		return !this.isSpent;
	}
}
