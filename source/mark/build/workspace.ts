/** One scratch folder, in which the compiler and the built programs run, confined and with limits. */
import {randomUUID} from 'node:crypto';
import {chmodSync, chownSync, existsSync, mkdirSync, renameSync, writeFileSync} from 'node:fs';
import path from 'node:path';
import type {RunOutcome, RunProgram} from '../run/outcome.ts';
import {Runner} from '../run/runner.ts';
import {describeFullFolder, Trouble} from '../run/trouble.ts';
import type {SystemUser} from '../run/user.ts';
import type {Compiler} from './compiler.ts';
import {addLimits, makeProgramEnv} from './limits.ts';
import {confine, type Sandbox} from './sandbox.ts';

/** Plain data, so that it can be sent to the processes that mark a class. */
export interface Toolchain {
	readonly compiler: Compiler;
	readonly sandbox: Sandbox;
	/** How long a run of the compiler may take. */
	readonly compileSeconds: number;
	/** How long a run of a built program may take. */
	readonly seconds: number;
	/** Who runs the compiler and the built programs, if we do not. */
	readonly user?: SystemUser | undefined;
	/** Our own object files by name, in base 64. Each submission gets copies, so none can harm another. */
	readonly objects: Readonly<Record<string, string>>;
}

/** Our own files are in this folder, so no student's file can have the same name. Include `mark/channel.h`. */
export const OWN = 'mark';

/** The shell or the launcher could not start the command. */
export class StartTrouble extends Trouble {}

const MOST_TOOL_BYTES = 2 ** 23;
const DISK_FULL = /: '?(No space left on device|Disk quota exceeded)'?$/m;
const MACHINE_BUSY =
	/^\S+: .*(Killed signal terminated program.*|Resource temporarily unavailable)$/m;

function checkStart(outcome: RunOutcome): RunOutcome {
	const {ending, firstErrors} = outcome;
	const cause = /^(?:queens-knight|sandbox-exec): (.*)/.exec(firstErrors)?.[1];
	if (cause && ending.kind === 'crash') {
		throw new StartTrouble(`a program could not be started (${cause})`);
	}
	return outcome;
}

export class Workspace {
	readonly folder: string;
	readonly toolchain: Toolchain;
	readonly #waiting: Array<() => void> = [];
	#freeJobs: number;

	/** `jobs` is how many compilers may run at once. */
	constructor(folder: string, toolchain: Toolchain, jobs: number) {
		this.folder = folder;
		this.toolchain = toolchain;
		this.#freeJobs = jobs;
		this.#share(folder, 0o1770);
		this.#makeFolder(path.join(folder, OWN));
		for (const [name, bytes] of Object.entries(toolchain.objects)) {
			this.write(`${OWN}/${name}`, Buffer.from(bytes, 'base64'));
		}
	}

	/** Replaces a file in one step, so that a compiler never reads half of it, and no link is followed. */
	write(name: string, content: string | Buffer): void {
		const file = path.join(this.folder, name);
		const draft = path.join(this.folder, randomUUID());
		this.#makeFolder(path.dirname(file));
		writeFileSync(draft, content, {flag: 'wx'});
		this.#share(draft, 0o640);
		renameSync(draft, file);
	}

	#makeFolder(folder: string): void {
		if (folder === this.folder || existsSync(folder)) return;
		this.#makeFolder(path.dirname(folder));
		mkdirSync(folder);
		// The sticky bit lets the other user add files, but not replace ours.
		this.#share(folder, 0o1770);
	}

	#share(file: string, mode: number): void {
		const {user} = this.toolchain;
		if (!user) return;
		chownSync(file, -1, user.gid);
		chmodSync(file, mode);
	}

	/** Runs the compiler, or a tool of its kind. It throws `Trouble` if the machine is to blame for a failure. */
	async runTool(command: readonly string[], input = ''): Promise<RunOutcome> {
		const {folder} = this;
		const {sandbox, compileSeconds, user} = this.toolchain;
		const limited = addLimits(confine(command, 'compiler', sandbox, folder), 'compiler');
		const env = {...process.env, LC_ALL: 'C', TMPDIR: folder, CCACHE_DISABLE: '1'};
		const runner = new Runner(limited, compileSeconds, {folder, user, env});

		if (this.#freeJobs-- <= 0) await new Promise<void>(resume => this.#waiting.push(resume));
		const outcome = await runner.run(input, {bytes: MOST_TOOL_BYTES}).finally(() => {
			this.#freeJobs++;
			this.#waiting.shift()?.();
		});
		if (outcome.ending.kind !== 'crash') return outcome;
		if (DISK_FULL.test(outcome.firstErrors)) throw new Trouble(describeFullFolder());
		const busy = MACHINE_BUSY.exec(outcome.errors)?.[1];
		if (busy) throw new Trouble(`the system stopped the compiler (${busy})`);
		return checkStart(outcome);
	}

	/** Gives the function that runs a linked program, with the channel open. */
	createRun(program: string, args: readonly string[] = [], isSanitized = false): RunProgram {
		const {folder} = this;
		const {compiler, sandbox, seconds, user} = this.toolchain;
		const capsItself = isSanitized || compiler.command.some(flag => flag.startsWith('-fsanitize='));
		const command = confine([path.join(folder, program), ...args], 'program', sandbox, folder);
		const {run} = new Runner(addLimits(command, 'program', capsItself), seconds, {
			folder,
			env: {...makeProgramEnv(), TMPDIR: folder},
			user,
			hasChannel: true,
		});
		return async (input, options) => checkStart(await run(input, options));
	}
}
