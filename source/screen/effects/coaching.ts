/** Runs the coach's searches, one at a time, for whatever the screen is waiting to show. */
import type {Answer, Question} from '../puzzles/coach.ts';
import {coachFrom, keyOf} from '../state/answers.ts';
import {runPending} from '../state/pending.ts';
import {tabOf, type State} from '../state/state.ts';
import {searchOnShow} from '../state/watching.ts';
import type {Store} from '../store.ts';
import {comparisonOf} from '../layout/comparison.ts';
import {adviceOf} from '../layout/current.ts';
import {recordsTables} from '../layout/records.ts';

export type Answerer = (question: Question, signal: AbortSignal) => Promise<Answer>;

/** Cancelling means starting a new thread, so an unwanted search first gets this long to finish. */
const GRACE_MS = 60;

/**
 * Runs the code that uses the coach, collects the unanswered questions, and returns the most
 * urgent.
 */
export function nextQuestion(state: State): Question | undefined {
	const quick: Question[] = [];
	const slow: Question[] = [];
	const coach = coachFrom(state.answers, (question, isSlow) =>
		(isSlow ? slow : quick).push(question),
	);
	runPending(state, coach);
	if (state.overlay?.kind === 'records') recordsTables(state, coach);
	const search = searchOnShow(state);
	if (!tabOf(state).watch) adviceOf(state, coach);
	else if (search && state.view === 'Compare') comparisonOf(state, search, coach);
	return quick[0] ?? slow[0];
}

/** Starts answering the store's questions. Returns a function that stops it. */
export function startCoaching(store: Store, answer: Answerer): () => void {
	let wanted: Question | undefined;
	let running: {key: string; controller: AbortController} | undefined;
	let cancelTimer: ReturnType<typeof setTimeout> | undefined;
	let isOn = true;

	async function work(question: Question): Promise<void> {
		const controller = new AbortController();
		running = {key: keyOf(question), controller};
		try {
			const result = await answer(question, controller.signal);
			if (isOn) store.dispatch({type: 'answered', question, answer: result});
		} catch (error) {
			if (!controller.signal.aborted) throw error;
		}
		running = undefined;
		steer();
	}

	function steer(): void {
		clearTimeout(cancelTimer);
		if (!isOn) return;
		if (!running) {
			if (wanted) void work(wanted);
		} else if (!wanted || keyOf(wanted) !== running.key) {
			const {controller} = running;
			cancelTimer = setTimeout(() => controller.abort(), GRACE_MS);
		}
	}

	const unsubscribe = store.observe(() => {
		const next = nextQuestion(store.state);
		if ((next && keyOf(next)) === (wanted && keyOf(wanted))) return;
		wanted = next;
		steer();
	});
	return () => {
		isOn = false;
		unsubscribe();
		clearTimeout(cancelTimer);
		running?.controller.abort();
	};
}
