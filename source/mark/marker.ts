/** Marks one program. A process does that for one program at a time. */
import {closeSync, openSync, readSync, statSync} from 'node:fs';
import path from 'node:path';
import type {Marks} from './cases.ts';
import {knightMarker} from './judge/knight.ts';
import {queensMarker} from './judge/queens.ts';
import {Program, stopProgramsOnExit, withScratchFolder} from './run/runner.ts';

export interface Assignment {
	/** The knight's board. The queens have none. */
	readonly size: number | undefined;
	readonly seconds: number;
}

const NOT_FOUND = 'was not found: check its name, and any #! line';
const NO_PROGRAM = 'is not a program that can be run: compile it, or name its interpreter after --';
const CAUSES: Record<string, string> = {ENOENT: NOT_FOUND, ENOTDIR: NOT_FOUND, EACCES: NO_PROGRAM};

/** The system would hand a file of text with no `#!` line to a shell, even if it is C++. */
function isPlainText(name: string): boolean {
	const start = Buffer.alloc(64);
	try {
		if (!statSync(name).isFile()) return false;
		const file = openSync(name, 'r');
		const head = start.subarray(0, readSync(file, start));
		closeSync(file);
		const isScript = process.platform !== 'win32' && head.toString().startsWith('#!');
		return !head.includes(0) && !isScript;
	} catch {
		return false;
	}
}

/** Works out the inputs, and gives a function that marks a command with them. */
export function markerFor({size, seconds}: Assignment) {
	stopProgramsOnExit();
	const mark = size === undefined ? queensMarker() : knightMarker(size);

	return async (command: readonly string[], isInClass = false): Promise<Marks> => {
		const [name = '', ...args] = command;
		const isPath = name !== path.basename(name);
		if (isPath && isPlainText(name)) {
			return {command, results: [], refusal: NO_PROGRAM};
		}
		try {
			const absolute = [isPath ? path.resolve(name) : name, ...args];
			const results = isInClass
				? await withScratchFolder(folder => mark(new Program(absolute, seconds, folder).run))
				: await mark(new Program(command, seconds).run);
			return {command, results};
		} catch (error) {
			const {code = '', syscall} = error as NodeJS.ErrnoException;
			if (!syscall) throw error;
			const refusal = syscall.startsWith('spawn')
				? (CAUSES[code] ?? `could not be started (${code})`)
				: `could not be given its input (${code}): set TMPDIR to a folder that can be written`;
			return {command, results: [], refusal};
		}
	};
}
