import {fail, main} from './source/cli/main.ts';
import {describeInternalError, INTERNAL_ERROR} from './source/describe/internal-error.ts';

// A closed pipe, as after `| head`, only means that the reader has seen enough.
let onClosedPipe = (): void => process.exit(0);

/** The full screen listens too, and then has the word: it must first give the terminal back. */
function crash(error: unknown): void {
	if (process.listenerCount('uncaughtException') > 1) return;
	process.stderr.write(describeInternalError(error));
	process.exit(INTERNAL_ERROR);
}

process.on('uncaughtException', crash);
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
	if (error.code === 'EPIPE') onClosedPipe();
	else process.exit(fail(`The output could not be written: ${error.message}.`));
});
// With stderr gone there is nowhere left to complain, and the results may still be wanted.
process.stderr.on('error', () => {});

void main(process.argv.slice(2), command => {
	onClosedPipe = command.onClosedPipe ?? onClosedPipe;
}).then(code => {
	process.exitCode = code;
});
