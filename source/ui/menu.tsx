import {Box} from 'ink';
import SelectInput, {type IndicatorProps, type ItemProps} from 'ink-select-input';
import {pageOf} from '../game/view/layout.ts';
import {menuItems, menuLayout} from '../game/view/menu.ts';
import {drawSquares} from './board/draw-board.ts';
import {Painted, Toned} from './text.tsx';
import {useTheme} from './theme/theme.ts';
import {useStore} from './use-store.ts';

const LABEL_WIDTH = 16;
const EMBLEM_SQUARES = [
	{piece: 'queen', spot: undefined},
	{piece: 'knight', spot: {mark: 'piece'}},
	{piece: 'queen', spot: {mark: 'pinned'}},
	{piece: 'queen', spot: undefined},
] as const;

function Emblem({height}: {readonly height: number}) {
	const lines = drawSquares(EMBLEM_SQUARES, {width: 2 * height, height}, useTheme());
	return <Painted lines={lines} width={2 * height * EMBLEM_SQUARES.length} />;
}

const Indicator = ({isSelected}: IndicatorProps) => (
	<Box width={2} flexShrink={0}>
		<Toned tone="accent">{isSelected ? '▸' : ''}</Toned>
	</Box>
);

function Item({label, isSelected}: ItemProps) {
	const {detail} = menuItems(useStore().state).find(item => item.label === label)!;
	return (
		<>
			<Box width={LABEL_WIDTH} flexShrink={0}>
				<Toned tone={isSelected ? 'strong' : 'plain'}>{label}</Toned>
			</Box>
			<Toned tone={isSelected ? 'accent' : 'muted'}>{detail}</Toned>
		</>
	);
}

export function MenuSelect() {
	const {state, dispatch} = useStore();
	const items = menuItems(state);
	return (
		<SelectInput
			items={items.map(({label}, value) => ({label, value}))}
			initialIndex={state.overlay?.kind === 'menu' ? state.overlay.index : 0}
			indicatorComponent={Indicator}
			itemComponent={Item}
			onHighlight={({value}) => dispatch({type: 'highlight', index: value})}
			onSelect={({value}) => dispatch(items[value]!.intent)}
		/>
	);
}

export function Menu() {
	const {state} = useStore();
	const {body} = pageOf(state);
	const {emblemHeight, hasTagline, items, hidden} = menuLayout(state);
	// A click finds the items by the layout, so they go exactly there, with the rest above them.
	return (
		<Box
			flexGrow={1}
			height={items.y - body.y + items.height}
			flexDirection="column"
			justifyContent="flex-end"
			alignItems="center"
			rowGap={1}
		>
			{emblemHeight && <Emblem height={emblemHeight} />}
			{hasTagline && <Toned tone="strong">Two puzzles on a chessboard</Toned>}
			<Box width={items.width} height={items.height} flexDirection="column" overflowY="hidden">
				<Box marginTop={-hidden} flexDirection="column" flexShrink={0}>
					<MenuSelect />
				</Box>
			</Box>
		</Box>
	);
}
