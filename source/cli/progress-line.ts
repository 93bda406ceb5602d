/** The text of a progress bar, and of the line for a search that cannot know its progress. */

export interface Progress {
	readonly fraction: number;
	/** How long it has taken so far. */
	readonly seconds: number;
}

export interface LineStyle {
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

/** `8 s`, `3 min 20 s`, `2 d 4 h`: the largest unit that fits, and the next. */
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

/** `Still searching: 8 s`. Like the bar, it never wraps. */
export const searchingLine = (seconds: number, {columns}: LineStyle): string =>
	`Still searching: ${formatDuration(Math.floor(seconds))}`.slice(0, columns - 1);

/** `█████░░░░░  50.0%  8 s left`. It is narrower than the terminal, so it never wraps. */
export function progressLine({fraction, seconds}: Progress, {columns, unicode}: LineStyle): string {
	const percent = (Math.floor(fraction * 1000) / 10).toFixed(1);
	const left =
		fraction > 0 ? `${formatDuration((seconds * (1 - fraction)) / fraction)} left` : 'estimating';
	const text = `${percent.padStart(5)}%  ${left}`;
	const width = Math.min(MAX_BAR_WIDTH, columns - 1 - TEXT_WIDTH);
	if (width < MIN_BAR_WIDTH) return text.trimStart().slice(0, columns - 1);
	const filled = (unicode ? '█' : '#').repeat(Math.floor(fraction * width));
	return `${filled.padEnd(width, unicode ? '░' : '-')} ${text}`.slice(0, columns - 1);
}
