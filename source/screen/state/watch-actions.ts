/** What the keys do while a search is watched. */
import {formatSquare} from '../../engine/notation.ts';
import type {Breakpoint} from '../../engine/search/run.ts';
import type {SearchEvent} from '../../engine/search/search.ts';
import {quote} from '../../describe/words.ts';
import {clamp} from '../geometry.ts';
import type {StepDirection, WatchAction} from './actions.ts';
import {continueGame, startGame} from './positions.ts';
import {goToFinding, programOf, recordAgain, switchProgram} from './program.ts';
import {answerQuiz, showAnswer, startQuiz, toggleQuiz} from './quiz.ts';
import {askForHelp} from './game-stats.ts';
import {
	cycle,
	showRefusal,
	positionOf,
	gameOf,
	tabOf,
	showNotice,
	VIEW_NAMES,
	withTab,
	type State,
	type ViewName,
	type WatchedSearch,
} from './state.ts';
import {
	goToStep,
	isReplay,
	pause,
	PAUSED,
	setPace,
	SPEEDS,
	startWatching,
	stopWatching,
	withWatch,
} from './watching.ts';
import {newPosition} from '../games/position.ts';
import {closeScratchBoard} from './scratch.ts';

export const isSolution = ({kind}: SearchEvent): boolean => kind === 'solution';

const isNodeEvent = ({kind}: SearchEvent) =>
	kind === 'place' || kind === 'backtrack' || kind === 'solution';

const atTheEnd = (state: State) =>
	showNotice(state, 'This is the end: ← steps back, and g goes to the start.');

const runTo = (state: State, {frame}: WatchedSearch, goal: string, breakpoint: Breakpoint) =>
	frame.finished ? atTheEnd(state) : setPace(state, {kind: 'until', goal, breakpoint});

/** Going back needs no search: the frame's recent events always include the previous node. */
function nextNode(state: State, watch: WatchedSearch, by: StepDirection): State {
	if (by > 0) return runTo(state, watch, 'the next placement', isNodeEvent);
	const {events, step} = watch.frame;
	const index = events.slice(0, -1).findLastIndex(isNodeEvent);
	return goToStep(state, step - (events.length - 1 - index));
}

/**
 * Runs to the end of this branch (o), or goes back to its start (O). Each key undoes the other.
 * Pressing the same key again moves out by one more call.
 */
function stepOver(state: State, watch: WatchedSearch, by: StepDirection): State {
	const {path, depth, step, events} = watch.frame;
	if (!path) {
		return showRefusal(state, `${watch.search.algorithm.name} has no branches: ↓ and ↑ move`);
	}
	const newest = path.at(-1)!;
	if (by > 0) {
		const goal = `the end of ${newest.square ? `${formatSquare(newest.square)}'s` : 'the next'} branch`;
		const outside = newest.square ? depth - 1 : depth;
		return runTo(state, watch, goal, ({kind}, left) => kind === 'backtrack' && left === outside);
	}
	const lifted = events.at(-1)?.kind === 'backtrack' ? newest.children.at(-1) : undefined;
	return goToStep(state, (lifted ?? path.findLast(node => node.step < step))?.step ?? 0);
}

function nextSolution(state: State, watch: WatchedSearch, by: StepDirection): State {
	const name = gameOf(state).solver.solutionName;
	const {finished, finds, step} = watch.frame;
	if (by > 0) {
		return finished
			? showRefusal(state, `There is no later ${name}`)
			: runTo(state, watch, `the next ${name}`, isSolution);
	}
	const earlier = finds.findLast(find => find.step < step);
	return earlier
		? goToStep(state, earlier.step)
		: showRefusal(pause(state), `There is no earlier ${name}`);
}

/** Goes to a step that was typed, with or without the commas that the screen shows it with. */
export function goToTypedStep(state: State, text: string): State {
	const digits = text.trim().replace(/(?<=\d)[, _](?=\d{3}(?!\d))/g, '');
	if (digits === '') return state;
	return /^\d+$/.test(digits)
		? goToStep(state, Number(digits))
		: showRefusal(state, `${quote(text.trim(), 20)} is not a step: write a whole number, like 139`);
}

/** The new search keeps the old one's quiz mode and pause. */
export function keepQuizAndPause({pace, frame, quiz}: WatchedSearch, state: State): State {
	if (quiz) return startQuiz(pause(state));
	return pace.kind === 'paused' && !frame.finished ? pause(state) : state;
}

function nextAlgorithm(state: State, watch: WatchedSearch): State {
	const {search} = watch;
	if (isReplay(watch)) {
		return showRefusal(state, 'A replay has no algorithm: Esc and then s shows the solver');
	}
	const algorithms = gameOf(state).solver.algorithms.filter(({quiz}) => quiz ?? !watch.quiz);
	const algorithm = cycle(algorithms, search.algorithm);
	const started = keepQuizAndPause(watch, startWatching(state, algorithm, search.problem));
	// The quiz already shows the rule, in a panel.
	return watch.quiz ? started : showNotice(started, `${algorithm.name}. ${algorithm.rule}`);
}

const setView = (state: State, watch: WatchedSearch, view: ViewName): State =>
	isReplay(watch)
		? showRefusal(state, 'A replay has no views: Esc and then s shows the solver')
		: {...state, view, scroll: undefined};

/** Lets the player go on from the search's position. From a scratch board, that is a new game. */
function takeOver(state: State, {frame: {pieces}}: WatchedSearch): State {
	const cursor = pieces.at(-1) ?? tabOf(state).cursor;
	if (state.setAside) {
		const own = stopWatching({...pause(closeScratchBoard(state)), game: state.game});
		const position = {...newPosition(positionOf(state).size, pieces), assisted: pieces.length > 0};
		const started = withTab(startGame(own, position), {cursor});
		return showNotice(started, 'You play on from here. u brings your last game back.');
	}
	return askForHelp(state, 'Enter', helped =>
		withTab(continueGame(stopWatching(helped), {...positionOf(helped), moves: pieces}), {cursor}),
	);
}

export function reduceWatching(state: State, watch: WatchedSearch, action: WatchAction): State {
	switch (action.type) {
		case 'toggle-pause':
			if (watch.frame.finished) return atTheEnd(state);
			return setPace(state, watch.pace.kind === 'paused' ? {kind: 'running'} : PAUSED);
		case 'step':
			return goToStep(state, watch.frame.step + action.by);
		case 'go-to-step':
			return goToStep(state, action.step);
		case 'next-node':
			return nextNode(state, watch, action.by);
		case 'step-over':
			return stepOver(state, watch, action.by);
		case 'next-solution':
			return nextSolution(state, watch, action.by);
		case 'change-speed':
			return withWatch(state, {
				speed: clamp(watch.speed + action.by, 0, SPEEDS.length - 1),
				rate: undefined,
			});
		case 'next-view':
			return setView(state, watch, cycle(VIEW_NAMES, state.view, action.by));
		case 'set-view':
			return setView(state, watch, action.view);
		case 'next-algorithm':
			return (programOf(state) && !watch.quiz ? switchProgram : nextAlgorithm)(state, watch);
		case 'record-again':
			return recordAgain(state);
		case 'go-to-finding':
			return goToFinding(state);
		case 'toggle-quiz':
			return toggleQuiz(state, watch);
		case 'answer':
			return answerQuiz(state, action.square);
		case 'show-answer':
			return showAnswer(state);
		case 'take-over':
			return takeOver(state, watch);
	}
}
