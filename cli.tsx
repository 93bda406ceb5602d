import manifest from './package.json' with {type: 'json'};
import {UsageError, type CommandModule} from './source/cli/command.ts';
import {helpFor} from './source/cli/help.ts';
import {parseArguments} from './source/cli/parse.ts';
import {describeFault, INTERNAL_ERROR} from './source/describe/fault.ts';

// A closed pipe, as after `| head`, only means that the reader has seen enough.
let onClosedPipe = (): void => process.exit(0);

async function main(): Promise<number> {
	const parsed = await parseArguments(process.argv.slice(2));
	if (parsed.kind === 'run') {
		// Only the command that was asked for is loaded, so a line command never pays for React.
		const command = (await import(
			`./source/cli/commands/${parsed.command.name}.ts`
		)) as CommandModule;
		onClosedPipe = command.onClosedPipe ?? onClosedPipe;
		return command.run(parsed.invocation);
	}
	process.stdout.write(`${parsed.kind === 'help' ? helpFor(parsed.command) : manifest.version}\n`);
	return 0;
}

/** The full screen listens too, and then has the word: it must first give the terminal back. */
function crash(error: unknown): void {
	if (process.listenerCount('uncaughtException') > 1) return;
	process.stderr.write(describeFault(error));
	process.exit(INTERNAL_ERROR);
}

function fail(sentence: string): number {
	process.stderr.write(`${sentence}\n`);
	return 2;
}

process.on('uncaughtException', crash);
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
	if (error.code === 'EPIPE') onClosedPipe();
	else process.exit(fail(`The output could not be written: ${error.message}.`));
});
// With stderr gone there is nowhere left to complain, and the results may still be wanted.
process.stderr.on('error', () => {});

void main()
	.catch((error: unknown) => {
		if (error instanceof UsageError) return fail(error.message);
		throw error;
	})
	.then(code => {
		process.exitCode = code;
	});
