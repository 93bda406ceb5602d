/** Runs a search, and records everything that the screen shows about it. */
import type {Square} from '../square.ts';
import type {Algorithm, Problem, SearchEvent, SearchState} from './search.ts';
import {growPath, startPath, MAX_UNFOLDED_NODES, type TreePath, type TreeNode} from './tree.ts';

/** How many of the latest events are kept for the log. */
const RECENT_EVENTS = 200;
const RECENT_SOLUTIONS = 24;
/** How many samples are kept for the chart. When the list is full, every second one is dropped. */
const SAMPLES = 256;

export interface SearchCounters {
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

/** A solution, and the step that found it. */
export interface FoundSolution<Event extends SearchEvent = SearchEvent> {
	readonly step: number;
	readonly pieces: readonly Square[];
	readonly event: Event;
}

/** What a run has recorded so far. Like a search's state, it can be copied by `snapshot`. */
interface RunRecord extends SearchCounters {
	/** The latest events, in a ring buffer. */
	readonly recent: SearchEvent[];
	readonly finds: FoundSolution[];
	readonly path: TreeNode[] | undefined;
	readonly maxUnfolded: number;
	samples: number[];
	stepsPerSample: number;
	nextSampleAt: number;
}

export interface SearchRun {
	readonly state: SearchState;
	readonly tally: RunRecord;
}

/** A read-only copy of a run at one step. */
export interface SearchFrame<
	Event extends SearchEvent = SearchEvent,
> extends Readonly<SearchCounters> {
	/** The pieces to show. When the search is over, these are its last solution, if it found one. */
	readonly pieces: readonly Square[];
	/** How many pieces the search itself has on the board. */
	readonly depth: number;
	/** The latest events and solutions, oldest first. */
	readonly events: readonly Event[];
	readonly finds: ReadonlyArray<FoundSolution<Event>>;
	/** The depth, or the algorithm's own `chart` value, sampled evenly over the whole run. */
	readonly samples: readonly number[];
	/** `path` and `explored` are set only if the algorithm has a tree. */
	readonly path: TreePath | undefined;
	readonly explored: number | undefined;
}

/** Returns whether to stop at an event. `depth` is the number of pieces on the board after it. */
export type Breakpoint = (event: SearchEvent, depth: number) => boolean;

/** Whether the tree shows the algorithm's `reject` events: pruned moves, or a missing branch. */
export const showsRejections = ({improvements, review}: Algorithm): boolean =>
	improvements?.prunes === true || review !== undefined;

export const startRun = (
	algorithm: Algorithm,
	problem: Problem,
	maxUnfolded = MAX_UNFOLDED_NODES,
): SearchRun => ({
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
		maxUnfolded,
		samples: [],
		stepsPerSample: 1,
		nextSampleAt: 1,
	},
});

function sample(algorithm: Algorithm, {state, tally}: SearchRun): void {
	tally.samples.push(algorithm.chart?.measure(state) ?? state.pieces.length);
	if (tally.samples.length === SAMPLES) {
		tally.samples = tally.samples.filter((_, index) => index % 2 === 1);
		tally.stepsPerSample *= 2;
	}
	tally.nextSampleAt += tally.stepsPerSample;
}

/** Records any event except `try` and `reject`, which `advance` handles itself for speed. */
function recordEvent({state: {pieces}, tally}: SearchRun, event: SearchEvent): void {
	const {kind} = event;
	if (tally.path) growPath(tally.path, event, tally.step, tally.maxUnfolded);
	if (kind === 'place') {
		tally.placements++;
		tally.deepest = Math.max(tally.deepest, pieces.length);
	} else if (kind === 'backtrack') tally.backtracks++;
	else if (kind === 'dead-end') tally.deadEnds++;
	else if (kind === 'end') tally.finished = true;
	else {
		tally.solutions++;
		tally.finds.push({step: tally.step, pieces: [...pieces], event});
		if (tally.finds.length > RECENT_SOLUTIONS) tally.finds.shift();
	}
}

/** Runs the search to step `until`, or to its end. Returns whether the breakpoint stopped it. */
export function advance(
	algorithm: Algorithm,
	run: SearchRun,
	until: number,
	breakpoint?: Breakpoint,
): boolean {
	const {state, tally} = run;
	const hasRejectedNodes = showsRejections(algorithm);
	let slot = tally.step % RECENT_EVENTS;
	while (tally.step < until && !tally.finished) {
		const event = algorithm.step(state);
		tally.recent[slot] = event;
		if (++slot === RECENT_EVENTS) slot = 0;
		if (++tally.step === tally.nextSampleAt) sample(algorithm, run);

		const {kind} = event;
		if (kind === 'try') tally.tried++;
		else if (kind !== 'reject') recordEvent(run, event);
		else if (hasRejectedNodes) growPath(tally.path!, event, tally.step, tally.maxUnfolded);
		if (breakpoint?.(event, state.pieces.length)) return true;
	}
	return false;
}

export function captureFrame(algorithm: Algorithm, {state, tally}: SearchRun): SearchFrame {
	const {step, tried, placements, backtracks, deadEnds, solutions, deepest, finished} = tally;
	const oldest = step % RECENT_EVENTS;
	const estimate = algorithm.tree?.estimateExplored(state);
	return {
		...{step, tried, placements, backtracks, deadEnds, solutions, deepest, finished},
		pieces: (finished && !algorithm.review?.finding && tally.finds.at(-1)?.pieces) || [
			...state.pieces,
		],
		depth: state.pieces.length,
		events: [...tally.recent.slice(oldest), ...tally.recent.slice(0, oldest)],
		finds: [...tally.finds],
		samples: [...tally.samples],
		path: tally.path && [...tally.path],
		explored: finished && estimate !== undefined ? 1 : estimate,
	};
}
