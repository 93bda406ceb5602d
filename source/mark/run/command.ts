/** Finds the program that a command names, and says why it cannot be started. */
import {closeSync, existsSync, openSync, readSync, statSync} from 'node:fs';
import path from 'node:path';
import {isHeaderFile, isSourceFile} from '../files.ts';

/** Commands that run a program which is named after them. */
const INTERPRETER =
	/^((python|pypy|lua)[\d.]*|py|uv|node|npx|tsx|deno|bun|java|kotlin|dotnet|mono|ruby|perl|php|julia|Rscript|swift|go|cargo|sh|bash|pwsh|powershell)(\.exe)?$/i;

/** Whether a command is an interpreter alone, such as `python3`, with no program for it to run. */
export function isBareInterpreter([name = '', ...args]: readonly string[]): boolean {
	const isHere = path.dirname(name) === '.' && existsSync(name);
	return args.length === 0 && !isHere && INTERPRETER.test(path.basename(name));
}

const isPath = (name: string) => name !== path.basename(name);

/** A file in this folder comes before a command of the same name, so that `mark knight *` works. */
export function preferLocalFile([name = '', ...args]: readonly string[]): string[] {
	const isHere = args.length === 0 && !isPath(name) && existsSync(name);
	return [isHere ? `./${name}` : name, ...args];
}

/** Makes the program's path absolute, so that it can be started from another folder. */
export const resolveCommand = ([name = '', ...args]: readonly string[]): string[] => [
	isPath(name) ? path.resolve(name) : name,
	...args,
];

const NOT_FOUND = 'was not found: check its name, and any #! line';
const NO_PROGRAM = 'is not a program that can be run: compile it, or name its interpreter after --';
const CAUSES: Record<string, string> = {ENOENT: NOT_FOUND, ENOTDIR: NOT_FOUND, EACCES: NO_PROGRAM};

/** Says why a file of text cannot be run, in words that follow its name. */
export const describeTextFile = (name: string): string =>
	isSourceFile(name) || isHeaderFile(name)
		? 'is C++ source: give the folder that holds it (. is the current folder), or compile it'
		: NO_PROGRAM;

/** The system would hand a file of text with no `#!` line to a shell, even if it is C++. */
export function isPlainText(name: string): boolean {
	const start = Buffer.alloc(64);
	try {
		if (!isPath(name) || !statSync(name).isFile()) return false;
		const file = openSync(name, 'r');
		const head = start.subarray(0, readSync(file, start));
		closeSync(file);
		const isScript = process.platform !== 'win32' && head.toString().startsWith('#!');
		return !head.includes(0) && !isScript;
	} catch {
		return false;
	}
}

/** Says why a program could not be started, in words that follow its name. Throws if the program is not the cause. */
export function describeStartError(error: unknown): string {
	const {code = '', syscall = ''} = error as NodeJS.ErrnoException;
	if (!syscall.startsWith('spawn') || ['EAGAIN', 'EMFILE', 'ENOMEM'].includes(code)) throw error;
	return CAUSES[code] ?? `could not be started (${code})`;
}
