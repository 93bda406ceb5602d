import {Box} from 'ink';
import SelectInput, {type IndicatorProps, type ItemProps} from 'ink-select-input';
import {pageOf} from '../game/view/layout.ts';
import {EMBLEM, menuItems, menuLayout} from '../game/view/menu.ts';
import {drawSquares} from './board/draw-board.ts';
import {Painted, Toned} from './text.tsx';
import {useTheme} from './theme/theme.ts';
import {useStore} from './use-store.ts';

const LABEL_WIDTH = 13;
const EMBLEM_SQUARES = [
	{piece: 'knight', spot: undefined},
	{piece: 'knight', spot: {mark: 'piece'}},
	{piece: 'queen', spot: {mark: 'pinned'}},
	{piece: 'queen', spot: undefined},
] as const;

function Emblem() {
	const cell = {width: EMBLEM.width / EMBLEM_SQUARES.length, height: EMBLEM.height};
	return <Painted lines={drawSquares(EMBLEM_SQUARES, cell, useTheme())} width={EMBLEM.width} />;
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
	const {hasEmblem, hasTagline, items} = menuLayout(body, menuItems(state).length);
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
			{hasEmblem && <Emblem />}
			{hasTagline && <Toned tone="strong">Two puzzles on a chessboard</Toned>}
			<Box width={items.width} flexDirection="column">
				<MenuSelect />
			</Box>
		</Box>
	);
}
