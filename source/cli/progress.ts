/** A progress bar on stderr, for a person at a terminal. It leaves no trace. */
import {showsUnicode} from '../terminal/capabilities.ts';
import {progressLine} from './progress-line.ts';

/** Work that ends sooner shows no bar, which would only flicker. */
const QUIET_SECONDS = 0.3;
const ERASE_TO_END = '\u001B[K';
const STOP_SIGNALS = ['SIGINT', 'SIGTERM'] as const;

/** Runs `work`, and hands it a function to report to if there is a terminal to show it on. */
export async function withProgress<Result>(
	work: (report?: (fraction: number) => void) => Promise<Result>,
): Promise<Result> {
	const {stderr} = process;
	if (!stderr.isTTY || process.env.TERM === 'dumb') return work();

	const start = process.uptime();
	let shown = '';
	function show(line: string): void {
		if (line !== shown) stderr.write(`\r${line}${ERASE_TO_END}`);
		shown = line;
	}

	function report(fraction: number): void {
		const seconds = process.uptime() - start;
		if (seconds < QUIET_SECONDS || fraction === 1) return;
		const style = {columns: stderr.columns || 80, unicode: showsUnicode(process.env)};
		show(progressLine({fraction, seconds}, style));
	}

	function finish(): void {
		show('');
		for (const signal of STOP_SIGNALS) process.off(signal, stop);
	}

	// Dying of the signal itself, not of an exit code, is what makes a shell stop its loop too.
	function stop(signal: NodeJS.Signals): void {
		finish();
		process.kill(process.pid, signal);
	}

	for (const signal of STOP_SIGNALS) process.on(signal, stop);
	try {
		return await work(report);
	} finally {
		finish();
	}
}
