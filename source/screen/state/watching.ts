/** Starting and leaving a search. Here it is only given a pace: app/playback.ts takes the steps. */
import {findAlgorithm} from '../../engine/algorithms.ts';
import {formatSquares} from '../../engine/notation.ts';
import {frameOf, startRun} from '../../engine/search/run.ts';
import type {Algorithm, Problem} from '../../engine/search/search.ts';
import {askForHelp} from './standing.ts';
import {
	decline,
	gameOf,
	puzzleOf,
	tabOf,
	withTab,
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

export const isJumping = ({pace}: Watch): boolean => pace.kind === 'step' || pace.kind === 'until';

export const isReplay = ({search}: Watch): boolean => search.algorithm.id === 'replay';

/** The search on show, unless it is only a replay. */
export function searchOnShow(state: State): Watch | undefined {
	const {watch} = tabOf(state);
	return watch && !isReplay(watch) ? watch : undefined;
}

export function withWatch(state: State, changes: Partial<Watch>): State {
	const {watch} = tabOf(state);
	return watch ? withTab(state, {watch: {...watch, ...changes}}) : state;
}

/** In Your turn, a search only ever waits where it asks. */
export function pause(state: State): State {
	const {quiz, frame} = tabOf(state).watch ?? {};
	const pace: Pace = quiz ? {kind: 'step', target: quiz.turn?.step ?? frame!.step} : PAUSED;
	return withWatch(state, {pace});
}

export const setPace = (state: State, pace: Pace): State =>
	withWatch({...state, scroll: undefined}, {pace, rate: undefined});

export const goToStep = (state: State, step: number): State =>
	setPace(state, {kind: 'step', target: Math.max(0, step)});

export const stopWatching = (state: State): State =>
	withTab(
		{...state, scroll: undefined},
		{watch: undefined, shelved: searchOnShow(state) ?? tabOf(state).shelved},
	);

export function startWatching(state: State, algorithm: Algorithm, problem: Problem): State {
	const before = tabOf(state).watch;
	const watch: Watch = {
		search: {algorithm, problem},
		pace: state.overlay ? PAUSED : {kind: 'running'},
		speed: before?.quiz?.speed ?? before?.speed ?? FIRST_SPEED,
		frame: frameOf(algorithm, startRun(algorithm, problem)),
	};
	return withTab({...state, scroll: undefined}, {watch});
}

const identify = ({size, fixed}: Problem) => `${size} ${formatSquares(fixed)}`;

/**
 * Starts an algorithm from the game on the board. If none is named, that is the search which was
 * left in this position, as it was left, or else the puzzle's first.
 */
export function startSolver(state: State, algorithm?: Algorithm, from = gameOf(state)): State {
	const {solver, watcher} = puzzleOf(state);
	const {cursor, shelved} = tabOf(state);
	const problem = watcher.problem(from, cursor);
	if (!problem.ok) return decline(state, problem.reason);
	if (!algorithm && shelved && identify(shelved.search.problem) === identify(problem.value)) {
		return pause(withTab({...state, scroll: undefined}, {watch: shelved}));
	}
	return startWatching(state, algorithm ?? findAlgorithm(solver.algorithms)!, problem.value);
}

/** The solver gives a puzzle's one answer away, so to watch it there is help. */
export function askToWatch(state: State): State {
	const started = startSolver(state);
	return gameOf(state).deal && tabOf(started).watch ? askForHelp(state, 's', startSolver) : started;
}
