/** Makes sure that a student's program leaves no process and no scratch folder behind. */
import {mkdtempSync, rmSync} from 'node:fs';
import {tmpdir} from 'node:os';
import path from 'node:path';

export const HAS_GROUPS = process.platform !== 'win32';

/** The process ids of the running programs. Each one's group holds every process that it starts. */
export const runningIds = new Set<number>();

/** Sends a signal to a program and its children. Returns whether any of them exists. */
export function signalGroup(id: number, signal: NodeJS.Signals | 0): boolean {
	try {
		return process.kill(HAS_GROUPS ? -id : id, signal);
	} catch {
		return false;
	}
}

const scratchFolders = new Set<string>();

function removeScratchFolder(folder: string): void {
	scratchFolders.delete(folder);
	try {
		rmSync(folder, {recursive: true, force: true, maxRetries: 2});
	} catch {
		// A program can make a file that cannot be removed. That must not stop the marking.
	}
}

/** A new, empty folder, which is removed when this process ends. */
export function makeScratchFolder(): string {
	cleanUpOnExit();
	const folder = mkdtempSync(path.resolve(tmpdir(), 'queens-knight-'));
	scratchFolders.add(folder);
	return folder;
}

/** Runs a job with a new, empty folder, and removes the folder afterwards. */
export async function withScratchFolder<T>(job: (folder: string) => Promise<T>): Promise<T> {
	const folder = makeScratchFolder();
	return job(folder).finally(() => removeScratchFolder(folder));
}

function cleanUp(): void {
	for (const id of runningIds) signalGroup(id, 'SIGKILL');
	scratchFolders.forEach(removeScratchFolder);
}

/** Ctrl+C does not reach the program's process group, so this process stops it before it ends. */
export function cleanUpOnExit(): void {
	if (process.listeners('exit').includes(cleanUp)) return;
	process.on('exit', cleanUp);
	for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGQUIT'] as const) {
		process.once(signal, () => {
			cleanUp();
			process.kill(process.pid, signal);
		});
	}
}
