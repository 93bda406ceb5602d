import type {Tinypool} from 'tinypool';
import type {CoachAnswer, CoachQuestion} from '../games/coach.ts';
import {startPool} from '../../threads/pool.ts';

let pool: Promise<Tinypool> | undefined;

/** Answers one question on a background thread. The thread starts when it is first needed. */
export async function answerInBackground(
	question: CoachQuestion,
	signal: AbortSignal,
): Promise<CoachAnswer> {
	const current = await (pool ??= startPool('coach.worker.js', 1));
	signal.throwIfAborted();
	// Cancelling destroys the whole pool. Tinypool's own `signal` ends only the thread. If that
	// thread has just answered, the pool thinks it is idle and gives it the next question, which is
	// lost.
	function cancel(): void {
		pool = undefined;
		void current.destroy();
	}
	signal.addEventListener('abort', cancel);
	try {
		return (await current.run(question)) as CoachAnswer;
	} finally {
		signal.removeEventListener('abort', cancel);
	}
}
