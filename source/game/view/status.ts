/** The lines between the board and the key bar. */
import type {Extent} from '../geometry.ts';
import {span, type Span} from '../puzzles/spans.ts';
import {wrap} from '../../text/wrap.ts';
import type {State} from '../state/state.ts';

/** Lays sentences out in lines, as many as fit. One is broken only if no line could hold it whole. */
function flow(sentences: readonly Span[], {width, height}: Extent): Span[][] {
	const lines: Span[][] = [];
	let room = 0;
	for (const {text, tone} of sentences) {
		if (text.length < room) {
			lines.at(-1)!.push(span(` ${text}`, tone));
			room -= text.length + 1;
			continue;
		}
		const parts = wrap(text, width);
		if (lines.length > 0 && lines.length + parts.length > height) break;
		lines.push(...parts.map(part => [span(part, tone)]));
		room = width - parts.at(-1)!.length;
	}
	return lines.slice(0, height);
}

function promptLines({notice}: State, text: string, width: number): Span[][] {
	const above = notice ?? span('Type squares, such as D5 C3 A2.', 'muted');
	return [
		[above],
		[span(': ', 'accent'), span(text.slice(3 - width), 'strong'), span('█', 'accent')],
	];
}

/** At most `height` lines: a warning first, then the reply to the last key or else `usual`. */
export function statusLines(
	state: State,
	usual: readonly Span[],
	{width, height}: Extent,
): Span[][] {
	const {overlay, notice, warning} = state;
	if (overlay?.kind === 'prompt') return promptLines(state, overlay.text, width);
	const sentences = notice ? [notice] : usual;
	if (!warning) return flow(sentences, {width, height});
	const warnings = flow([span(warning.text, 'warn')], {width, height});
	return [...warnings, ...flow(sentences, {width, height: height - warnings.length})];
}
