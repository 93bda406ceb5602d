import type {Puzzle} from '../game/puzzles/puzzle.ts';
import type {HelpLayout, HelpLine} from '../game/view/help.ts';
import {drawSquares} from './board/draw-board.ts';
import {Heading} from './heading.tsx';
import {Line} from './line.tsx';
import {Place} from './place.tsx';
import {useTheme} from './theme/theme.ts';

const SWATCH = {width: 3, height: 1};

interface Props {
	readonly layout: HelpLayout;
	readonly scroll: number;
	readonly piece: Puzzle['piece'];
}

export function Help({layout: {rect, columns, columnWidth, maxScroll}, scroll, piece}: Props) {
	const theme = useTheme();
	const first = Math.min(scroll, maxScroll);

	function draw(line: HelpLine, key: number) {
		if ('heading' in line) return <Heading key={key} title={line.heading} width={columnWidth} />;
		const prefix = line.swatch && drawSquares([{spot: line.swatch, piece}], SWATCH, theme)[0];
		return <Line key={key} prefix={prefix} spans={line.spans} />;
	}

	return columns.map((lines, index) => (
		<Place
			key={index}
			rect={{...rect, x: rect.x + index * (rect.width - columnWidth), width: columnWidth}}
		>
			{lines.slice(first, first + rect.height).map(draw)}
		</Place>
	));
}
