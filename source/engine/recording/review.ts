/** Turns a recording into the steps to replay, and its finding. */
import {sameSquare, type Square} from '../square.ts';
import {applyEvent, listEvents, type RecordedEvent} from './events.ts';
import {findFault} from './find-fault.ts';
import type {Finding} from './finding.ts';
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

/** More than any board has squares, so only a search that repeats itself has so many. */
const MAX_BRANCHES = 1000;

/** Ends the replay at a step that a tree cannot show, such as a lift of any queen but the newest. */
function keepTreeSteps(events: readonly RecordedEvent[]): RecordedEvent[] {
	const queens: Square[] = [];
	const branches = [0];
	for (const [index, event] of events.entries()) {
		if (event.kind === 'backtrack' && !sameSquare(event.square, queens.at(-1)!)) {
			return [...events.slice(0, index), {...event, kind: 'end', why: 'not-newest'}];
		}
		if (event.kind === 'place') {
			if (++branches[queens.length]! > MAX_BRANCHES) {
				return [...events.slice(0, index), {kind: 'end', why: 'too-wide', isRecorded: true}];
			}
			branches[queens.length + 1] = 0;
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
	const events = keepTreeSteps(all);
	if (!finding) return {recording, events, finding, findingStep: undefined};
	const findingStep = Math.min(finding.step, events.length);
	events[findingStep - 1] = {...events[findingStep - 1]!, finding};
	return {recording, events, finding, findingStep};
}
