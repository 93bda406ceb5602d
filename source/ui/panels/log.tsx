import type {Rect} from '../../game/geometry.ts';
import type {LogEntry} from '../../game/puzzles/spans.ts';
import {logLines} from '../../game/view/log.ts';
import {Heading} from '../heading.tsx';
import {Line} from '../line.tsx';
import {Place} from '../place.tsx';

interface Props {
	readonly title: string;
	readonly log: readonly LogEntry[];
	/** How many lines back from the newest. */
	readonly scroll: number;
	readonly rect: Rect;
}

export function Log({title, log, scroll, rect}: Props) {
	const height = rect.height - 1;
	// Every entry takes at least a line, so no earlier one can be in view.
	const lines = logLines(log.slice(-height - scroll), rect.width);
	const end = Math.max(lines.length - scroll, Math.min(height, lines.length));
	const note = end < lines.length ? `↓ ${lines.length - end} more` : undefined;
	return (
		<Place rect={rect}>
			<Heading title={title} width={rect.width} note={note} />
			{lines.slice(Math.max(0, end - height), end).map((spans, index) => (
				<Line key={index} spans={spans} />
			))}
		</Place>
	);
}
