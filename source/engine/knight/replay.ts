import type {Algorithm} from '../search/search.ts';
import type {Square} from '../square.ts';
import type {KnightEvent} from './events.ts';

/** An `Algorithm` that plays a known walk, so the screen can step through it like a search. */
export const createReplay = (path: readonly Square[]): Algorithm<KnightEvent> => ({
	id: 'replay',
	name: 'Replay',
	rule: 'Play a known walk, one move at a time.',
	pseudocode: [],
	start: ({fixed}) => ({pieces: [...fixed]}),
	step({pieces}) {
		const square = path[pieces.length];
		if (!square) return {kind: 'end'};
		pieces.push(square);
		return {kind: 'place', square, step: pieces.length - 1};
	},
});
