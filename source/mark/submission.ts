/** Reads what one student handed in, from folders and zips. */
import {accessSync, constants, existsSync, mkdtempSync, readFileSync, statSync} from 'node:fs';
import path from 'node:path';
import {decodeBuffer} from 'encoding-sniffer';
import {
	ARCHIVE,
	describeReadError,
	isCodeFile,
	isIgnored,
	isInside,
	isLink,
	isSourceFile,
	isZipFile,
	listFolder,
	type Upload,
} from './files.ts';
import type {CaseFailure} from './results.ts';
import {withScratchFolder} from './run/cleanup.ts';
import {Trouble} from './run/trouble.ts';
import {SUBMISSION_LIMITS, Unzipper} from './zip.ts';

export interface SubmittedFile {
	/** Its path in the submission, with `/` between folders. */
	readonly name: string;
	/** One character for each byte, since a compiler needs no more. */
	readonly text: string;
}

export interface Submission {
	/** The C++ files, the least deep first. */
	readonly files: readonly SubmittedFile[];
	/** The names of all files. */
	readonly names: readonly string[];
	/** What could not be used. `why` is words that follow the name. */
	readonly skipped: ReadonlyArray<{readonly name: string; readonly why: string}>;
}

const MOST_BYTES = 2 ** 20;
const MOST_FILES = 200;
/** A student's zip, and a zip inside that. */
const DEEPEST_ZIP = 2;

/** The bytes stay as they are, unless a byte-order mark shows that they are not one for each character. */
function decodeSource(bytes: Buffer): string {
	const text = decodeBuffer(bytes, {defaultEncoding: 'windows-1252', maxBytes: 3});
	return (text.length === bytes.length ? bytes : Buffer.from(text)).toString('latin1');
}

interface Place extends Upload {
	/** The folder that a link may not leave. A file that was handed in alone has none. */
	readonly root: Buffer | undefined;
	/** How many zips it lies in. */
	readonly depth: number;
}

function read<T>(name: string, action: () => T): T {
	try {
		return action();
	} catch (error) {
		throw new Trouble(`${name} ${describeReadError(error)}`);
	}
}

async function readPlaces(uploads: readonly Upload[], scratch: string): Promise<Submission> {
	const files: SubmittedFile[] = [];
	const names: string[] = [];
	const skipped: Array<Submission['skipped'][number]> = [];
	const unzipper = new Unzipper(SUBMISSION_LIMITS);
	const places: Place[] = [];
	const enter = (prefix: string, folder: Buffer, root: Buffer, depth: number) => {
		for (const entry of read(prefix || 'the folder', () => listFolder(folder))) {
			if (!isIgnored(entry.name)) places.push({...entry, name: prefix + entry.name, root, depth});
		}
	};

	async function openZip({name, depth}: Place, file: Buffer): Promise<string | undefined> {
		if (!isZipFile(name)) return 'is not a zip, so it was not opened';
		if (depth === DEEPEST_ZIP) return `lies inside ${depth} other zips, so it was not opened`;
		const folder = mkdtempSync(path.join(scratch, 'zip-'));
		read(name, () => accessSync(file, constants.R_OK));
		const refusal = await unzipper.unzip(file, folder);
		if (refusal) return `${refusal}, so it was not opened`;
		enter(`${name}/`, Buffer.from(folder), Buffer.from(folder), depth + 1);
		return undefined;
	}

	/** Returns why the file cannot be used, if it cannot. */
	async function visit(place: Place): Promise<string | undefined> {
		const {name, root, depth} = place;
		const file = Buffer.from(place.path);
		const isWanted = place.isFolder || isCodeFile(name) || ARCHIVE.test(name);
		if (isLink(file)) {
			const staysInside = root && existsSync(file) && isInside(file, root);
			if (!staysInside && isWanted) {
				return 'is a link that leaves the submission, so it was not followed';
			}
			// What a link to a folder leads to is read in its own place.
			if (!staysInside || place.isFolder) return undefined;
		}
		if (place.isFolder) return void enter(`${name}/`, file, root ?? file, depth);
		names.push(name);
		if (!isWanted) return undefined;
		const stats = read(name, () => statSync(file));
		if (!stats.isFile()) return 'is not an ordinary file, so it was not used';
		if (!isCodeFile(name)) return openZip(place, file);
		if (stats.size > MOST_BYTES) return 'is larger than 1 MB, so it was not used';
		if (files.length === MOST_FILES) {
			return `comes after ${MOST_FILES} other files, so it was not used`;
		}
		files.push({name, text: decodeSource(read(name, () => readFileSync(file)))});
		return undefined;
	}

	for (const upload of uploads) {
		const file = Buffer.from(upload.path);
		if (upload.isFolder && isLink(file)) {
			throw new Trouble('the folder is a link, which is not followed: put a copy in its place');
		}
		if (upload.isFolder) enter('', file, file, 0);
		else if (!isIgnored(upload.name)) places.push({...upload, root: undefined, depth: 0});
	}
	for (const place of places) {
		const why = await visit(place);
		if (why) skipped.push({name: place.name, why});
	}
	return {files, names, skipped};
}

/** It throws `Trouble` if some of the work may not be read. */
export const readSubmission = (uploads: readonly Upload[]): Promise<Submission> =>
	withScratchFolder(scratch => readPlaces(uploads, scratch));

/** Call this if nothing could be built. The work may be in an archive that was not opened, so that is no zero. */
export function blameUnopenedArchive({names, skipped}: Submission): void {
	const archive = skipped.find(({name}) => ARCHIVE.test(name) && names.includes(name));
	if (!archive) return;
	throw new Trouble(`${archive.name} ${archive.why}: unpack it beside itself, and mark again`);
}

const MOST_NAMES_SHOWN = 6;

export const describeSkipped = ({skipped}: Submission): string[] =>
	skipped.slice(0, MOST_NAMES_SHOWN).map(({name, why}) => `${name} ${why}.`);

/** The failure of a file that is missing. It says what was there in its place. */
export function describeMissingFile(
	{names, skipped}: Submission,
	sentence: string,
	isWanted: (name: string) => boolean,
): CaseFailure {
	const unused = skipped.find(({name}) => isWanted(name));
	if (unused) {
		return {sentence: `${unused.name} ${unused.why}`, advice: 'Hand in your source file itself.'};
	}
	const shown =
		names.length > MOST_NAMES_SHOWN ? [...names.slice(0, MOST_NAMES_SHOWN), '…'] : names;
	return {
		sentence,
		notes: [names.length > 0 ? `the files are: ${shown.join(', ')}` : 'there are no files'],
		advice:
			names.length > 0 && !names.some(isSourceFile)
				? 'A folder is marked from its C++ source. To mark a built program, give its own path in place of the folder.'
				: 'Add that file.',
	};
}
