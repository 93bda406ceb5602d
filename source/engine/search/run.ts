/** A search under way, with all that is shown of it. Everything here follows from the step alone. */
import type {Square} from '../square.ts';
import type {Algorithm, Problem, SearchEvent, SearchState} from './search.ts';

/** How many of the latest events are kept for the log. */
const RECENT_EVENTS = 200;
/** How many depths are kept for the chart. When they are full, every other one is dropped. */
const DEPTH_SAMPLES = 256;

export interface Counters {
	step: number;
	placements: number;
	backtracks: number;
	deadEnds: number;
	solutions: number;
	/** The steps at which the last two solutions were met, or 0. */
	lastSolutionAt: number;
	solutionBeforeAt: number;
	finished: boolean;
}

/** The record of a run so far. Like a search's state, it can be given to `snapshot`. */
export interface Tally extends Counters {
	lastSolution: readonly Square[] | undefined;
	/** A ring of the latest events. */
	readonly recent: SearchEvent[];
	depths: number[];
	stepsPerSample: number;
	nextSampleAt: number;
}

export interface Run {
	readonly state: SearchState;
	readonly tally: Tally;
}

/** One moment of a run, as a value that never changes. */
export interface Frame<Event extends SearchEvent = SearchEvent> extends Readonly<Counters> {
	/** The pieces on show. When the search is over, that is its last solution if it has one. */
	readonly pieces: readonly Square[];
	readonly lastSolution: readonly Square[] | undefined;
	/** The latest events, oldest first. */
	readonly events: readonly Event[];
	/** The number of pieces on the board, sampled evenly over the whole run. */
	readonly depths: readonly number[];
	readonly explored: number | undefined;
}

export const startRun = (algorithm: Algorithm, problem: Problem): Run => ({
	state: algorithm.start(problem),
	tally: {
		step: 0,
		placements: 0,
		backtracks: 0,
		deadEnds: 0,
		solutions: 0,
		lastSolutionAt: 0,
		solutionBeforeAt: 0,
		finished: false,
		lastSolution: undefined,
		recent: [],
		depths: [],
		stepsPerSample: 1,
		nextSampleAt: 1,
	},
});

function sampleDepth({state, tally}: Run): void {
	tally.depths.push(state.pieces.length);
	if (tally.depths.length === DEPTH_SAMPLES) {
		tally.depths = tally.depths.filter((_, index) => index % 2 === 1);
		tally.stepsPerSample *= 2;
	}
	tally.nextSampleAt += tally.stepsPerSample;
}

/** Steps forward to step `until`, or to the end, or to a solution if asked to stop at one. */
export function advance(
	algorithm: Algorithm,
	run: Run,
	until: number,
	stopAtSolution: boolean,
): void {
	const {state, tally} = run;
	let slot = tally.step % RECENT_EVENTS;
	while (tally.step < until && !tally.finished) {
		const event = algorithm.step(state);
		tally.recent[slot] = event;
		if (++slot === RECENT_EVENTS) slot = 0;
		if (++tally.step === tally.nextSampleAt) sampleDepth(run);

		const {kind} = event;
		if (kind === 'place') tally.placements++;
		else if (kind === 'backtrack') tally.backtracks++;
		else if (kind === 'dead-end') tally.deadEnds++;
		else if (kind === 'end') tally.finished = true;
		else if (kind === 'solution') {
			tally.solutions++;
			tally.lastSolution = [...state.pieces];
			tally.solutionBeforeAt = tally.lastSolutionAt;
			tally.lastSolutionAt = tally.step;
			if (stopAtSolution) return;
		}
	}
}

export function frameOf(algorithm: Algorithm, {state, tally}: Run): Frame {
	const {recent, depths, stepsPerSample: _spacing, nextSampleAt: _next, ...counters} = tally;
	const oldest = tally.step % RECENT_EVENTS;
	const estimate = algorithm.explored?.(state);
	return {
		...counters,
		pieces: (tally.finished && tally.lastSolution) || [...state.pieces],
		events: [...recent.slice(oldest), ...recent.slice(0, oldest)],
		depths: [...depths],
		explored: tally.finished && estimate !== undefined ? 1 : estimate,
	};
}

/** The frame at an algorithm's first solution, or at its end, or after `limit` steps without either. */
export function firstSolution(algorithm: Algorithm, problem: Problem, limit: number): Frame {
	const run = startRun(algorithm, problem);
	advance(algorithm, run, limit, true);
	return frameOf(algorithm, run);
}
