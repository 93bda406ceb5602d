/** Reads a file or standard input as lines of text, as they arrive. */
import {createReadStream, fstatSync} from 'node:fs';
import {LineSplitter, type Line} from '../text/lines.ts';
import {quote} from '../text/words.ts';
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

async function* readBytes(file?: string): AsyncGenerator<Buffer, void> {
	const unreadable = (code = 'unknown error') =>
		new UsageError(
			`${nameOfInput(file)} ${CAUSES[code] ?? `could not be read (${code}): give a file of text`}.`,
		);
	// Node shows a folder on standard input as if it were empty.
	if (file === undefined && fstatSync(0).isDirectory()) throw unreadable('EISDIR');
	try {
		yield* file === undefined ? process.stdin : createReadStream(file);
	} catch (error) {
		throw unreadable((error as NodeJS.ErrnoException).code);
	}
}

/** UTF-16 shows in its byte-order mark, or else in the zero half of its first character. */
function encodingOf([first, second]: Buffer): string {
	if ((first === 0xff && second === 0xfe) || (first !== 0 && second === 0)) return 'utf-16le';
	if ((first === 0xfe && second === 0xff) || (first === 0 && second !== 0)) return 'utf-16be';
	return 'utf-8';
}

/** Gives a function that decodes the input piece by piece, and ends it when called with none. */
function decoderFor(head: Buffer): (bytes?: Buffer) => string {
	const encoding = encodingOf(head);
	let decoder = new TextDecoder(encoding, {fatal: encoding === 'utf-8'});
	return bytes => {
		try {
			return decoder.decode(bytes, {stream: bytes !== undefined});
		} catch {
			// Text that is not UTF-8 was most likely saved by Windows, in its western code page.
			decoder = new TextDecoder('windows-1252');
			return bytes ? decoder.decode(bytes) : '\uFFFD';
		}
	};
}

async function* readText(file?: string): AsyncGenerator<string, void> {
	let head = Buffer.alloc(0);
	let decode;
	for await (const bytes of readBytes(file)) {
		if (decode) {
			yield decode(bytes);
			continue;
		}
		head = Buffer.concat([head, bytes]);
		if (head.length < 2) continue;
		decode = decoderFor(head);
		yield decode(head);
	}
	yield decode ? decode() : head.toString();
}

/** The lines of `file`, or of standard input, in the batches that they arrive in. */
export async function* readLines(file?: string): AsyncGenerator<Line[], void> {
	const splitter = new LineSplitter();
	for await (const piece of readText(file)) yield splitter.push(piece);
	yield splitter.end();
}
