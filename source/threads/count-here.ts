/** Counts solutions on the calling thread. */
import kernelBase64 from '#kernel';
import {countPart} from '../engine/queens/count/count-part.ts';
import type {Kernel} from '../engine/queens/count/kernel.ts';
import {planCount, type CountPlan} from '../engine/queens/count/parts.ts';
import {assignPartsToTasks} from '../engine/queens/count/shards.ts';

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

/** Returns a function that counts the solutions of one task (see engine/queens/count/shards.ts). */
export function createTaskCounter(plan: CountPlan): (task: number) => number {
	const kernel = loadKernel();
	const partForTask = assignPartsToTasks(plan);
	return task => countPart(kernel, plan, partForTask(task));
}

/** The number of solutions of N queens. It blocks, so do not call it on the main thread. */
export function countOnThisThread(size: number): number {
	const plan = planCount(size);
	const countTask = createTaskCounter(plan);
	let solutions = 0;
	for (let task = 0; task < plan.partCount; task++) solutions += countTask(task);
	return solutions;
}
