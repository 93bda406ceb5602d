/** The chart of a search over time: its depth, or the algorithm's own measure (its `chart`). */
import {clamp, type Extent} from '../geometry.ts';
import {span, type Span} from '../games/content.ts';
import type {WatchedSearch} from '../state/state.ts';

const EIGHTHS = ' ▁▂▃▄▅▆▇█';

function chooseScale({frame, search}: WatchedSearch): {name: string; top: number} {
	// The samples can miss the deepest steps, and the first few samples should not fill the chart.
	const top = Math.max(Math.min(search.problem.size, 4), ...frame.samples);
	const {chart} = search.algorithm;
	return chart ? {name: chart.name, top} : {name: 'Depth', top: Math.max(top, frame.deepest)};
}

export function chartTitle(watch: WatchedSearch): string {
	const {name, top} = chooseScale(watch);
	return `${name} over time, 0 to ${top}`;
}

/** Where there are more samples than columns, some are skipped. */
export function chartLines(watch: WatchedSearch, {width, height}: Extent): Span[][] {
	const {samples} = watch.frame;
	const {top} = chooseScale(watch);
	const count = Math.min(samples.length, width);
	const eighths = Array.from({length: count}, (_, x) =>
		Math.round((samples[Math.ceil(((x + 1) * samples.length) / count) - 1]! / top) * height * 8),
	);
	return Array.from({length: height}, (_, y) => [
		span(eighths.map(tall => EIGHTHS[clamp(tall - (height - 1 - y) * 8, 0, 8)]).join(''), 'accent'),
	]);
}

export function chartSentences(watch: WatchedSearch): string[] {
	const latest = watch.frame.samples.slice(-8);
	return latest.length > 0
		? [`${chooseScale(watch).name} over time, lately: ${latest.join(', ')}.`]
		: [];
}
