/**
 * Starts, pauses and stops a watched search. This only sets its pace: playback.ts takes the steps.
 */
import {sameBoard} from '../../engine/board.ts';
import {findAlgorithm} from '../../engine/algorithms.ts';
import {formatSquares} from '../../engine/notation.ts';
import {captureFrame, startRun} from '../../engine/search/run.ts';
import type {Algorithm, Problem} from '../../engine/search/search.ts';
import type {Position} from '../games/position.ts';
import {askForHelp} from './game-stats.ts';
import {
	showRefusal,
	positionOf,
	gameOf,
	tabOf,
	withTab,
	type Pace,
	type State,
	type WatchedSearch,
} from './state.ts';

/** The speeds, in steps per second. */
export const SPEEDS = [1, 2, 4, 8, 16, 40, 100, 1000, 10_000, 100_000, 1_000_000, Infinity];
const FIRST_SPEED = 2;
/**
 * Up to this speed the eye can follow single steps, and playback waits briefly at each solution.
 */
export const FOLLOWABLE_SPEED = 100;

export const PAUSED: Pace = {kind: 'paused'};

export const isJumping = ({pace}: WatchedSearch): boolean =>
	pace.kind === 'step' || pace.kind === 'until';

export const isReplay = ({search}: WatchedSearch): boolean => search.algorithm.id === 'replay';

/** The search being watched. A replay does not count. */
export function visibleSearch(state: State): WatchedSearch | undefined {
	const {watch} = tabOf(state);
	return watch && !isReplay(watch) ? watch : undefined;
}

export function withWatch(state: State, changes: Partial<WatchedSearch>): State {
	const {watch} = tabOf(state);
	return watch ? withTab(state, {watch: {...watch, ...changes}}) : state;
}

/** Pauses the search. In a quiz it moves to the current question and waits there. */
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
		{watch: undefined, closedSearch: visibleSearch(state) ?? tabOf(state).closedSearch},
	);

export function startWatching(state: State, algorithm: Algorithm, problem: Problem): State {
	const before = tabOf(state).watch;
	const watch: WatchedSearch = {
		search: {algorithm, problem},
		pace: state.overlay ? PAUSED : {kind: 'running'},
		speed: before?.quiz?.speed ?? before?.speed ?? FIRST_SPEED,
		frame: captureFrame(algorithm, startRun(algorithm, problem)),
		toBeat: before?.search.problem === problem ? before.toBeat : undefined,
	};
	return withTab({...state, scroll: undefined}, {watch});
}

const sameProblem = (a: Problem, b: Problem) =>
	sameBoard(a, b) && formatSquares(a.fixed) === formatSquares(b.fixed);

/** The position to search from. A finished game leaves nothing to search, so its start is used. */
function positionToSearch(state: State): Position {
	const {rules, walking} = gameOf(state);
	const position = positionOf(state);
	if (!rules.isOver(position)) return position;
	return {...position, moves: position.moves.slice(0, position.deal?.count ?? (walking ? 1 : 0))};
}

/**
 * Starts a search from the game on the board. Without `algorithm`, it resumes the search that was
 * closed in this position, or else starts the game's default algorithm.
 */
export function startSolver(
	state: State,
	algorithm?: Algorithm,
	from = positionToSearch(state),
): State {
	const {solver, rules} = gameOf(state);
	const {cursor, closedSearch} = tabOf(state);
	const problem = rules.searchProblem(from, cursor);
	if (!problem.ok) return showRefusal(state, problem.reason);
	if (!algorithm && closedSearch && sameProblem(closedSearch.search.problem, problem.value)) {
		return pause(withTab({...state, scroll: undefined}, {watch: closedSearch}));
	}
	return startWatching(state, algorithm ?? findAlgorithm(solver.algorithms)!, problem.value);
}

export const canStartSolver = (state: State): boolean =>
	gameOf(state).rules.searchProblem(positionToSearch(state), tabOf(state).cursor).ok;

/** The solver reveals a dealt puzzle's answer, so watching it there counts as help. */
export function askToWatch(state: State): State {
	const {moves, deal} = positionOf(state);
	const isFromStart = positionToSearch(state).moves.length < moves.length;
	const toBeat = gameOf(state).walking && isFromStart ? moves.length : undefined;
	const start = (state: State) => withWatch(startSolver(state), {toBeat});
	const started = start(state);
	return deal && tabOf(started).watch ? askForHelp(state, 's', start) : started;
}
