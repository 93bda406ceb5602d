import {Box} from 'ink';
import type {Rect} from '../game/geometry.ts';
import {layoutOf} from '../game/view/layout.ts';
import {Board} from './board/board.tsx';
import {Heading} from './heading.tsx';
import {arrange, type Column, type Slot} from './panels/arrange.ts';
import {PANELS} from './panels/table.ts';
import {useStore} from './use-store.ts';

function PanelBox({slot: {name, title, rect}}: {readonly slot: Slot}) {
	const {state} = useStore();
	const {Body, note} = PANELS[name];
	return (
		<Box flexDirection="column" flexShrink={0}>
			{title && <Heading title={title} width={rect.width} note={note?.(state, rect)} />}
			<Box height={rect.height} flexDirection="column">
				<Body width={rect.width} height={rect.height} />
			</Box>
		</Box>
	);
}

const Columns = ({columns, area}: {readonly columns: readonly Column[]; readonly area: Rect}) => (
	<Box width={area.width} justifyContent="space-between" flexShrink={0}>
		{columns.map(({width, gap, slots}, index) => (
			<Box key={index} width={width} flexDirection="column" rowGap={gap}>
				{slots.map(slot => (
					<PanelBox key={slot.name} slot={slot} />
				))}
			</Box>
		))}
	</Box>
);

/** The board and the panels that there is room for, while playing or watching. */
export function GameScreen() {
	const {state} = useStore();
	const {body, board, panels, under, isBeside} = layoutOf(state);
	const columns = arrange(state);
	const boardEnd = board.y + board.height;
	return (
		<Box flexDirection={isBeside ? 'row' : 'column'}>
			<Box flexDirection="column" flexShrink={0} width={isBeside ? panels.x : undefined}>
				<Box paddingLeft={board.x} paddingTop={board.y - body.y} flexShrink={0}>
					<Board />
				</Box>
				{under && (
					<Box paddingLeft={under.x} paddingTop={under.y - boardEnd}>
						<Columns columns={columns.under} area={under} />
					</Box>
				)}
			</Box>
			<Box
				paddingLeft={isBeside ? 0 : panels.x}
				paddingTop={panels.y - (isBeside ? body.y : boardEnd)}
			>
				<Columns columns={columns.main} area={panels} />
			</Box>
		</Box>
	);
}
