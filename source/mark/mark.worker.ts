/** One of the processes that mark a class. */
import type {Marks} from './cases.ts';
import {markerFor, type Assignment} from './marker.ts';

let mark: ReturnType<typeof markerFor> | undefined;

// The command has gone, so nobody wants the marks.
process.on('disconnect', () => process.exit());

export default function markOne(task: Assignment & {command: string[]}): Promise<Marks> {
	mark ??= markerFor(task);
	return mark(task.command, true);
}
