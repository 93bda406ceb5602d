import type {Algorithm, EventKind} from '../../engine/search/search.ts';
import type {Rect} from '../../game/geometry.ts';
import {span} from '../../game/puzzles/spans.ts';
import {Heading} from '../heading.tsx';
import {Line} from '../line.tsx';
import {Place} from '../place.tsx';

interface Props {
	readonly lines: Algorithm['pseudocode'];
	/** The kind of event on show, whose line is marked. */
	readonly current: EventKind | undefined;
	readonly rect: Rect;
}

export function Pseudocode({lines, current, rect}: Props) {
	return (
		<Place rect={rect}>
			<Heading title="Pseudocode" width={rect.width} />
			{lines.map(([text, ...kinds]) => (
				<Line
					key={text}
					spans={[
						current && kinds.includes(current)
							? span(`▸ ${text}`, 'warn')
							: span(`  ${text}`, 'muted'),
					]}
				/>
			))}
		</Place>
	);
}
