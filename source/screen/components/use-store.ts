/** How components read the store, and ask things of it. */
import {createContext, useContext} from 'react';
import type {Intent} from '../state/actions.ts';
import type {State} from '../state/state.ts';

/**
 * The store as of one frame. A search changes the state hundreds of times a second, so it is the
 * frame clock that says when React sees a new one, and not a subscription.
 */
export interface StoreSnapshot {
	readonly state: State;
	readonly dispatch: (intent: Intent) => void;
}

export const StoreContext = createContext<StoreSnapshot | undefined>(undefined);

export const useStore = (): StoreSnapshot => useContext(StoreContext)!;
