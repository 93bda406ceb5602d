import {Box} from 'ink';
import {puzzleOf} from '../game/state/state.ts';
import {COLUMN, helpLayout, KEY_WIDTH, type HelpLine} from '../game/view/help.ts';
import {drawSquares} from './board/draw-board.ts';
import {Heading} from './heading.tsx';
import {Painted, Toned} from './text.tsx';
import {useTheme} from './theme/theme.ts';
import {useStore} from './use-store.ts';

const SWATCH = {width: 3, height: 1};

function Entry({line, width}: {readonly line: HelpLine; readonly width: number}) {
	const {piece} = puzzleOf(useStore().state);
	const theme = useTheme();
	if ('heading' in line) return <Heading title={line.heading} width={width} />;
	const {swatch, key, text} = line;
	return (
		<Box height={1} columnGap={swatch ? 1 : 0}>
			{swatch && (
				<Painted lines={drawSquares([{spot: swatch, piece}], SWATCH, theme)} width={SWATCH.width} />
			)}
			{key !== undefined && (
				<Box width={KEY_WIDTH} flexShrink={0}>
					<Toned tone="accent">{key}</Toned>
				</Box>
			)}
			<Toned>{text}</Toned>
		</Box>
	);
}

export function Help() {
	const {state} = useStore();
	const {columns, columnWidth, height, maxScroll} = helpLayout(state);
	const first = Math.min(state.overlay?.kind === 'help' ? state.overlay.scroll : 0, maxScroll);
	return (
		<Box flexGrow={1} justifyContent="center" alignItems="center" columnGap={COLUMN.gap}>
			{columns.map((lines, index) => (
				<Box key={index} width={columnWidth} height={height} flexDirection="column">
					{lines.slice(first, first + height).map((line, y) => (
						<Entry key={y} line={line} width={columnWidth} />
					))}
				</Box>
			))}
		</Box>
	);
}
