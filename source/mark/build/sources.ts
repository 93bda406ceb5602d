/** Lays out a student's C++ files, so that they compile here as they did on the student's own computer. */
import path from 'node:path';
import {decodeName, isHeaderFile, isSourceFile} from '../files.ts';
import type {SubmittedFile} from '../submission.ts';
import {addTypeToMain, blankComments} from './code.ts';
import {OWN} from './workspace.ts';

const INCLUDE = /(#[ \t]*include[ \t]*)(["<][^"<>\n]*)[">]/g;
/** In angle brackets, these mean the system's headers, even if the student has a `Math.h`. */
const SYSTEM_HEADER = /^<(assert|ctype|float|limits|math|memory|stdio|stdlib|string|time)\.h$/;

/** In Big5, GBK or Shift-JIS, this backslash is half of a character. A compiler would join two lines at it. */
const HALF_CHARACTER = /(?<=[\x80-\xFF])\\(?=[ \t]*[\r\n])/g;

/** Letter case and folders make no difference to a name. */
export const toKey = (name: string): string => path.posix.basename(name).toLowerCase();

/** The path in an `#include`, from what was written after that word. */
const readIncludedPath = (written: string): string | undefined =>
	SYSTEM_HEADER.test(written)
		? undefined
		: decodeName(Buffer.from(written.slice(1).replaceAll('\\', '/'), 'latin1'));

/** A file keeps its folders only if another file or a folder has the same name. */
function nameFiles(files: readonly SubmittedFile[]): Map<string, SubmittedFile> {
	const named = new Map<string, SubmittedFile>();
	const taken = new Set<string>();
	const steps = files.flatMap(({name}) => name.toLowerCase().split('/'));
	for (const file of files) {
		const isAlone = steps.filter(step => step === toKey(file.name)).length === 1;
		let name = (isAlone ? path.posix.basename(file.name) : file.name).replace(/["\\\p{Cc}]/gu, '_');
		while (taken.has(name.toLowerCase()) || name.toLowerCase().startsWith(`${OWN}/`)) {
			name = `copy/${name}`;
		}
		taken.add(name.toLowerCase());
		named.set(name, {...file, text: addTypeToMain(file.text.replace(HALF_CHARACTER, ''))});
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
	readonly #includes = new Map<string, string[]>();
	readonly #redirects = new Map<string, string | undefined>();

	constructor(files: readonly SubmittedFile[]) {
		this.#files = nameFiles(files);
		for (const [name, {text}] of this.#files) {
			const found = [...blankComments(text).matchAll(INCLUDE)];
			this.#includes.set(name, [
				...new Set(found.flatMap(each => readIncludedPath(each[2]!) ?? [])),
			]);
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

	/** From now on, an `#include` of this name includes `target`: in the file `from`, or else in every file. */
	redirect(included: string, target: string | undefined, from = ''): void {
		this.#redirects.set(`${from}/${toKey(included)}`, target);
	}

	/** The file at this path, or else the nearest file of this name. */
	resolve(included: string, from: string): string | undefined {
		const key = toKey(included);
		const findPath = (name: string) => this.#files.get(name)!.name.toLowerCase();
		const exact = path.posix.join(findPath(from), '..', included.toLowerCase());
		const nearness = (name: string) =>
			findPath(name) === exact ? Infinity : countSharedStart(findPath(name), exact);
		const nearestFirst = this.names
			.filter(name => toKey(name) === key)
			.sort((a, b) => nearness(b) - nearness(a));
		return (
			this.#redirects.get(`${from}/${key}`) ?? this.#redirects.get(`/${key}`) ?? nearestFirst[0]
		);
	}

	/** The paths in a file's `#include` lines, whether or not there are such files. */
	listIncludes(name: string): readonly string[] {
		return this.#includes.get(name) ?? [];
	}

	mentions(name: string, included: string): boolean {
		return this.listIncludes(name).some(each => toKey(each) === toKey(included));
	}

	/** These files, and then all that they include, at any depth. */
	withIncluded(names: readonly string[]): string[] {
		const all = new Set(names);
		for (const name of all) {
			for (const included of this.listIncludes(name)) all.add(this.resolve(included, name) ?? name);
		}
		return [...all];
	}

	includes(name: string, other: string): boolean {
		return name !== other && this.withIncluded([name]).includes(other);
	}

	/** The bytes to give the compiler for a file that has this text. Compile them with `-iquote .`. */
	toBytes(name: string, text = this.readText(name)): Buffer {
		const redirected = text.replace(INCLUDE, (whole, start: string, written: string) => {
			const included = readIncludedPath(written);
			const target = included && this.resolve(included, name);
			return target ? `${start}"${Buffer.from(target).toString('latin1')}"` : whole;
		});
		return Buffer.from(redirected, 'latin1');
	}
}
