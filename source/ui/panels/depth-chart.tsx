import type {Frame} from '../../engine/search/run.ts';
import {clamp, type Rect} from '../../game/geometry.ts';
import {span} from '../../game/puzzles/spans.ts';
import {Heading} from '../heading.tsx';
import {Line} from '../line.tsx';
import {Place} from '../place.tsx';

const EIGHTHS = ' ▁▂▃▄▅▆▇█';

interface Props {
	readonly frame: Frame;
	readonly size: number;
	readonly rect: Rect;
}

/** The depths sampled over the whole run. Where there are more than columns, some are skipped. */
export function DepthChart({frame: {samples: depths, deepest: reached}, size, rect}: Props) {
	const height = rect.height - 1;
	const count = Math.min(depths.length, rect.width);
	const columns = Array.from(
		{length: count},
		(_, x) => depths[Math.ceil(((x + 1) * depths.length) / count) - 1]!,
	);
	// The samples can miss the deepest moments, and the first few should not fill the chart.
	const deepest = Math.max(Math.min(size, height * 2), reached, ...depths);
	const rowAt = (level: number) =>
		columns
			.map(depth => EIGHTHS[clamp(Math.round((depth / deepest) * height * 8) - level * 8, 0, 8)])
			.join('');
	return (
		<Place rect={rect}>
			<Heading title={`Depth over time, 0 to ${deepest}`} width={rect.width} />
			{Array.from({length: height}, (_, y) => (
				<Line key={y} spans={[span(rowAt(height - 1 - y), 'accent')]} />
			))}
		</Place>
	);
}
