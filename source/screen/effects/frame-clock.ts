/** However slow a frame is, the search gets this long before the next. */
const REST_MS = 4;

/** Decides when to draw: at once after a key, and otherwise no more often than an interval allows. */
export class FrameClock {
	readonly #draw: () => void;
	readonly #interval: number;
	#cancel: (() => void) | undefined;
	#notBefore = 0;

	constructor(draw: () => void, intervalMs: number) {
		this.#draw = draw;
		this.#interval = intervalMs;
	}

	soon(): void {
		if (this.#cancel) return;
		// Input is read between timers and immediates, so a key that is waiting goes before the frame.
		const timer = setTimeout(
			() => {
				const immediate = setImmediate(() => this.now());
				this.#cancel = () => clearImmediate(immediate);
			},
			Math.max(0, this.#notBefore - performance.now()),
		);
		this.#cancel = () => clearTimeout(timer);
	}

	now(): void {
		this.#cancel?.();
		this.#cancel = undefined;
		const start = performance.now();
		this.#draw();
		this.#notBefore = Math.max(start + this.#interval, performance.now() + REST_MS);
	}
}
