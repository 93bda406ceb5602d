/** One of the processes that mark a class. Every task of a class has the same job. */
import {createMarker, type Job, type Work} from './mark.ts';
import type {MarkedProgram} from './results.ts';

let marker: ReturnType<typeof createMarker> | undefined;

// The main process has ended, so nobody is waiting for the results.
process.on('disconnect', () => process.exit());

export default function mark({job, work}: {job: Job; work: Work}): Promise<MarkedProgram> {
	marker ??= createMarker(job, {isOneOfMany: true});
	return marker(work);
}
