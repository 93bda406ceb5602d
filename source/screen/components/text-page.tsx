import {Box} from 'ink';
import {gameOf} from '../state/state.ts';
import {LEGEND_SQUARE, type PageLine} from '../layout/page-lines.ts';
import {COLUMN, layOutTextPage} from '../layout/text-page.ts';
import {drawSquares} from './board/draw-board.ts';
import {Heading} from './heading.tsx';
import {Lines, StyledLines, TonedText} from './text.tsx';
import {useTheme} from './theme/theme.ts';
import {useStore} from './use-store.ts';

function Entry({line, width}: {readonly line: PageLine; readonly width: number}) {
	const {piece} = gameOf(useStore().state).solver;
	const theme = useTheme();
	if ('heading' in line) return <Heading title={line.heading} width={width} />;
	if ('spans' in line) return <Lines lines={[line.spans]} width={width} />;
	if ('cells' in line) {
		return (
			<Box height={1}>
				{line.cells.map(({text, tone, width}, column) => (
					<Box key={column} width={width} flexShrink={width ? 0 : 1}>
						<TonedText tone={tone}>{text}</TonedText>
					</Box>
				))}
			</Box>
		);
	}
	const squares = line.squares?.map(spot => ({spot, piece}));
	return (
		<Box height={1} columnGap={1}>
			{squares && (
				<StyledLines
					lines={drawSquares(squares, LEGEND_SQUARE, theme, line.row)}
					width={squares.length * LEGEND_SQUARE.width}
				/>
			)}
			<TonedText>{line.text}</TonedText>
		</Box>
	);
}

const PageLines = ({lines, width}: {readonly lines: readonly PageLine[]; readonly width: number}) =>
	lines.map((line, y) => <Entry key={y} line={line} width={width} />);

/** A text page: the help, or the records. */
export function TextPage() {
	const {state} = useStore();
	const {columns, columnWidth, height, maxScroll} = layOutTextPage(state);
	const first = Math.min(
		state.overlay && 'scroll' in state.overlay ? state.overlay.scroll : 0,
		maxScroll,
	);
	return (
		<Box flexGrow={1} justifyContent="center" alignItems="center" columnGap={COLUMN.gap}>
			{columns.map((lines, index) => (
				<Box key={index} width={columnWidth} height={height} flexDirection="column">
					<PageLines lines={lines.slice(first, first + height)} width={columnWidth} />
				</Box>
			))}
		</Box>
	);
}
