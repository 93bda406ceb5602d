/** Reads a student's C++ so that it compiles here as it did on the student's own computer. */
import {isUtf8} from 'node:buffer';
import {readFileSync, statSync} from 'node:fs';
import {accept, refuse, type Result} from '../../engine/result.ts';
import type {SubmittedFile} from '../submission.ts';

const MOST_BYTES = 2 ** 20;

/** A refusal is a sentence. GBK is decoded since its characters can end in the byte of a backslash. */
export function readSource({name, path}: SubmittedFile): Result<string, string> {
	try {
		if (statSync(path).size > MOST_BYTES) return refuse(`${name} is larger than 1 MB`);
		const bytes = readFileSync(path);
		const encoding = isUtf8(bytes) ? 'utf-8' : bytes[0] === 0xff ? 'utf-16le' : 'gbk';
		return accept(new TextDecoder(encoding).decode(bytes));
	} catch (error) {
		return refuse(`${name} could not be read (${(error as NodeJS.ErrnoException).code})`);
	}
}

/** All files are built in one folder. `names` gives the file to include for each name in lowercase. */
export const redirectIncludes = (text: string, names: ReadonlyMap<string, string>): string =>
	text.replace(
		/(#[ \t]*include[ \t]*)["<]([^"<>\n]*)[">]/g,
		(whole, start: string, file: string) => {
			const wanted = file.split(/[\\/]/).at(-1)!.toLowerCase();
			const name = names.get(wanted);
			return name ? `${start}"${name}"` : whole;
		},
	);
