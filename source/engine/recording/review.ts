/** A recording as one more algorithm, so that the timeline, the screen and the pictures play it. */
import type {Algorithm, SearchState} from '../search/search.ts';
import {sameSquare, type Square} from '../square.ts';
import {applyEvent, listEvents, type RecordedEvent} from './events.ts';
import {findFault, type Finding} from './finding.ts';
import type {Recording} from './recording.ts';

export interface Review {
	readonly recording: Recording;
	/** The steps to replay. The last is an `end`. */
	readonly events: readonly RecordedEvent[];
	/** `undefined` if the program is right. */
	readonly finding: Finding | undefined;
	/** The step that shows the finding: its own, or the last if the replay ends before that. */
	readonly findingStep: number | undefined;
}

/** A tree can show only lifts of the newest queen, so the replay ends at any other. */
function endAtOddLift(events: readonly RecordedEvent[]): RecordedEvent[] {
	const queens: Square[] = [];
	for (const [index, event] of events.entries()) {
		if (event.kind === 'backtrack' && !sameSquare(event.square, queens.at(-1)!)) {
			return [...events.slice(0, index), {...event, kind: 'end', why: 'not-newest'}];
		}
		applyEvent(queens, event);
	}
	return [...events];
}

export function reviewRecording(recording: Recording): Review {
	const all = listEvents(recording);
	const finding = findFault(recording, all);
	const isRecorded = true;
	if (finding?.kind === 'untried') {
		const {square, step} = finding;
		all.splice(step - 1, 0, {kind: 'reject', square, isMissing: true, isRecorded});
	} else if (finding?.kind === 'repeat') {
		// One more round shows the loop well enough.
		const shown = Math.min(2 * finding.step - finding.earlierStep, all.length - 1);
		all.splice(shown, Infinity, {kind: 'end', why: 'repeats', isRecorded});
	}
	const events = endAtOddLift(all);
	if (!finding) return {recording, events, finding, findingStep: undefined};
	const findingStep = Math.min(finding.step, events.length);
	events[findingStep - 1] = {...events[findingStep - 1]!, finding};
	return {recording, events, finding, findingStep};
}

interface ReplayState extends SearchState {
	step: number;
}

/** Search an empty board of the recording's size with it. `name` is its title on the screen. */
export function recordedAlgorithm(
	review: Review,
	name = 'Your program',
): Algorithm<RecordedEvent, ReplayState> {
	const {events} = review;
	return {
		id: 'program',
		name,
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
