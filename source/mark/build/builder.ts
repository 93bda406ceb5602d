/** Compiles, links and runs C++ in one scratch folder, with limits on time, output and memory. */
import {
	chmodSync,
	chownSync,
	existsSync,
	mkdirSync,
	readFileSync,
	rmSync,
	writeFileSync,
} from 'node:fs';
import path from 'node:path';
import {accept, refuse, type Result} from '../../engine/result.ts';
import type {CaseFailure} from '../results.ts';
import {describeFailure, type RunProgram} from '../run/outcome.ts';
import {Runner} from '../run/runner.ts';
import type {SystemUser} from '../run/user.ts';
import {isHeaderFile, isSourceFile, type Submission} from '../submission.ts';
import CHANNEL_HEADER from './cpp/channel.h?raw';
import STANDARD_HEADERS from './cpp/standard-headers.h?raw';
import {addLimits, SANITIZER_ENV} from './limits.ts';
import {describeSanitizerFinding, listFirstErrors} from './messages.ts';
import {readSource, redirectIncludes} from './sources.ts';

/** Plain data, so that it can be sent to the processes that mark a class. */
export interface Toolchain {
	readonly compiler: readonly string[];
	/** How long a run of the compiler may take. */
	readonly compileSeconds: number;
	/** How long a run of a built program may take. */
	readonly seconds: number;
	/** Who runs the compiler and the built programs, if we do not. */
	readonly user?: SystemUser;
	/** Our own object files by name, in base 64. Each submission gets copies, so none can harm another. */
	readonly objects: Readonly<Record<string, string>>;
}

/** The name of an object file or a program in the scratch folder, or why there is none. */
export type Built = Result<string, CaseFailure>;

/** Compile and link with these for `createSanitizedRun`. */
export const SANITIZE = ['-g1', '-fsanitize=address,undefined', '-fno-sanitize-recover=all'];
/** A student may leave a `main` beside the class. Once renamed it needs a `return`, unlike a real one. */
export const RENAME_MAIN = ['-Dmain=unused_main', '-Wno-error=return-type'];
/** Our own files are in this folder, so no student's file can have the same name. Include `mark/channel.h`. */
export const OWN = 'mark';

const MOST_FILES = 200;

export class Builder {
	readonly #folder: string;
	readonly #toolchain: Toolchain;
	readonly #remarks = new Map<string, string>();
	/** The student's files that were copied, and why any others were not. */
	readonly #copied = new Set<string>();
	readonly #unreadable = new Map<string, string>();
	readonly #lacksHeaders = new Set<string>();
	readonly #waiting: Array<() => void> = [];
	#freeJobs: number;
	#outputs = 0;

	/** `jobs` is how many compilers may run at once. */
	constructor(folder: string, toolchain: Toolchain, jobs: number) {
		this.#folder = folder;
		this.#toolchain = toolchain;
		this.#freeJobs = jobs;
		mkdirSync(path.join(folder, OWN));
		// The sticky bit lets the other user add files, but not replace ours.
		for (const each of [folder, path.join(folder, OWN)]) this.#share(each, 0o1770);
		this.write(`${OWN}/channel.h`, CHANNEL_HEADER);
		this.write(`${OWN}/standard-headers.h`, STANDARD_HEADERS);
		for (const [name, bytes] of Object.entries(toolchain.objects)) {
			this.write(`${OWN}/${name}`, Buffer.from(bytes, 'base64'));
		}
	}

