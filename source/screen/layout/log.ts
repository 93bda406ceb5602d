/** Lays out the log panel. A long entry wraps, and is indented under its first word. */
import {wrap} from '../../describe/words.ts';
import type {Extent} from '../geometry.ts';
import {span, type LogEntry} from '../games/content.ts';
import type {Link} from './links.ts';

const wrapEntries = (log: readonly LogEntry[], width: number): Link[][] =>
	log.flatMap(({lead, text, tone, link: intent}) =>
		wrap(text, width - lead.length - 1).map((line, index) => [
			{
				...span(
					`${index === 0 ? lead : ' '.repeat(lead.length)} `,
					/\d/.test(lead) ? 'muted' : tone,
				),
				intent,
			},
			{...span(line, tone), intent},
		]),
	);

export const logLength = (log: readonly LogEntry[], width: number): number =>
	wrapEntries(log, width).length;

/** The newest lines, or those that end `scroll` lines before them. */
export function logLines(
	log: readonly LogEntry[],
	{width, height}: Extent,
	scroll: number,
): Link[][] {
	if (log.length === 0) return [[span('None yet.', 'muted')]];
	// Every entry takes at least a line, so no earlier one can be in view.
	const lines = wrapEntries(log.slice(-height - scroll), width);
	const end = Math.max(lines.length - scroll, Math.min(height, lines.length));
	const shown = lines.slice(Math.max(0, end - height), end);
	// Leaves out a first line that is only the end of a wrapped entry.
	return shown[0]?.[0]?.text.trim() === '' && shown.length > 1 ? shown.slice(1) : shown;
}
