/** A search under way, with all that is shown of it. Everything here follows from the step alone. */
import type {Square} from '../square.ts';
import type {Algorithm, Problem, SearchEvent, SearchState} from './search.ts';
import {growPath, startPath, WHOLE_BRANCH, type Path, type TreeNode} from './tree.ts';

/** How many of the latest events are kept for the log. */
const RECENT_EVENTS = 200;
const RECENT_FINDS = 24;
/** How many figures are kept for the chart. When they are full, every other one is dropped. */
const SAMPLES = 256;

export interface Counters {
	step: number;
	tried: number;
	placements: number;
	backtracks: number;
	deadEnds: number;
	solutions: number;
	/** The most pieces that the board has held. */
	deepest: number;
	finished: boolean;
}

/** A solution, as it was met. */
export interface Find<Event extends SearchEvent = SearchEvent> {
	readonly step: number;
	readonly pieces: readonly Square[];
	readonly event: Event;
}

/** The record of a run so far. Like a search's state, it can be given to `snapshot`. */
interface Tally extends Counters {
	/** A ring of the latest events. */
	readonly recent: SearchEvent[];
	readonly finds: Find[];
	readonly path: TreeNode[] | undefined;
	readonly wholeBranch: number;
	samples: number[];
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
	/** How many pieces the search itself has on the board. */
	readonly depth: number;
	/** The latest events and solutions, oldest first. */
	readonly events: readonly Event[];
	readonly finds: ReadonlyArray<Find<Event>>;
	/** The depth, or the algorithm's own gauge, sampled evenly over the whole run. */
	readonly samples: readonly number[];
	/** These two are there if the search has a tree. */
	readonly path: Path | undefined;
	readonly explored: number | undefined;
}

/** Whether to stop at an event, which left `depth` pieces on the board. */
export type Breakpoint = (event: SearchEvent, depth: number) => boolean;

export const startRun = (
	algorithm: Algorithm,
	problem: Problem,
	wholeBranch = WHOLE_BRANCH,
): Run => ({
	state: algorithm.start(problem),
	tally: {
		step: 0,
		tried: 0,
		placements: 0,
		backtracks: 0,
		deadEnds: 0,
		solutions: 0,
		deepest: problem.fixed.length,
		finished: false,
		recent: [],
		finds: [],
		path: algorithm.tree ? startPath() : undefined,
		wholeBranch,
		samples: [],
		stepsPerSample: 1,
		nextSampleAt: 1,
	},
});

function sample(algorithm: Algorithm, {state, tally}: Run): void {
	tally.samples.push(algorithm.gauge?.of(state) ?? state.pieces.length);
	if (tally.samples.length === SAMPLES) {
		tally.samples = tally.samples.filter((_, index) => index % 2 === 1);
		tally.stepsPerSample *= 2;
	}
	tally.nextSampleAt += tally.stepsPerSample;
}

/** Takes note of any event but a try or a rejection, which are most of them and change nothing. */
function record({state: {pieces}, tally}: Run, event: SearchEvent): void {
	const {kind} = event;
	if (tally.path) growPath(tally.path, event, tally.step, tally.wholeBranch);
	if (kind === 'place') {
		tally.placements++;
		tally.deepest = Math.max(tally.deepest, pieces.length);
	} else if (kind === 'backtrack') tally.backtracks++;
	else if (kind === 'dead-end') tally.deadEnds++;
	else if (kind === 'end') tally.finished = true;
	else {
		tally.solutions++;
		tally.finds.push({step: tally.step, pieces: [...pieces], event});
		if (tally.finds.length > RECENT_FINDS) tally.finds.shift();
	}
}

/** Steps forward to step `until`, or to the end. Says whether a breakpoint stopped it first. */
export function advance(
	algorithm: Algorithm,
	run: Run,
	until: number,
	breakpoint?: Breakpoint,
): boolean {
	const {state, tally} = run;
	let slot = tally.step % RECENT_EVENTS;
	while (tally.step < until && !tally.finished) {
		const event = algorithm.step(state);
		tally.recent[slot] = event;
		if (++slot === RECENT_EVENTS) slot = 0;
		if (++tally.step === tally.nextSampleAt) sample(algorithm, run);

		const {kind} = event;
		if (kind === 'try') tally.tried++;
		else if (kind !== 'reject') record(run, event);
		else if (algorithm.prunes) growPath(tally.path!, event, tally.step, tally.wholeBranch);
		if (breakpoint?.(event, state.pieces.length)) return true;
	}
	return false;
}

export function frameOf(algorithm: Algorithm, {state, tally}: Run): Frame {
	const {step, tried, placements, backtracks, deadEnds, solutions, deepest, finished} = tally;
	const oldest = step % RECENT_EVENTS;
	const estimate = algorithm.tree?.explored(state);
	return {
		...{step, tried, placements, backtracks, deadEnds, solutions, deepest, finished},
		pieces: (finished && tally.finds.at(-1)?.pieces) || [...state.pieces],
		depth: state.pieces.length,
		events: [...tally.recent.slice(oldest), ...tally.recent.slice(0, oldest)],
		finds: [...tally.finds],
		samples: [...tally.samples],
		path: tally.path && [...tally.path],
		explored: finished && estimate !== undefined ? 1 : estimate,
	};
}
