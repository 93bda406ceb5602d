/** The lines between the board and the key bar. */
import type {Extent} from '../../layout/geometry.ts';
import {span, type Span} from '../../puzzles/view.ts';
import {wrap} from '../../text/wrap.ts';
import type {State} from '../state.ts';

/** Lays sentences out in lines. A sentence is broken only if no line could hold it whole. */
function flow(sentences: readonly Span[], width: number): Span[][] {
	const lines: Span[][] = [];
	let room = 0;
	for (const {text, tone} of sentences) {
		for (const part of wrap(text, width)) {
			if (part.length < room) {
				lines.at(-1)!.push(span(` ${part}`, tone));
				room -= part.length + 1;
			} else {
				lines.push([span(part, tone)]);
				room = width - part.length;
			}
		}
	}
	return lines;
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
	const warnings = warning ? flow([span(warning.text, 'warn')], width) : [];
	return [...warnings, ...flow(notice ? [notice] : usual, width)].slice(0, height);
}
