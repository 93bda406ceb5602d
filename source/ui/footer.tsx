import type {Layout} from '../game/view/window.ts';
import {span, type Span} from '../game/puzzles/spans.ts';
import type {State} from '../game/state/state.ts';
import {HINT_GAP, keyHints} from '../game/view/key-bar.ts';
import {statusLines} from '../game/view/status.ts';
import {Line} from './line.tsx';
import {Place} from './place.tsx';

interface Props {
	readonly state: State;
	/** What the status says when there is no reply to a key. */
	readonly status: readonly Span[];
	readonly layout: Layout;
}

/** The status, which grows upward from the key bar, and the key bar. */
export function Footer({state, status, layout}: Props) {
	const lines = statusLines(state, status, layout.status);
	const hints = keyHints(state, layout.keyBar.width).flatMap(({key, action}, index) => [
		span((index > 0 ? HINT_GAP : '') + key, 'accent'),
		span(` ${action}`, 'muted'),
	]);
	return (
		<Place rect={{...layout.keyBar, y: layout.keyBar.y - lines.length, height: lines.length + 1}}>
			{[...lines, hints].map((spans, index) => (
				<Line key={index} spans={spans} />
			))}
		</Place>
	);
}
