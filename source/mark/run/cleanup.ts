/** Makes sure that a student's program leaves no process and no scratch folder behind. */
import {mkdtempSync, rmSync} from 'node:fs';
import {tmpdir} from 'node:os';
import path from 'node:path';

export const HAS_GROUPS = process.platform !== 'win32';

/** The process id of the running program. Its process group holds every process that it starts. */
let runningId: number | undefined;

export function setRunningProgram(id: number | undefined): void {
	runningId = id;
}

/** Sends a signal to the running program and its children. Returns whether any of them exists. */
export function signalGroup(signal: NodeJS.Signals | 0): boolean {
	try {
		return runningId !== undefined && process.kill(HAS_GROUPS ? -runningId : runningId, signal);
	} catch {
		return false;
	}
}

const scratchFolders = new Set<string>();

function removeScratchFolder(folder: string): void {
	scratchFolders.delete(folder);
	try {
		rmSync(folder, {recursive: true, force: true});
	} catch {
		// A program can make a file that cannot be removed. That must not stop the marking.
	}
}

/** Runs a job with a new, empty folder, and removes the folder afterwards. */
export async function withScratchFolder<T>(job: (folder: string) => Promise<T>): Promise<T> {
	const folder = mkdtempSync(path.resolve(tmpdir(), 'queens-knight-'));
	scratchFolders.add(folder);
	return job(folder).finally(() => removeScratchFolder(folder));
}

function cleanUp(): void {
	signalGroup('SIGKILL');
	scratchFolders.forEach(removeScratchFolder);
}

/** Ctrl+C does not reach the program's process group, so this process stops it before it ends. */
export function cleanUpOnExit(): void {
	process.on('exit', cleanUp);
	for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGQUIT'] as const) {
		process.once(signal, () => {
			cleanUp();
			process.kill(process.pid, signal);
		});
	}
}
