import {Box} from 'ink';
import type {Extent} from '../game/geometry.ts';
import {MIN_WINDOW} from '../game/view/window.ts';
import {span} from '../game/puzzles/spans.ts';
import {wrap} from '../text/wrap.ts';
import {Line} from './line.tsx';

export function TooSmall({width, height}: Extent) {
	const text = `Needs ${MIN_WINDOW.width}×${MIN_WINDOW.height}; this window is ${width}×${height}. Your game is kept.`;
	return (
		<Box
			width={width}
			height={height}
			flexDirection="column"
			alignItems="center"
			justifyContent="center"
		>
			{wrap(text, width)
				.slice(0, height)
				.map((line, index) => (
					<Line key={index} spans={[span(line, 'warn')]} />
				))}
		</Box>
	);
}
