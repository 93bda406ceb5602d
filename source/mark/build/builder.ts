/** Compiles and links one student's C++, and collects the remarks that come of it. */
import {existsSync} from 'node:fs';
import path from 'node:path';
import type {GameName} from '../../engine/games.ts';
import {accept, refuse, type Result} from '../../engine/result.ts';
import type {CaseFailure} from '../results.ts';
import {describeFailure, type RunOutcome, type RunProgram} from '../run/outcome.ts';
import {hasSucceeded} from '../run/runner.ts';
import {Trouble} from '../run/trouble.ts';
import CHANNEL_HEADER from './cpp/channel.h?raw';
import {findSanitizerRemark, listFirstErrors} from './messages.ts';
import {addMissingReturns, type WarnedBuild} from './missing-returns.ts';
import {addStandardHeaders, findRepair, type Repair} from './repairs.ts';
import {SourceFiles} from './sources.ts';
import {formatStubs, MEMBERS} from './stubs.ts';
import {parseSymbols, type Symbols} from './symbols.ts';
import {readWarnings} from './warnings.ts';
import {OWN, type Workspace} from './workspace.ts';

/** The name of an object file or a program in the scratch folder, or why there is none. */
export type Built = Result<string, CaseFailure>;

/** Waits for several builds. Gives all that they made, or the first failure. */
export async function awaitBuilds(
	builds: ReadonlyArray<Promise<Built>>,
): Promise<Result<string[], CaseFailure>> {
	const all = await Promise.all(builds);
	return (
		all.find(built => !built.ok) ?? accept(all.flatMap(built => (built.ok ? built.value : [])))
	);
}

/** Compile and link with these for `createSanitizedRun`. */
export const SANITIZE = ['-g1', '-fsanitize=address,undefined', '-fno-sanitize-recover=all'];

const MOST_WARNINGS_IN_A_FILE = 4;
const AS_IF_RETURNED = ' It was marked as if it then returned 0 or false.';

interface Attempt {
	readonly built: Built;
	/** The compiler's messages. */
	readonly errors: string;
}

export class Builder {
	readonly workspace: Workspace;
	readonly files: SourceFiles;
	/** These are by the name of the student's file. */
	readonly #remarks = new Map<string, Set<string>>();
	readonly #repairs = new Map<string, readonly Repair[]>();
	readonly #warned: WarnedBuild[] = [];
	/** Each run of the compiler, by its arguments, so that none is made twice. */
	readonly #attempts = new Map<string, Promise<Attempt>>();
	/** How often a student's file has been changed, which outdates those runs. */
	#edits = 0;
	#outputs = 0;

	constructor(workspace: Workspace, files = new SourceFiles([])) {
		this.workspace = workspace;
		this.files = files;
		workspace.write(`${OWN}/channel.h`, CHANNEL_HEADER);
		for (const name of files.names) workspace.write(name, files.toBytes(name));
	}

	/** The remarks on these files and on all that they include, in an order that is always the same. */
	listRemarks(names: readonly string[]): string[] {
		const all = this.files.withIncluded(names);
		return all.flatMap(name => [...(this.#remarks.get(name) ?? [])]).sort();
	}

	#addRemark(name: string, remark: string): void {
		this.#remarks.set(name, (this.#remarks.get(name) ?? new Set<string>()).add(remark));
	}

	/**
	 * The first build of a student's file, `label`. It finds the repairs that the file needs, and the
	 * compiler's warnings. `source` may be a file of ours, if the flags include the student's.
	 */
	async compileFirst(source: string, flags: readonly string[], label = source): Promise<Built> {
		const repairs: Repair[] = [];
		const attemptWith = (repair: Repair) => {
			this.workspace.write(repair.file, repair.text);
			repairs.push(repair);
			return this.#compile(source, flags, label, repairs);
		};
		let attempt = await this.#compile(source, flags, label, repairs);
		while (!attempt.built.ok) {
			const repair = findRepair(attempt.errors);
			if (!repair || repairs.some(({file}) => file === repair.file)) break;
			attempt = await attemptWith(repair);
		}
		if (!attempt.built.ok) {
			const error = attempt.built.reason.listing?.[0];
			const last = error === undefined ? undefined : await attemptWith(addStandardHeaders(error));
			if (!last?.built.ok) return attempt.built;
			attempt = last;
		}
		this.#repairs.set(label, repairs);
		for (const {describe} of repairs) this.#addRemark(label, describe(label));
		this.#warned.push({
			warnings: readWarnings(attempt.errors, this.files),
			findErrors: async () => {
				const {built, errors} = await this.#compile(source, flags, label, repairs);
				return built.ok ? undefined : errors || 'error';
			},
		});
		return attempt.built;
	}

	/** Acts on the warnings. Call it when all first builds are over, since they may share a header. */
	async heedWarnings(): Promise<void> {
		const builds = this.#warned.splice(0);
		const mended = await addMissingReturns(this.files, builds, this.#rewrite.bind(this));
		const warnings = builds.flatMap(({warnings}) => warnings).sort((a, b) => a.line - b.line);
		for (const name of this.files.names) {
			const remarks = warnings
				.filter(({file}) => file === name)
				.map(warning => warning.remark + (mended.includes(warning) ? AS_IF_RETURNED : ''));
			for (const remark of [...new Set(remarks)].slice(0, MOST_WARNINGS_IN_A_FILE)) {
				this.#addRemark(name, remark);
			}
		}
	}

	/** Writes one of the student's files again, with another text, or after its includes were redirected. */
	#rewrite(name: string, text?: string): void {
		this.#edits++;
		this.workspace.write(name, this.files.toBytes(name, text));
	}