	/** In a fixed order, whichever job finished first. */
	get remarks(): string[] {
		return [...new Set(this.#remarks.values())].sort();
	}

	write(name: string, content: string | Buffer): void {
		const file = path.join(this.#folder, name);
		// A student's program may have left a link with this name, which must not be followed.
		rmSync(file, {force: true, recursive: true});
		writeFileSync(file, content, {flag: 'wx'});
		this.#share(file, 0o640);
	}

	#share(file: string, mode: number): void {
		const {user} = this.#toolchain;
		if (!user) return;
		chownSync(file, -1, user.gid);
		chmodSync(file, mode);
	}

	read(name: string): Buffer {
		return readFileSync(path.join(this.#folder, name));
	}

	/**
	 * Copies in the student's C++. A supplied file takes the place of one with its name. An
	 * `#include` of a key of `redirects` includes its value.
	 */
	addFiles(
		submission: Submission,
		supplied: Readonly<Record<string, string>> = {},
		redirects: Readonly<Record<string, string>> = {},
	): void {
		const names = new Map(Object.keys(supplied).map(name => [name.toLowerCase(), name]));
		const files = [];
		for (const file of submission) {
			const {name} = file;
			const isCode = (isSourceFile(name) || isHeaderFile(name)) && name === path.basename(name);
			if (!isCode || names.has(name.toLowerCase()) || files.length === MOST_FILES) continue;
			names.set(name.toLowerCase(), name);
			files.push(file);
		}
		for (const [from, to] of Object.entries(redirects)) names.set(from.toLowerCase(), to);
		for (const [name, text] of Object.entries(supplied)) this.write(name, text);
		for (const file of files) {
			const text = readSource(file);
			if (text.ok) {
				this.write(file.name, redirectIncludes(text.value, names));
				this.#copied.add(file.name);
			} else {
				this.#unreadable.set(file.name, text.reason);
			}
		}
	}

	/** Why one of the student's files could not be copied in, if it could not. */
	whyUnreadable(name: string): string | undefined {
		return this.#unreadable.get(name);
	}

	/** Whether one of the student's files has an `#include` of another. */
	includes(name: string, other: string): boolean {
		const text = this.#copied.has(name) ? this.read(name).toString() : '';
		return (text.match(/^\s*#\s*include.*/gm) ?? []).some(line => line.includes(`"${other}"`));
	}

	/** Compiles a file, and tries again with the standard headers if that fails. `label` names it in sentences. */
	async compile(source: string, flags: readonly string[] = [], label = source): Promise<Built> {
		const unreadable = this.whyUnreadable(source);
		if (unreadable) return refuse({sentence: unreadable});
		const attempt = (hasHeaders: boolean) => {
			const headers = hasHeaders ? ['-include', `${OWN}/standard-headers.h`] : [];
			const args = [...headers, ...flags, '-c', '-x', 'c++', `./${source}`];
			return this.#runCompiler(args, '.o', `${label} does not compile`);
		};
		if (this.#lacksHeaders.has(source)) return attempt(true);
		const first = await attempt(false);
		const error = first.ok ? undefined : first.reason.listing?.[0];
		const isSanitized = SANITIZE.every(flag => flags.includes(flag));
		if (!error || isSanitized) return first;
		const second = await attempt(true);
		if (!second.ok) return first;
		this.#lacksHeaders.add(source);
		const remark = `${label} lacks a standard #include, so it was marked with one added. Without it: ${error}`;
		this.#remarks.set(`include ${label}`, remark);
		return second;
	}

	/**
	 * Links object files. Ours are named as `mark/channel.o`. If that fails, it tries again with a stub
	 * for each member function, so that a missing one fails only the cases that call it.
	 */
	async link(
		objects: readonly string[],
		label: string,
		flags: readonly string[] = [],
	): Promise<Built> {
		const attempt = (...more: string[]) =>
			this.#runCompiler([...flags, ...objects, ...more], '.exe', `${label} does not link`);
		const first = await attempt();
		if (first.ok) return first;
		const second = await attempt(`${OWN}/stubs.o`);
		return second.ok ? second : first;
	}

	/** Gives the function that runs a linked program, with the channel open. */
	createRun(program: string, args: readonly string[] = [], isSanitized = false): RunProgram {
		const {compiler, seconds, user} = this.#toolchain;
		const capsItself = isSanitized || compiler.some(flag => flag.startsWith('-fsanitize='));
		const command = addLimits([path.join(this.#folder, program), ...args], capsItself);
		const env = {...SANITIZER_ENV, TMPDIR: this.#folder};
		return new Runner(command, seconds, {folder: this.#folder, env, user, hasChannel: true}).run;
	}

	/** Like `createRun`, for a program built with `SANITIZE`. Its first finding becomes a remark. */
	createSanitizedRun(program: string, args: readonly string[] = []): RunProgram {
		const run = this.createRun(program, args, true);
		return async (input, options) => {
			const outcome = await run(input, options);
			const finding = describeSanitizerFinding(outcome, this.#copied);
			if (finding && !this.#remarks.has(program)) this.#remarks.set(program, finding);
			return outcome;
		};
	}

	async #runCompiler(args: readonly string[], extension: string, sentence: string): Promise<Built> {
		const {compiler, compileSeconds, user} = this.#toolchain;
		const folder = this.#folder;
		const output = `${OWN}/${this.#outputs++}${extension}`;
		const command = addLimits([...compiler, ...args, '-o', output]);
		const runner = new Runner(command, compileSeconds, {
			folder,
			user,
			env: {LC_ALL: 'C', TMPDIR: folder},
		});

		if (this.#freeJobs-- <= 0) await new Promise<void>(resume => this.#waiting.push(resume));
		const outcome = await runner.run('', {bytes: 2 ** 20}).finally(() => {
			this.#freeJobs++;
			this.#waiting.shift()?.();
		});
		const {kind} = outcome.ending;
		// A compiler's cache may leave a server running.
		if (['exit', 'children'].includes(kind) && existsSync(path.join(folder, output))) {
			return accept(output);
		}
		if (kind === 'hang') {
			return refuse({kind, sentence: `${sentence}: the compiler ${describeFailure(outcome)}`});
		}
		if (/out of memory|memory exhausted/i.test(outcome.errors)) {
			return refuse({sentence: `${sentence}: the compiler needed more than 1 GB of memory`});
		}
		return refuse({
			sentence,
			listing: listFirstErrors(outcome, folder),
			advice:
				extension === '.o'
					? 'Mend the first error. Later errors often follow from it.'
					: 'Define each function once, exactly as it is declared.',
		});
	}
}
