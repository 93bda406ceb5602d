/** Reads a file or standard input as lines of text, as they arrive. */
import {createReadStream, fstatSync} from 'node:fs';
import {pipeline} from 'node:stream';
import {DecodeStream} from 'encoding-sniffer';
import {LineSplitter, type Line} from '../check/parse/line-splitter.ts';
import {quote} from '../describe/words.ts';
import {UsageError} from './command.ts';

const CAUSES: Record<string, string> = {
	ENOENT: 'does not exist: check its name',
	ENOTDIR: 'does not exist: check its name',
	EISDIR: 'is a folder: give a file of text',
	EACCES: 'may not be read: check its permissions',
	EPERM: 'may not be read: check its permissions',
};

/** What a sentence calls the input, as its first words. */
export const nameOfInput = (file?: string): string =>
	file === undefined ? 'The input' : quote(file, 200);

/** The lines of `file`, or of standard input, in the batches that they arrive in. */
export async function* readLines(file?: string): AsyncGenerator<Line[], void> {
	// Two bytes show UTF-16's byte-order mark. Waiting for more would hold back a typed line.
	const decoder = new DecodeStream({defaultEncoding: 'utf-8', maxBytes: 2});
	const unreadable = (code = 'unknown error') =>
		new UsageError(
			`${nameOfInput(file)} ${CAUSES[code] ?? `could not be read (${code}): give a file of text`}.`,
		);
	// Node shows a folder on standard input as if it were empty.
	if (file === undefined && fstatSync(0).isDirectory()) throw unreadable('EISDIR');
	const splitter = new LineSplitter();
	try {
		const bytes = file === undefined ? process.stdin : createReadStream(file);
		// The loop meets any error, so the callback has nothing to do.
		for await (const text of pipeline(bytes, decoder, () => {})) {
			yield splitter.push(text as string);
		}
	} catch (error) {
		throw unreadable((error as NodeJS.ErrnoException).code);
	}
	yield splitter.end();
}
