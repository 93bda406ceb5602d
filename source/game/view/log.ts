import {span, type LogEntry, type Span} from '../puzzles/spans.ts';
import {wrap} from '../../text/wrap.ts';

/** The log as lines of a panel. A long entry goes on under its own first word. */
export const logLines = (log: readonly LogEntry[], width: number): Span[][] =>
	log.flatMap(({lead, text, tone}) =>
		wrap(text, width - lead.length - 1).map((line, index) => [
			span(`${index === 0 ? lead : ' '.repeat(lead.length)} `, /\d/.test(lead) ? 'muted' : tone),
			span(line, tone),
		]),
	);
