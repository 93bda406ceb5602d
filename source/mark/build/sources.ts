/** Lays out a student's C++ files, so that they compile here as they did on the student's own computer. */
import path from 'node:path';
import {decodeName, isHeaderFile, isSourceFile} from '../files.ts';
import type {SubmittedFile} from '../submission.ts';
import {blankComments} from './code.ts';
import {OWN} from './workspace.ts';

const INCLUDE = /(#[ \t]*include[ \t]*)["<]([^"<>\n]*)[">]/g;

/** In Big5, GBK or Shift-JIS, this backslash is half of a character. A compiler would join two lines at it. */
const HALF_CHARACTER = /(?<=[\x80-\xFF])\\(?=[ \t]*[\r\n])/g;

/** Letter case and folders make no difference to a name. */
export const toKey = (name: string): string => path.posix.basename(name).toLowerCase();

const readIncludedKey = (written: string) =>
	toKey(decodeName(Buffer.from(written.split(/[\\/]/).at(-1)!, 'latin1')));

/** A file keeps its folders only if another file has the same name. */
function nameFiles(files: readonly SubmittedFile[]): Map<string, SubmittedFile> {
	const named = new Map<string, SubmittedFile>();
	const taken = new Set<string>();
	for (const file of files) {
		const isAlone = files.every(other => other === file || toKey(other.name) !== toKey(file.name));
		let name = (isAlone ? path.posix.basename(file.name) : file.name).replace(/["\\\p{Cc}]/gu, '_');
		while (taken.has(name.toLowerCase()) || name.toLowerCase().startsWith(`${OWN}/`)) {
			name = `copy/${name}`;
		}
		taken.add(name.toLowerCase());
		named.set(name, {...file, text: file.text.replace(HALF_CHARACTER, '')});
	}
	return named;
}

function countSharedStart(a: string, b: string): number {
	const [first, second] = [a.split('/').slice(0, -1), b.split('/')];
	const differs = first.findIndex((folder, at) => folder !== second[at]);
	return differs < 0 ? first.length : differs;
}

/** Each text has one character for each byte. Each name is that of the file in the scratch folder. */
export class SourceFiles {
	readonly #files: Map<string, SubmittedFile>;
	readonly #includedKeys = new Map<string, string[]>();
	readonly #redirects = new Map<string, string>();

	constructor(files: readonly SubmittedFile[]) {
		this.#files = nameFiles(files);
		for (const [name, {text}] of this.#files) {
			const includes = [...blankComments(text).matchAll(INCLUDE)];
			this.#includedKeys.set(name, [...new Set(includes.map(found => readIncludedKey(found[2]!)))]);
		}
	}

	get names(): string[] {
		return [...this.#files.keys()];
	}

	get sources(): string[] {
		return this.#dropCopies(this.names.filter(isSourceFile));
	}

	get headers(): string[] {
		return this.#dropCopies(this.names.filter(isHeaderFile));
	}

	/** A file is a copy of an earlier one if the two, and all that they include, are the same. */
	#dropCopies(names: readonly string[]): string[] {
		const texts = names.map(name => this.withIncluded([name]).map(each => this.readText(each)));
		const isSame = (a: string[], b: string[]) =>
			a.length === b.length && a.every((text, at) => text === b[at]);
		return names.filter((_, at) => texts.findIndex(other => isSame(other, texts[at]!)) === at);
	}

	readText(name: string): string {
		return this.#files.get(name)?.text ?? '';
	}

	/** From now on, an `#include` of a file with this name includes `target`. */
	redirect(name: string, target: string): void {
		this.#redirects.set(toKey(name), target);
	}

	/** Of the files with this name, the one nearest to the file that includes it. */
	#resolve(key: string, from: string): string | undefined {
		const nearness = (name: string) =>
			countSharedStart(this.#files.get(name)!.name, this.#files.get(from)!.name);
		const nearestFirst = this.names
			.filter(name => toKey(name) === key)
			.sort((a, b) => nearness(b) - nearness(a));
		return this.#redirects.get(key) ?? nearestFirst[0];
	}

	/** Whether a file has an `#include` of this name, whether or not there is such a file. */
	mentions(name: string, included: string): boolean {
		return this.#includedKeys.get(name)?.includes(toKey(included)) ?? false;
	}

	/** These files, and then all that they include, at any depth. */
	withIncluded(names: readonly string[]): string[] {
		const all = new Set(names);
		for (const name of all) {
			for (const key of this.#includedKeys.get(name) ?? [])
				all.add(this.#resolve(key, name) ?? name);
		}
		return [...all];
	}

	includes(name: string, other: string): boolean {
		return name !== other && this.withIncluded([name]).includes(other);
	}

	/** The bytes to give the compiler for a file that has this text. Compile them with `-iquote .`. */
	toBytes(name: string, text = this.readText(name)): Buffer {
		const redirected = text.replace(INCLUDE, (whole, start: string, written: string) => {
			const target = this.#resolve(readIncludedKey(written), name);
			return target ? `${start}"${Buffer.from(target).toString('latin1')}"` : whole;
		});
		return Buffer.from(redirected, 'latin1');
	}
}
