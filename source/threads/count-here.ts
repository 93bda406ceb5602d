/** Counting on the thread that asks for it. */
import kernelBase64 from '#kernel';
import {countPart} from '../engine/queens/count/count-part.ts';
import type {Kernel} from '../engine/queens/count/kernel.ts';
import {planCount, type Plan} from '../engine/queens/count/parts.ts';
import {dealParts} from '../engine/queens/count/shards.ts';

/** The little of WebAssembly that is used here. Its full types come only with those of the DOM. */
declare const WebAssembly: {
	Module: new (bytes: Uint8Array) => object;
	Instance: new (module: object) => {exports: Kernel};
};

let compiled: object | undefined;

/** A kernel with memory of its own, which is freed along with it. */
export function loadKernel(): Kernel {
	compiled ??= new WebAssembly.Module(Buffer.from(kernelBase64, 'base64'));
	return new WebAssembly.Instance(compiled).exports;
}

/** Gives a function that counts the solutions of one of the plan's turns. */
export function turnCounter(plan: Plan): (turn: number) => number {
	const kernel = loadKernel();
	const partOf = dealParts(plan);
	return turn => countPart(kernel, plan, partOf(turn));
}

/** The number of solutions of N queens. It blocks until it knows, so keep it off the main thread. */
export function countOnThisThread(size: number): number {
	const plan = planCount(size);
	const countTurn = turnCounter(plan);
	let solutions = 0;
	for (let turn = 0; turn < plan.partCount; turn++) solutions += countTurn(turn);
	return solutions;
}
