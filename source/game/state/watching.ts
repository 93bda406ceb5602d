/** What the watching keys do. They only set the pace: playback.ts takes the steps. */
import {frameOf, startRun} from '../../engine/search/run.ts';
import type {Algorithm, Problem} from '../../engine/search/search.ts';
import {clamp} from '../geometry.ts';
import type {Direction, WatchAction} from './actions.ts';
import {commit, markAssisted} from './games.ts';
import {
	decline,
	gameOf,
	puzzleOf,
	seatOf,
	tell,
	withSeat,
	type Pace,
	type State,
	type Watch,
} from './state.ts';

/** Steps a second. */
export const SPEEDS = [1, 2, 4, 8, 16, 40, 100, 1000, 10_000, 100_000, 1_000_000, Infinity];
const FIRST_SPEED = 2;
/** Up to this speed single steps can be made out, and each solution is left on show for a while. */
export const FOLLOWABLE_SPEED = 100;

export const PAUSED: Pace = {kind: 'paused'};

export const isJumping = ({pace}: Watch): boolean =>
	pace.kind === 'step' || pace.kind === 'solution';

/** The algorithm's place among its puzzle's, or -1 for a replay. */
export const algorithmIndex = (state: State, {search}: Watch): number =>
	puzzleOf(state).solver.algorithms.indexOf(search.algorithm);

export const isReplay = (state: State, watch: Watch): boolean => algorithmIndex(state, watch) < 0;

export function withWatch(state: State, changes: Partial<Watch>): State {
	const {watch} = seatOf(state);
	return watch ? withSeat(state, {watch: {...watch, ...changes}}) : state;
}

export const pause = (state: State): State => withWatch(state, {pace: PAUSED});

export const stopWatching = (state: State): State =>
	withSeat({...state, logScroll: 0}, {watch: undefined});

export function startWatching(state: State, algorithm: Algorithm, problem: Problem): State {
	const watch: Watch = {
		search: {algorithm, problem},
		pace: state.overlay ? PAUSED : {kind: 'running'},
		speed: seatOf(state).watch?.speed ?? FIRST_SPEED,
		frame: frameOf(algorithm, startRun(algorithm, problem)),
	};
	return withSeat({...state, logScroll: 0}, {watch});
}

/** Starts one of the puzzle's algorithms from the game on the board. */
export function startSolver(state: State, index = 0): State {
	const {solver} = puzzleOf(state);
	const problem = solver.problem(gameOf(state), seatOf(state).cursor);
	return problem.ok
		? startWatching(state, solver.algorithms[index]!, problem.value)
		: decline(state, problem.reason);
}

const setPace = (state: State, pace: Pace) =>
	withWatch({...state, logScroll: 0}, {pace, rate: undefined});

const goTo = (state: State, step: number) =>
	setPace(state, {kind: 'step', target: Math.max(0, step)});

function nextSolution(state: State, {frame}: Watch, by: Direction): State {
	const name = puzzleOf(state).solver.solutionName;
	if (by > 0) {
		return frame.finished
			? decline(state, `There is no later ${name}`)
			: setPace(state, {kind: 'solution'});
	}
	const step = frame.finds.findLast(({step}) => step < frame.step)?.step ?? 0;
	return step > 0 ? goTo(state, step) : decline(pause(state), `There is no earlier ${name}`);
}

function nextAlgorithm(state: State, watch: Watch): State {
	const {algorithms} = puzzleOf(state).solver;
	const index = algorithmIndex(state, watch);
	if (index < 0) {
		return decline(state, 'A replay has no algorithm: Esc and then s shows the solver');
	}
	return startWatching(state, algorithms[(index + 1) % algorithms.length]!, watch.search.problem);
}

function takeOver(state: State, {frame: {pieces}}: Watch): State {
	const taken = commit(stopWatching(state), {...gameOf(state), moves: pieces, assisted: true});
	const cursor = pieces.at(-1) ?? seatOf(state).cursor;
	return withSeat(markAssisted(taken), {cursor});
}

export function reduceWatching(state: State, watch: Watch, action: WatchAction): State {
	switch (action.type) {
		case 'toggle-pause':
			if (watch.frame.finished) {
				return tell(state, 'This is the end: ← steps back, and g goes to the start.');
			}
			return setPace(state, watch.pace.kind === 'paused' ? {kind: 'running'} : PAUSED);
		case 'step':
			return goTo(state, watch.frame.step + action.by);
		case 'go-to-step':
			return goTo(state, action.step);
		case 'change-speed':
			return withWatch(state, {
				speed: clamp(watch.speed + action.by, 0, SPEEDS.length - 1),
				rate: undefined,
			});
		case 'next-solution':
			return nextSolution(state, watch, action.by);
		case 'next-algorithm':
			return nextAlgorithm(state, watch);
		case 'take-over':
			return takeOver(state, watch);
	}
}
