import {activeBindings, listed} from '../keys.ts';
import {seatOf, type State} from '../state.ts';

export const HINT_GAP = '  ';

/** The hints for the keys that work now, as many as fit in `width`. */
export function keyHints(state: State, width: number): Array<{key: string; action: string}> {
	const isPaused = seatOf(state).watch?.pace.kind === 'paused';
	const hints = listed(state, activeBindings(state)).flatMap(({hint}) =>
		hint
			? {key: hint[0], action: hint[1] === 'pause' && isPaused ? 'run' : hint[1], rank: hint[2]}
			: [],
	);
	let room = width + HINT_GAP.length;
	const kept = hints
		.toSorted((a, b) => a.rank - b.rank)
		.filter(({key, action}) => (room -= key.length + 1 + action.length + HINT_GAP.length) >= 0);
	return hints.filter(hint => kept.includes(hint));
}
