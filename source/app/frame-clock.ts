/** Decides when to draw: at once after a key, and otherwise no more often than an interval allows. */
export class FrameClock {
	readonly #draw: () => void;
	readonly #interval: number;
	#timer: NodeJS.Timeout | undefined;
	#notBefore = 0;

	constructor(draw: () => void, intervalMs: number) {
		this.#draw = draw;
		this.#interval = intervalMs;
	}

	soon(): void {
		this.#timer ??= setTimeout(() => this.now(), Math.max(0, this.#notBefore - performance.now()));
	}

	now(): void {
		clearTimeout(this.#timer);
		this.#timer = undefined;
		const start = performance.now();
		this.#draw();
		// However slow a frame is, the search gets a third of the time.
		this.#notBefore = start + Math.max(this.#interval, 1.5 * (performance.now() - start));
	}
}
