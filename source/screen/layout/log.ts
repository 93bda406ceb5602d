/** The log as lines of a panel. A long entry goes on under its own first word. */
import {wrap} from '../../describe/wrap.ts';
import type {Extent} from '../geometry.ts';
import {span, type LogEntry} from '../puzzles/spans.ts';
import type {Link} from './links.ts';

const linesOf = (log: readonly LogEntry[], width: number): Link[][] =>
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
	linesOf(log, width).length;

/** The newest lines, or those that end `scroll` lines before them. */
export function logLines(
	log: readonly LogEntry[],
	{width, height}: Extent,
	scroll: number,
): Link[][] {
	// Every entry takes at least a line, so no earlier one can be in view.
	const lines = linesOf(log.slice(-height - scroll), width);
	const end = Math.max(lines.length - scroll, Math.min(height, lines.length));
	const shown = lines.slice(Math.max(0, end - height), end);
	// The tail of an entry says nothing without its head.
	return shown[0]?.[0]?.text.trim() === '' && shown.length > 1 ? shown.slice(1) : shown;
}
