import type {Tinypool} from 'tinypool';
import type {Answer, Question} from '../puzzles/coach.ts';
import {startPool} from '../../threads/pool.ts';

let pool: Promise<Tinypool> | undefined;

/** Works a question out off the main thread, one at a time. The thread starts when it is needed. */
export async function answerInBackground(question: Question, signal: AbortSignal): Promise<Answer> {
	const current = await (pool ??= startPool('coach.worker.js', 1));
	signal.throwIfAborted();
	// Cancelling ends the whole pool. Tinypool's own `signal` ends only the thread, and if that has
	// just answered, the pool takes it for idle and gives it the next question to die with.
	function cancel(): void {
		pool = undefined;
		void current.destroy();
	}
	signal.addEventListener('abort', cancel);
	try {
		return (await current.run(question)) as Answer;
	} finally {
		signal.removeEventListener('abort', cancel);
	}
}
