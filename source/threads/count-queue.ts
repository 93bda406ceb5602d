/**
 * The tasks of one count, in memory that its threads share. Each thread takes the next task when it
 * is free, so they all finish at about the same time, and need no messages until then.
 */
import type {Turns} from '../engine/queens/count/shards.ts';

export interface Queue extends Turns {
	readonly counters: Int32Array;
}

const TAKEN = 0;
const DONE = 1;

export const createQueue = (turns: Turns): Queue => ({
	...turns,
	counters: new Int32Array(new SharedArrayBuffer(2 * Int32Array.BYTES_PER_ELEMENT)),
});

export const hasTurns = ({first, end, counters}: Queue): boolean =>
	first + Atomics.load(counters, TAKEN) < end;

export const fractionDone = ({first, end, counters}: Queue): number =>
	first === end ? 1 : Atomics.load(counters, DONE) / (end - first);

/** Runs tasks until none is left or the `deadline` has passed. Returns the solutions counted. */
export function workOn(
	{first, end, counters}: Queue,
	countTurn: (turn: number) => number,
	deadline = Infinity,
): number {
	let solutions = 0;
	while (Date.now() < deadline) {
		const turn = first + Atomics.add(counters, TAKEN, 1);
		if (turn >= end) break;
		solutions += countTurn(turn);
		Atomics.add(counters, DONE, 1);
	}
	return solutions;
}
