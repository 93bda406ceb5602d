/** The lesson's card with gaps: the learner fills them, runs the function, and mends it. */
import {describeFinding} from '../../describe/findings.ts';
import {
	CHOICES,
	GAPS,
	N,
	lineOfGap,
	runFunction,
	type Filling,
	type Gap,
} from '../../engine/queens/gapped-function.ts';
import {recordedAlgorithm} from '../../engine/recording/algorithm.ts';
import {reviewRecording, type Review} from '../../engine/recording/review.ts';
import {clamp} from '../geometry.ts';
import {askForGap, findEmptyGap, findFlaw, type Draft} from '../lesson/gaps.ts';
import type {UserAction} from './actions.ts';
import {showNotice, tabOf, withLesson, type Lesson, type State} from './state.ts';
import {SPEEDS, startWatching, stopWatching, withWatch} from './watching.ts';

/** A step of a recording moves a queen, so it needs more time than a step that only tries a square. */
const RUN_SPEED = 2;

const RUNNING = 'Your function runs on 4×4, from solve(0). An arrow marks its line.';

/** The place of the selected gap's choice among its choices, or -1 if the gap is empty. */
const findChoiceIndex = ({filling, gap}: Draft): number =>
	CHOICES[gap].findIndex(choice => choice === filling[gap]);

/** A finding stays in the caption while the learner looks for the gap to mend. */
const withDraft = (state: State, draft: Draft): State =>
	withLesson(state, {draft, story: tabOf(state).watch ? state.lesson!.story : askForGap(draft)});

const selectGap = (state: State, gap: Gap): State =>
	withDraft(state, {...state.lesson!.draft, gap});

/** A change clears the last run from the board, since that was of another function. */
function fillGap(state: State, {filling, gap}: Draft, index: number): State {
	const choice = CHOICES[gap].at(index % CHOICES[gap].length);
	return withDraft(stopWatching(state), {gap, filling: {...filling, [gap]: choice}});
}

const goToEmptyGap = (state: State): State =>
	selectGap(state, findEmptyGap(state.lesson!.draft) ?? state.lesson!.draft.gap);

function run(state: State, draft: Draft): State {
	const empty = findEmptyGap(draft);
	if (empty === draft.gap) return showNotice(state, 'First fill this gap: press 1, 2 or 3.');
	if (empty) return selectGap(state, empty);
	const review = reviewRecording(runFunction(draft.filling as Filling));
	const lastStep = review.findingStep ?? review.events.length;
	const watching = startWatching(state, recordedAlgorithm(review), {size: N, fixed: []});
	return withLesson(
		withWatch(watching, {
			pace: {kind: 'running', upTo: lastStep},
			speed: SPEEDS.indexOf(RUN_SPEED),
		}),
		{lastStep, isPaused: false, story: RUNNING},
	);
}

/** The run has come to its finding, and the gaps can be changed again. */
export function showFinding(state: State, {finding, recording}: Review): State {
	const {sentence, cause} = describeFinding(finding!, recording);
	return withLesson(state, {lastStep: undefined, isPaused: false, story: `${sentence} ${cause}`});
}

function giveHint(state: State, draft: Draft): State {
	for (const gap of GAPS) {
		const choice = draft.filling[gap];
		const flaw = choice && findFlaw(gap, choice);
		if (flaw) return showNotice(selectGap(state, gap), `Line ${lineOfGap(gap)}: ${flaw}`);
	}
	return showNotice(
		state,
		findEmptyGap(draft)
			? 'Nothing is wrong so far. Make a guess: a run shows what it does.'
			: 'Every gap is right. Press Enter to run the function.',
	);
}

/** Returns `undefined` for an action that is not about the gaps. */
export function reduceWriting(
	state: State,
	{draft}: Lesson,
	action: UserAction,
): State | undefined {
	switch (action.type) {
		case 'select-gap':
			return selectGap(state, action.gap);
		case 'move-cursor': {
			const {row, col} = action.by;
			if (col === 0) {
				return selectGap(state, GAPS[clamp(GAPS.indexOf(draft.gap) + row, 0, GAPS.length - 1)]!);
			}
			return fillGap(state, draft, Math.max(-1, findChoiceIndex(draft) + col));
		}
		case 'guess':
			return goToEmptyGap(fillGap(state, draft, action.choice));
		case 'go-on':
			return run(state, draft);
		case 'tip':
			return giveHint(state, draft);
		default:
			return undefined;
	}
}
