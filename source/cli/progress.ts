/** A progress line on stderr. It is shown only on a terminal, and is erased when the work ends. */
import {setImmediate} from 'node:timers/promises';
import {showsUnicode} from '../terminal/capabilities.ts';

interface WorkDone {
	readonly fraction: number;
	/** How long it has taken so far. */
	readonly seconds: number;
}

interface LineStyle {
	readonly columns: number;
	readonly unicode: boolean;
}

const MAX_BAR_WIDTH = 30;
const MIN_BAR_WIDTH = 5;
/** Room for the longest text, so that the bar keeps its width while the text changes. */
const TEXT_WIDTH = ' 100.0%  59 min 59 s left'.length;

const UNITS = [
	{name: 'y', seconds: 365 * 86_400},
	{name: 'd', seconds: 86_400},
	{name: 'h', seconds: 3600},
	{name: 'min', seconds: 60},
	{name: 's', seconds: 1},
];

/** Writes the two largest units that apply: `8 s`, `3 min 20 s`, `2 d 4 h`. */
export function formatDuration(seconds: number): string {
	let rest = Math.max(1, Math.ceil(seconds));
	const largest = UNITS.findIndex(unit => unit.seconds <= rest);
	const words = UNITS.slice(largest, largest + 2).map(unit => {
		const amount = Math.floor(rest / unit.seconds);
		rest %= unit.seconds;
		return `${amount} ${unit.name}`;
	});
	return words.join(' ');
}

/** `Still searching: 8 s`, cut to fit the terminal's width. */
export const formatSearchingLine = (seconds: number, {columns}: LineStyle): string =>
	`Still searching: ${formatDuration(Math.floor(seconds))}`.slice(0, columns - 1);

/** `█████░░░░░  50.0%  8 s left`. It is narrower than the terminal, so it never wraps. */
export function formatProgressLine(
	{fraction, seconds}: WorkDone,
	{columns, unicode}: LineStyle,
): string {
	const percent = (Math.floor(fraction * 1000) / 10).toFixed(1);
	const left =
		fraction > 0 ? `${formatDuration((seconds * (1 - fraction)) / fraction)} left` : 'estimating';
	const text = `${percent.padStart(5)}%  ${left}`;
	const width = Math.min(MAX_BAR_WIDTH, columns - 1 - TEXT_WIDTH);
	if (width < MIN_BAR_WIDTH) return text.trimStart().slice(0, columns - 1);
	const filled = (unicode ? '█' : '#').repeat(Math.floor(fraction * width));
	return `${filled.padEnd(width, unicode ? '░' : '-')} ${text}`.slice(0, columns - 1);
}

/** Work that ends sooner shows no bar, which would only flicker. */
const QUIET_SECONDS = 0.3;
/** How long a search may print nothing before it says that it is still working. */
const SILENT_SECONDS = 1;
const ERASE_TO_END = '\u001B[K';
const STOP_SIGNALS = ['SIGINT', 'SIGTERM'] as const;

const lineStyle = (): LineStyle => ({
	columns: process.stderr.columns || 80,
	unicode: showsUnicode(process.env),
});

/** Runs `work`. On a terminal, `work` is given a function that sets the text of the line. */
async function withLine<Result>(
	work: (show?: (line: string) => void) => Promise<Result>,
): Promise<Result> {
	const {stderr} = process;
	if (!stderr.isTTY || process.env.TERM === 'dumb') return work();

	let shown = '';
	function show(line: string): void {
		if (line !== shown) stderr.write(`\r${line}${ERASE_TO_END}`);
		shown = line;
	}

	function finish(): void {
		show('');
		for (const signal of STOP_SIGNALS) process.off(signal, stop);
	}

	// Sends the signal again instead of exiting: only then does a shell stop a loop that runs us.
	function stop(signal: NodeJS.Signals): void {
		finish();
		process.kill(process.pid, signal);
	}

	for (const signal of STOP_SIGNALS) process.on(signal, stop);
	try {
		return await work(show);
	} finally {
		finish();
	}
}

/** Runs `work` with a progress bar. On a terminal, `work` gets a function to report progress. */
export function withProgressBar<Result>(
	work: (report?: (fraction: number) => void) => Promise<Result>,
): Promise<Result> {
	const start = process.uptime();
	return withLine(show => {
		if (!show) return work();
		return work(fraction => {
			const seconds = process.uptime() - start;
			if (seconds < QUIET_SECONDS || fraction === 1) return;
			show(formatProgressLine({fraction, seconds}, lineStyle()));
		});
	});
}

/**
 * Runs a search that prints as it goes, and shows a timer while it prints nothing. On a terminal,
 * `work` is given `pause`. It must await `pause` often, and always before it prints, so that Ctrl+C
 * is handled and the timer is erased.
 */
export function withSearchTimer(
	work: (pause?: (next: {isSilent: boolean}) => Promise<void>) => Promise<void>,
): Promise<void> {
	// Time spent waiting for a slow reader, such as a pager, is not counted.
	let silentSince: number | undefined;
	return withLine(show => {
		if (!show) return work();
		return work(async ({isSilent}) => {
			await setImmediate();
			const now = process.uptime();
			silentSince = isSilent ? (silentSince ?? now) : undefined;
			const seconds = now - (silentSince ?? now);
			show(seconds < SILENT_SECONDS ? '' : formatSearchingLine(seconds, lineStyle()));
		});
	});
}
