import {advance, captureFrame, startRun} from '../../source/engine/search/run.ts';

/** The frame after a straight run of `steps` steps, or at the end. */
export function runTo(algorithm, problem, steps = Infinity, wholeBranch = undefined) {
	const run = startRun(algorithm, problem, wholeBranch);
	advance(algorithm, run, steps);
	return captureFrame(algorithm, run);
}

/** Every event of a search, with the pieces as they stand after it. */
export function* eventsOf(algorithm, problem) {
	const state = algorithm.start(problem);
	for (let event; event?.kind !== 'end';) {
		event = algorithm.step(state);
		yield {event, pieces: state.pieces, state};
	}
}
