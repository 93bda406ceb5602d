/** Watches somebody's own program, on a scratch board. effects/recording.ts records it. */
import {findAlgorithm} from '../../engine/algorithms.ts';
import {recordedAlgorithm} from '../../engine/recording/algorithm.ts';
import type {Review} from '../../engine/recording/review.ts';
import {openScratchBoard} from './scratch.ts';
import {
	gameOf,
	showNotice,
	showRefusal,
	tabOf,
	withTab,
	type Program,
	type State,
	type ViewName,
	type WatchedSearch,
} from './state.ts';
import {goToStep, pause, startWatching} from './watching.ts';

/** What is on the board during the first build. */
const NOTHING_YET: Review = {
	recording: {size: 4, steps: [], ending: {kind: 'returned'}},
	events: [{kind: 'end', why: 'returned', isRecorded: true}],
	finding: undefined,
	findingStep: undefined,
};

export const programOf = (state: State): Program | undefined => tabOf(state).program;

/** A program with a fault opens there. A right one runs. */
function watchProgram(state: State, program: Program): State {
	const {review = NOTHING_YET} = program;
	const {size} = review.recording;
	const board = withTab(openScratchBoard(state, 'queens', size), {program});
	const started = startWatching({...board, view: state.view}, recordedAlgorithm(review), {
		size,
		fixed: [],
	});
	if (!program.review) return pause(started);
	return review.findingStep ? goToStep(started, review.findingStep) : started;
}

export const openProgram = (state: State, program: Program): State =>
	program.review ? showRecording(state, program, program.review) : watchProgram(state, program);

/** In a window this high, the Code view has room for the tree too. */
const CODE_WITH_TREE = 36;

function chooseView({window}: State, {finding, recording}: Review): ViewName {
	const needsTree = finding?.kind === 'untried' && window.height < CODE_WITH_TREE;
	return finding && recording.source?.kind === 'code' && !needsTree ? 'Code' : 'Tree';
}

function showRecording(state: State, {path, opening, request}: Program, review: Review): State {
	const view = opening ? (opening.view ?? chooseView(state, review)) : state.view;
	const watching = watchProgram({...state, view}, {path, review, size: request?.size});
	return opening?.step === undefined ? watching : goToStep(watching, opening.step);
}

/** Takes a new recording, or the reason why there is none. The player may have left meanwhile. */
export function receiveRecording(state: State, result: Review | string): State {
	const program = programOf(state);
	if (!program?.request) return state;
	if (typeof result !== 'string') {
		return {...showRecording(state, program, result), overlay: state.overlay};
	}
	const kept = withTab(state, {program: {...program, request: undefined}});
	return {...kept, notice: {text: `× ${result}`, tone: 'bad'}};
}

export function recordAgain(state: State, size = programOf(state)!.size): State {
	const program = programOf(state)!;
	return program.request ? state : withTab(pause(state), {program: {...program, request: {size}}});
}

export function goToFinding(state: State): State {
	const program = programOf(state)!;
	if (!program.review?.finding) return showRefusal(state, 'No fault was found in your program');
	return watchProgram(state, program);
}

/** Switches between the program and plain backtracking on the same board. */
export function switchProgram(state: State, {search}: WatchedSearch): State {
	if (!search.algorithm.review) return watchProgram(state, programOf(state)!);
	const plain = findAlgorithm(gameOf(state).solver.algorithms)!;
	return showNotice(
		startWatching(state, plain, search.problem),
		`${plain.name}, to compare with yours. Press a to go back.`,
	);
}