	/** Tries a build in which one `#include` of a file leads to `target`. If it fails, that is undone. */
	async tryIncluding(name: string, included: string, target: string, build: () => Promise<Built>) {
		const redirect = (to: string | undefined) => {
			this.files.redirect(included, to, name);
			this.#rewrite(name);
		};
		redirect(target);
		const built = await build();
		if (!built.ok) redirect(undefined);
		return built;
	}

	/** Compiles a file with the repairs that `compileFirst` has found for `label`. */
	async compile(source: string, flags: readonly string[] = [], label = source): Promise<Built> {
		return (await this.#compile(source, flags, label, this.#repairs.get(label) ?? [])).built;
	}

	#compile(source: string, flags: readonly string[], label: string, repairs: readonly Repair[]) {
		const args = [...repairs.flatMap(({flags}) => flags), ...flags, '-iquote', '.'];
		args.push('-c', '-x', 'c++', `./${source}`);
		const key = JSON.stringify([args, this.#edits]);
		const attempt = this.#attempts.get(key) ?? this.#run(args, '.o', `${label} does not compile`);
		this.#attempts.set(key, attempt);
		return attempt;
	}

	/** The flags that put a file's `main` out of the way. Once renamed it needs a `return`, unlike a real one. */
	renameMain(name: string): string[] {
		return [`-Dmain=unused_main_${this.files.names.indexOf(name)}`, '-Wno-error=return-type'];
	}

	/** Waits for the compilers that were started early, and turned out not to be needed. */
	async finish(): Promise<void> {
		await Promise.allSettled(this.#attempts.values());
	}

	async listSymbols(object: string): Promise<Symbols> {
		const {nm} = this.workspace.toolchain.compiler;
		const outcome = await this.workspace.runTool([nm, '-C', object]);
		if (!hasSucceeded(outcome)) throw new Trouble(`${nm} ${describeFailure(outcome)}`);
		return parseSymbols(outcome.output);
	}

	/** Compiles C++ of ours that needs nothing of the student's. */
	async compileOwn(name: string, text: string, flags: readonly string[] = []): Promise<string> {
		this.workspace.write(`${OWN}/${name}.cpp`, text);
		const built = await this.compile(`${OWN}/${name}.cpp`, ['-w', ...flags]);
		if (built.ok) return built.value;
		const error = built.reason.listing?.[0] ?? built.reason.sentence;
		throw new Trouble(`the compiler cannot build the tests (${error}): check CXX and CXXFLAGS`);
	}

	/** Links object files. Ours are named as `mark/channel.o`. */
	async link(objects: readonly string[], label: string, flags: readonly string[] = []) {
		return (await this.#run([...flags, ...objects], '.exe', `${label} does not link`)).built;
	}

	/** Like `link`, with a stub for each member function of the game's class that is not defined. */
	async linkClass(
		game: GameName,
		objects: readonly string[],
		label: string,
		flags: readonly string[],
	) {
		const first = await this.link(objects, label, flags);
		if (first.ok) return first;
		const all = await Promise.all(objects.map(object => this.listSymbols(object)));
		const missing = MEMBERS[game].filter(
			({symbol}) => !all.some(({defines}) => defines.has(symbol)),
		);
		if (missing.length === 0) return first;
		const stubs = await this.compileOwn(`stubs-${this.#outputs++}`, formatStubs(game, missing));
		return this.link([...objects, stubs], label, flags);
	}

	/** Runs a program that was built with `SANITIZE`. Its first finding becomes a remark. */
	createSanitizedRun(program: string, args: readonly string[] = []): RunProgram {
		const run = this.workspace.createRun(program, args, true);
		let hasRemarked = false;
		return async (input, options) => {
			const outcome = await run(input, options);
			const found = hasRemarked ? undefined : findSanitizerRemark(outcome, this.files.names);
			if (found) this.#addRemark(found.file, found.remark);
			hasRemarked ||= found !== undefined;
			return outcome;
		};
	}

	async #run(args: readonly string[], extension: string, sentence: string): Promise<Attempt> {
		const {workspace} = this;
		// The length of a program's name moves its stack, so all names are equally long.
		const output = `${OWN}/${String(this.#outputs++).padStart(4, '0')}${extension}`;
		const {command} = workspace.toolchain.compiler;
		const outcome = await workspace.runTool([...command, ...args, '-o', output]);
		const isBuilt = hasSucceeded(outcome) && existsSync(path.join(workspace.folder, output));
		return {
			built: isBuilt ? accept(output) : refuse(this.#explain(outcome, extension, sentence)),
			errors: outcome.firstErrors,
		};
	}

	#explain(outcome: RunOutcome, extension: string, sentence: string): CaseFailure {
		const {kind} = outcome.ending;
		if (kind === 'hang') {
			return {kind, sentence: `${sentence}: the compiler ${describeFailure(outcome)}`};
		}
		if (/out of memory|memory exhausted/i.test(outcome.errors)) {
			return {sentence: `${sentence}: the compiler needed more than 1 GB of memory`};
		}
		return {
			sentence,
			listing: listFirstErrors(outcome, this.workspace.folder),
			advice:
				extension === '.o'
					? 'Mend the first error. Later errors often follow from it.'
					: 'Define each function once, exactly as it is declared.',
		};
	}
}
