import type {Action} from './state/actions.ts';
import {reduce} from './state/reducer.ts';
import type {State} from './state/state.ts';
import {keepInView} from './layout/layout.ts';

/** Holds the state outside React, so that each key of a burst sees what the one before it did. */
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

	/** Calls `listener` now and after every action, until the function that it gives is called. */
	observe(listener: () => void): () => void {
		this.#listeners.add(listener);
		listener();
		return () => this.#listeners.delete(listener);
	}
}
