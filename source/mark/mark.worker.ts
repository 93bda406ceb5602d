/** One of the processes that mark a class. Every task of a class has the same options. */
import type {MarkedProgram, MarkedStudent} from './results.ts';
import {markStudent} from './class/mark-student.ts';
import type {Student} from './class/students.ts';
import {createMarker, type MarkOptions} from './mark.ts';
import {createSourceMarker, type SourceSetup} from './source.ts';

let markProgram: ReturnType<typeof createMarker> | undefined;
let markSource: ReturnType<typeof createSourceMarker> | undefined;

// The main process has ended, so nobody is waiting for the results.
process.on('disconnect', () => process.exit());

export function program(task: MarkOptions & {command: string[]}): Promise<MarkedProgram> {
	markProgram ??= createMarker(task);
	return markProgram(task.command, {inScratchFolder: true});
}

export function student(task: {setup: SourceSetup; student: Student}): Promise<MarkedStudent> {
	// Every core already has a student, so each gets one compiler at a time.
	markSource ??= createSourceMarker(task.setup, 1);
	return markStudent(task.student, markSource);
}
