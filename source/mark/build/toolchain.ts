/** Finds the compiler, tests the sandbox, and builds our own C++. This is done once, however many submissions follow. */
import {chmodSync, copyFileSync, readFileSync, writeFileSync} from 'node:fs';
import {availableParallelism, tmpdir} from 'node:os';
import path from 'node:path';
import {quote} from '../../describe/words.ts';
import {makeScratchFolder, withScratchFolder} from '../run/cleanup.ts';
import {describeFailure} from '../run/outcome.ts';
import {Trouble} from '../run/trouble.ts';
import type {SystemUser} from '../run/user.ts';
import {Builder} from './builder.ts';
import {findCompiler} from './compiler.ts';
import CHANNEL from './cpp/channel.cpp?raw';
import LAUNCHER from './cpp/launcher.cpp?raw';
import SELF_TEST from './cpp/self-test.cpp?raw';
import {listSystemFolders, type Sandbox} from './sandbox.ts';
import {OWN, StartTrouble, Workspace, type Toolchain} from './workspace.ts';

/** C++ of ours that needs nothing of the student's. */
export interface OwnCode {
	/** Each is linked as `mark/NAME.o`. `mark/channel.o` is always there. */
	readonly sources: ReadonlyArray<{name: string; text: string; flags?: readonly string[]}>;
	/** The files that the sources include, by name. */
	readonly headers: Readonly<Record<string, string>>;
}

export interface ToolchainOptions {
	/** How long each run may take. */
	readonly seconds: number;
	readonly user?: SystemUser | undefined;
	/** Whether to do without the sandbox, even if it works. */
	readonly noSandbox?: boolean;
}

const withBuilder = <T>(toolchain: Toolchain, job: (builder: Builder) => Promise<T>) =>
	withScratchFolder(folder =>
		job(new Builder(new Workspace(folder, toolchain, availableParallelism()))),
	);

/** Compiles and links in one run of the compiler. */
async function buildOwnProgram(builder: Builder, text: string): Promise<string> {
	builder.workspace.write(`${OWN}/main.cpp`, text);
	const built = await builder.link([`${OWN}/main.cpp`], 'A small program', ['-w']);
	if (built.ok) return built.value;
	const error = built.reason.listing?.[0] ?? built.reason.sentence;
	throw new Trouble(`the compiler cannot build a program (${error}): check CXX and CXXFLAGS`);
}

/** The launcher lies in a folder of its own, where no student's code can change it. */
async function buildLauncher(toolchain: Toolchain, folder: string): Promise<Sandbox> {
	if (process.platform !== 'linux') return {};
	return withBuilder(toolchain, async builder => {
		const launcher = path.join(folder, 'launcher');
		const program = await buildOwnProgram(builder, LAUNCHER);
		copyFileSync(path.join(builder.workspace.folder, program), launcher);
		chmodSync(launcher, 0o755);
		return {launcher};
	});
}

/** Builds a program and runs it, as a student's would be. Says whether it can read the file. */
const canRead = (toolchain: Toolchain, file: string) =>
	withBuilder(toolchain, async builder => {
		const program = await buildOwnProgram(builder, SELF_TEST);
		const [outcome] = await Promise.all([
			builder.workspace.createRun(program, [file])('', {bytes: 100, mostSeconds: 30}),
			builder.listSymbols(program),
		]);
		const failure = describeFailure(outcome);
		if (failure) throw new Trouble(`a small program of ours ${failure}: check CXX and CXXFLAGS`);
		return outcome.output !== 'refused\n';
	});

/** The self-test. Gives a sandbox that confines if one works. It throws if no program can be built and run. */
async function chooseSandbox(plain: Toolchain, isWanted: boolean): Promise<Sandbox> {
	const folder = makeScratchFolder();
	const outside = path.join(folder, 'outside');
	writeFileSync(outside, '');
	chmodSync(outside, 0o644);
	chmodSync(folder, 0o755);
	const test = (sandbox: Sandbox) => canRead({...plain, sandbox, seconds: 30}, outside);

	// If the launcher does not build, the last test finds out whether anything does.
	const open = await buildLauncher(plain, folder).catch(() => ({}));
	const confined = {
		...open,
		readable: [...new Set([...listSystemFolders(), ...plain.compiler.paths])],
	};
	if (isWanted && !(await test(confined).catch(() => true))) return confined;
	await test(open).catch(error => {
		if (!(error instanceof StartTrouble && error.message.includes(path.resolve(tmpdir())))) {
			throw error;
		}
		throw new Trouble(
			`programs may not be run in the temporary folder ${quote(tmpdir(), 200)}: set TMPDIR to a folder that is not mounted with noexec`,
		);
	});
	return open;
}

/** It throws if nothing can be built or run. `sandbox.readable` says whether students' code will be confined. */
export async function prepareToolchain(
	{seconds, user, noSandbox}: ToolchainOptions,
	{sources, headers}: OwnCode,
): Promise<Toolchain> {
	const compileSeconds = Math.max(30, 6 * seconds);
	const compiler = await findCompiler(compileSeconds);
	const plain: Toolchain = {compiler, sandbox: {}, compileSeconds, seconds, user, objects: {}};
	const [sandbox, objects] = await Promise.all([
		chooseSandbox(plain, !noSandbox),
		withBuilder(plain, builder => {
			const {workspace} = builder;
			for (const [name, text] of Object.entries(headers)) workspace.write(name, text);
			const all: OwnCode['sources'] = [{name: 'channel', text: CHANNEL}, ...sources];
			return Promise.all(
				all.map(async ({name, text, flags}) => {
					const object = await builder.compileOwn(name, text, flags);
					return [
						`${name}.o`,
						readFileSync(path.join(workspace.folder, object), 'base64'),
					] as const;
				}),
			);
		}),
	]);
	return {...plain, sandbox, objects: Object.fromEntries(objects)};
}
