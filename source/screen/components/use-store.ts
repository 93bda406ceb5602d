/** How components read the state and send actions. */
import {createContext, useContext} from 'react';
import type {Intent} from '../state/actions.ts';
import type {State} from '../state/state.ts';

/**
 * The store at the time of one frame. A search changes the state hundreds of times a second, so
 * React does not subscribe to it: the frame clock passes in a new snapshot.
 */
export interface StoreSnapshot {
	readonly state: State;
	readonly dispatch: (intent: Intent) => void;
}

export const StoreContext = createContext<StoreSnapshot | undefined>(undefined);

export const useStore = (): StoreSnapshot => useContext(StoreContext)!;
