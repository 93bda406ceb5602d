/**
 * The turns of one count, in memory that its threads share. Each thread takes the next turn when
 * it is free, so they all finish together, and no message is sent until they do.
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

/** Counts turns until none is left or the `deadline` has passed, and returns their solutions. */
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
