import {clamp, type Rect} from '../../layout/geometry.ts';
import {span} from '../../puzzles/view.ts';
import {Heading} from '../heading.tsx';
import {Line} from '../line.tsx';
import {Place} from '../place.tsx';

const EIGHTHS = ' ▁▂▃▄▅▆▇█';

interface Props {
	/** Samples over the whole run. Where there are more than columns, some are skipped. */
	readonly depths: readonly number[];
	readonly rect: Rect;
}

export function DepthChart({depths, rect}: Props) {
	const height = rect.height - 1;
	const count = Math.min(depths.length, rect.width);
	const columns = Array.from(
		{length: count},
		(_, x) => depths[Math.ceil(((x + 1) * depths.length) / count) - 1]!,
	);
	const deepest = Math.max(height * 2, ...depths);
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
