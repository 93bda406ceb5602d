import {activeBindings, listed} from '../state/keys.ts';
import {seatOf, type State} from '../state/state.ts';
import {isReplay} from '../state/watching.ts';

export const HINT_GAP = '  ';

/** The hints for the keys that work now, as many as fit in `width`. */
export function keyHints(state: State, width: number): Array<{key: string; action: string}> {
	const {watch} = seatOf(state);
	const search = {
		isPaused: watch?.pace.kind === 'paused',
		isFinished: watch?.frame.finished === true,
		isReplay: watch !== undefined && isReplay(state, watch),
	};
	const hints = listed(state, activeBindings(state))
		.map(({hint}) => (typeof hint === 'function' ? hint(search) : hint))
		.filter(hint => hint !== undefined)
		.map(([key, action, rank]) => ({key, action, rank}));
	let room = width + HINT_GAP.length;
	const kept = hints
		.toSorted((a, b) => a.rank - b.rank)
		.filter(({key, action}) => (room -= key.length + 1 + action.length + HINT_GAP.length) >= 0);
	return hints.filter(hint => kept.includes(hint));
}
