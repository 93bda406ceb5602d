/** What one student handed in. */
import {readdirSync, statSync} from 'node:fs';
import path from 'node:path';
import type {CaseFailure} from './results.ts';

export interface SubmittedFile {
	/** The file's own name, with no folder, and without anything that a course site added. */
	readonly name: string;
	/** Where it lies. It is never written to. A name from a zip need not be valid UTF-8. */
	readonly path: string | Buffer;
}

/** If two files have the same name, the earlier one counts. */
export type Submission = readonly SubmittedFile[];

/** Hidden files, which include macOS's `._` files, and what macOS adds to a zip. */
export const isIgnored = (name: string): boolean => name.startsWith('.') || name === '__MACOSX';

export const isSourceFile = (name: string): boolean => /\.(cpp|cc|cxx|c\+\+)$/i.test(name);
export const isHeaderFile = (name: string): boolean => /\.(h|hpp|hh|hxx)$/i.test(name);

/** Follows links. One that is broken, or that loops, gives `undefined`. */
function readStats(file: string | Buffer) {
	try {
		return statSync(file);
	} catch {
		return undefined;
	}
}

export const isFile = (file: string | Buffer): boolean => readStats(file)?.isFile() ?? false;
export const isFolder = (file: string | Buffer): boolean => readStats(file)?.isDirectory() ?? false;

/** A folder's entries, in an order that is the same on every machine. */
export function listEntries(folder: Buffer) {
	try {
		return readdirSync(folder, {withFileTypes: true, encoding: 'buffer'})
			.sort((a, b) => a.name.compare(b.name))
			.map(entry => ({entry, file: Buffer.concat([folder, Buffer.from(path.sep), entry.name])}));
	} catch {
		// A folder that cannot be read is like an empty one: the report says which files are missing.
		return [];
	}
}

/** Lists the files at any depth, the least deep first. A link to a folder is not followed. */
export function readSubmission(folder: string | Buffer): Submission {
	const files: SubmittedFile[] = [];
	const folders = [Buffer.from(folder)];
	for (const parent of folders) {
		for (const {entry, file} of listEntries(parent)) {
			const name = entry.name.toString();
			if (isIgnored(name)) continue;
			if (entry.isDirectory()) folders.push(file);
			else if (isFile(file)) files.push({name, path: file});
		}
	}
	return files;
}

/** Finds a file by its name, in any letter case. */
export const findFile = (submission: Submission, name: string): SubmittedFile | undefined =>
	submission.find(file => file.name.toLowerCase() === name.toLowerCase());

/** A remark if two source files have one name, as when the folder of a whole class is given. */
export function describeRepeatedFile(submission: Submission): string[] {
	const firstPaths = new Map<string, string | Buffer>();
	for (const file of submission.filter(({name}) => isSourceFile(name))) {
		const first = firstPaths.get(file.name.toLowerCase());
		if (first) {
			return [
				`Several files are called ${file.name}, and only ${first.toString()} counts. If each folder is a student, use --class.`,
			];
		}
		firstPaths.set(file.name.toLowerCase(), file.path);
	}
	return [];
}

const MOST_NAMES_SHOWN = 6;

/** The failure of a file that is missing. It says what was there in its place. */
export function describeMissingFile(name: string, submission: Submission): CaseFailure {
	const names = submission.map(file => file.name);
	const shown =
		names.length > MOST_NAMES_SHOWN ? [...names.slice(0, MOST_NAMES_SHOWN), '…'] : names;
	const hasNoSource = names.length > 0 && !names.some(isSourceFile);
	return {
		sentence: `${name} was not handed in`,
		notes: [names.length > 0 ? `the files are: ${shown.join(', ')}` : 'there are no files'],
		advice: hasNoSource
			? 'A folder is marked from its C++ source, so unpack any zip. To mark a built program, give its own path in place of the folder.'
			: `Add ${name}.`,
	};
}
