/** The types that cli.tsx and the files in commands/ share. */
import type {FlagName, ValueFlagName} from './catalogue.ts';

/** The flags that the user gave: the text of a flag that takes a value, or `true` for a switch. */
export type Flags = {readonly [Name in FlagName]?: Name extends ValueFlagName ? string : true};

export interface Invocation {
	readonly flags: Flags;
	/** The argument after the command's name, for a command that takes one. */
	readonly argument?: string | undefined;
	/** For a command that takes programs: each one's name, followed by its own arguments. */
	readonly programs?: ReadonlyArray<readonly string[]>;
}

/** 0 for success, 1 for a negative answer. Bad usage is thrown, as a `UsageError`. */
export type ExitCode = 0 | 1;

export interface CommandModule {
	run(invocation: Invocation): ExitCode | Promise<ExitCode>;
	/** Called when the program reading our output closes the pipe. By default we exit with code 0. */
	readonly onClosedPipe?: () => void;
}

/** Bad usage or unreadable input. Its message is one sentence, with the cause and the remedy. */
export class UsageError extends Error {}
