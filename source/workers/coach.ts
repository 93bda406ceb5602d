import type {Tinypool} from 'tinypool';
import type {Answer, Question} from '../puzzles/coach.ts';
import {builtFile} from './built-file.ts';

let pool: Promise<Tinypool> | undefined;

async function startPool(): Promise<Tinypool> {
	const {Tinypool} = await import('tinypool');
	return new Tinypool({filename: builtFile('coach.worker.js'), minThreads: 1, maxThreads: 1});
}

/** Works a question out off the main thread. The thread starts with the first question. */
export async function answerInBackground(question: Question, signal: AbortSignal): Promise<Answer> {
	pool ??= startPool();
	return (await pool).run(question, {signal}) as Promise<Answer>;
}
