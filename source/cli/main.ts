/** Goes from the arguments to an exit code. What belongs to the whole process is in cli.tsx. */
import manifest from '../../package.json' with {type: 'json'};
import {UsageError, type CommandModule} from './command.ts';
import {formatHelp} from './help.ts';
import {parseArguments} from './parse.ts';

/** Says on stderr what went wrong, and gives the exit code for that. */
export function fail(sentence: string): number {
	process.stderr.write(`${sentence}\n`);
	return 2;
}

/** `onLoad` is shown the command just before it runs. */
export async function main(
	argv: readonly string[],
	onLoad?: (command: CommandModule) => void,
): Promise<number> {
	try {
		const parsed = await parseArguments(argv);
		if (parsed.kind === 'run') {
			// Only the command that was asked for is loaded, so a line command never pays for React.
			const command = (await import(`./commands/${parsed.command.name}.ts`)) as CommandModule;
			onLoad?.(command);
			return await command.run(parsed.invocation);
		}
		const text = parsed.kind === 'help' ? formatHelp(parsed.command) : manifest.version;
		process.stdout.write(`${text}\n`);
		return 0;
	} catch (error) {
		if (error instanceof UsageError) return fail(error.message);
		throw error;
	}
}
