import type {Action} from './state/actions.ts';
import {reduce} from './state/reducer.ts';
import type {State} from './state/state.ts';
import {keepInView} from './layout/layout.ts';

/**
 * Holds the state outside React. When keys arrive together, each sees the result of the one before.
 */
export class Store {
	#state: State;
	readonly #listeners = new Set<() => void>();

	constructor(state: State) {
		this.#state = keepInView(state);
	}

	get state(): State {
		return this.#state;
	}

	dispatch(action: Action): void {
		this.#state = keepInView(reduce(this.#state, action));
		for (const listener of this.#listeners) listener();
	}

	/** Calls `listener` now and after every action. Returns a function that unsubscribes. */
	observe(listener: () => void): () => void {
		this.#listeners.add(listener);
		listener();
		return () => this.#listeners.delete(listener);
	}
}
