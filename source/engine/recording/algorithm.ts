/** A recording as one more algorithm, so that the timeline, the screen and the pictures play it. */
import type {Algorithm, SearchState} from '../search/search.ts';
import {applyEvent, type RecordedEvent} from './events.ts';
import type {Review} from './review.ts';

interface ReplayState extends SearchState {
	step: number;
}

/** Search an empty board of the recording's size with it. */
export function recordedAlgorithm(review: Review): Algorithm<RecordedEvent, ReplayState> {
	const {events} = review;
	return {
		id: 'program',
		name: 'Your program',
		rule: 'These are the queens that your program placed and lifted, in its own order.',
		pseudocode: [],
		review,
		start: () => ({pieces: [], step: 0}),
		step(state) {
			const event = events[state.step++]!;
			applyEvent(state.pieces, event);
			return event;
		},
		tree: {
			describeCall: ({pieces}) => `depth ${pieces.length}`,
			estimateExplored: ({step}) => step / events.length,
		},
	};
}
