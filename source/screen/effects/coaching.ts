/** Runs the coach's searches, one at a time, for whatever the screen is waiting to show. */
import type {CoachAnswer, CoachQuestion} from '../games/coach.ts';
import {createCoach, questionKey} from '../state/answer-cache.ts';
import {runPending} from '../state/pending.ts';
import {tabOf, type State} from '../state/state.ts';
import {visibleSearch} from '../state/watching.ts';
import type {Store} from '../store.ts';
import {compareAlgorithms} from '../layout/comparison.ts';
import {getHints} from '../layout/screen-content.ts';
import {recordsTables} from '../layout/records.ts';

export type AnswerFunction = (question: CoachQuestion, signal: AbortSignal) => Promise<CoachAnswer>;

/** Cancelling means starting a new thread, so an unwanted search first gets this long to finish. */
const GRACE_MS = 60;

/**
 * Runs the code that uses the coach, collects the unanswered questions, and returns the most
 * urgent.
 */
export function nextQuestion(state: State): CoachQuestion | undefined {
	const quick: CoachQuestion[] = [];
	const slow: CoachQuestion[] = [];
	const coach = createCoach(state.answers, (question, isSlow) =>
		(isSlow ? slow : quick).push(question),
	);
	runPending(state, coach);
	if (state.overlay?.kind === 'records') recordsTables(state, coach);
	const search = visibleSearch(state);
	if (!tabOf(state).watch) getHints(state, coach);
	else if (search && state.view === 'Compare') compareAlgorithms(state, search, coach);
	return quick[0] ?? slow[0];
}

/** Starts answering the store's questions. Returns a function that stops it. */
export function startCoaching(store: Store, answer: AnswerFunction): () => void {
	let wanted: CoachQuestion | undefined;
	let running: {key: string; controller: AbortController} | undefined;
	let cancelTimer: ReturnType<typeof setTimeout> | undefined;
	let isOn = true;

	async function work(question: CoachQuestion): Promise<void> {
		const controller = new AbortController();
		running = {key: questionKey(question), controller};
		try {
			const result = await answer(question, controller.signal);
			if (isOn) store.dispatch({type: 'answered', question, answer: result});
		} catch (error) {
			if (!controller.signal.aborted) throw error;
		}
		running = undefined;
		startOrCancel();
	}

	function startOrCancel(): void {
		clearTimeout(cancelTimer);
		if (!isOn) return;
		if (!running) {
			if (wanted) void work(wanted);
		} else if (!wanted || questionKey(wanted) !== running.key) {
			const {controller} = running;
			cancelTimer = setTimeout(() => controller.abort(), GRACE_MS);
		}
	}

	const unsubscribe = store.observe(() => {
		const next = nextQuestion(store.state);
		if ((next && questionKey(next)) === (wanted && questionKey(wanted))) return;
		wanted = next;
		startOrCancel();
	});
	return () => {
		isOn = false;
		unsubscribe();
		clearTimeout(cancelTimer);
		running?.controller.abort();
	};
}
