/** One of the processes that mark a class. */
import type {MarkedProgram} from './cases.ts';
import {createMarker, type MarkOptions} from './mark.ts';

let mark: ReturnType<typeof createMarker> | undefined;

// The main process has ended, so nobody is waiting for the results.
process.on('disconnect', () => process.exit());

export default function markOne(task: MarkOptions & {command: string[]}): Promise<MarkedProgram> {
	mark ??= createMarker(task);
	return mark(task.command, {inScratchFolder: true});
}
