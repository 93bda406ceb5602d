import {Box} from 'ink';
import type {MarkedSquare} from '../../describe/scenes/scene.ts';
import {getLayout} from '../layout/layout.ts';
import {LEGEND_SQUARE} from '../layout/page-lines.ts';
import type {PanelSlot} from '../layout/panels/arrange.ts';
import type {PanelBody} from '../layout/panels/panel.ts';
import {gameOf} from '../state/state.ts';
import {drawSquares} from './board/draw-board.ts';
import {Heading} from './heading.tsx';
import {SolutionTiles} from './solutions.tsx';
import {ChangingText, Lines, StyledLines} from './text.tsx';
import {useTheme} from './theme/theme.ts';
import {useStore} from './use-store.ts';

const LEGEND_WIDTH = LEGEND_SQUARE.width + 1;

function LegendSquares({squares}: {readonly squares: ReadonlyArray<MarkedSquare | undefined>}) {
	const {state} = useStore();
	const theme = useTheme();
	const {piece} = gameOf(state).solver;
	const hasPictures = getLayout(state).board.cell.height >= 2;
	const lines = squares.map(spot =>
		spot ? drawSquares([{spot, piece}], LEGEND_SQUARE, theme, 0, hasPictures)[0]! : '',
	);
	return <StyledLines lines={lines} width={LEGEND_WIDTH} />;
}

export const PanelContents = ({
	lines,
	solutions,
	squares,
	width,
}: PanelBody & {readonly width: number}) => (
	<Box flexDirection={squares ? 'row' : 'column'}>
		{solutions && <SolutionTiles {...solutions} />}
		{squares && <LegendSquares squares={squares} />}
		<Lines lines={lines} width={width - (squares ? LEGEND_WIDTH : 0)} />
	</Box>
);

/** A panel, under a line for its heading and its note. */
export function PanelBox({panel: {title, titleKey, note, body}, rect}: Omit<PanelSlot, 'name'>) {
	const remark = note?.(rect);
	return (
		<>
			<Box width={rect.width} height={1} justifyContent="flex-end" flexShrink={0}>
				{title ? (
					<Heading title={title} titleKey={titleKey} width={rect.width} note={remark} />
				) : (
					remark && <ChangingText spans={[remark]} />
				)}
			</Box>
			<PanelContents {...body(rect)} width={rect.width} />
		</>
	);
}
