import {Box} from 'ink';
import SelectInput, {type ItemProps} from 'ink-select-input';
import {getPageLayout} from '../layout/layout.ts';
import {menuLayout} from '../layout/menu.ts';
import {isInSettings, menuItems} from '../state/menu.ts';
import {drawSquares} from './board/draw-board.ts';
import {StyledLines, TonedText} from './text.tsx';
import {useTheme} from './theme/theme.ts';
import {useStore} from './use-store.ts';

const LOGO_SQUARES = [
	{piece: 'queen', spot: undefined},
	{piece: 'knight', spot: {mark: 'piece'}},
	{piece: 'queen', spot: {mark: 'given'}},
	{piece: 'queen', spot: undefined},
] as const;
/** Without colour, an empty square or a given queen would show its sign. */
const PLAIN_LOGO_SQUARES = [LOGO_SQUARES[1], {...LOGO_SQUARES[1], piece: 'queen'}] as const;

function Logo({height}: {readonly height: number}) {
	const theme = useTheme();
	const squares = theme.palette ? LOGO_SQUARES : PLAIN_LOGO_SQUARES;
	const lines = drawSquares(squares, {width: 2 * height, height}, theme);
	return <StyledLines lines={lines} width={2 * height * squares.length} />;
}

/**
 * Each item draws its own arrow, so that the arrow stays level with an item that has a gap above.
 */
const NoIndicator = () => null;

function Item({label, isSelected}: ItemProps) {
	const {lines, hasDetails, labelWidth, valueWidth} = menuLayout(useStore().state);
	const line = lines.findIndex(item => item?.label === label);
	const {value, detail, isDone} = lines[line]!;
	const tone = isDone ? 'good' : isSelected ? 'accent' : 'muted';
	return (
		<Box marginTop={line > 0 && !lines[line - 1] ? 1 : 0}>
			<Box minWidth={labelWidth} flexShrink={0}>
				<TonedText tone="accent">{isSelected ? '▸ ' : '  '}</TonedText>
				<TonedText tone={isSelected ? 'strong' : 'plain'}>{label}</TonedText>
			</Box>
			{value && (
				<Box width={valueWidth} flexShrink={0}>
					<TonedText tone={isSelected ? 'accent' : 'plain'}>{`← ${value} →`}</TonedText>
				</Box>
			)}
			{hasDetails && <TonedText tone={tone}>{detail}</TonedText>}
		</Box>
	);
}

export function MenuSelect() {
	const {state, dispatch} = useStore();
	const items = menuItems(state);
	return (
		<SelectInput
			// Tab and the settings move the highlight, and the component reads its index only once.
			key={`${state.game} ${isInSettings(state)}`}
			items={items.map(({label}, value) => ({label, value}))}
			initialIndex={state.overlay?.kind === 'menu' ? state.overlay.index : 0}
			indicatorComponent={NoIndicator}
			itemComponent={Item}
			onHighlight={({value}) => dispatch({type: 'highlight', index: value})}
			onSelect={({value}) => dispatch(items[value]!.intent)}
		/>
	);
}

export function Menu() {
	const {state} = useStore();
	const {body} = getPageLayout(state);
	const {logoHeight, hasTagline, rect, hidden} = menuLayout(state);
	// Clicks are matched against the layout, so the items must be exactly where it says.
	return (
		<Box
			flexGrow={1}
			height={rect.y - body.y + rect.height}
			flexDirection="column"
			justifyContent="flex-end"
			alignItems="center"
		>
			{logoHeight && (
				<Box marginBottom={1}>
					<Logo height={logoHeight} />
				</Box>
			)}
			{hasTagline && (
				<Box marginBottom={1}>
					<TonedText tone="strong">
						{isInSettings(state) ? 'Settings' : 'Two games on a chessboard'}
					</TonedText>
				</Box>
			)}
			<Box width={rect.width} height={rect.height} flexDirection="column" overflowY="hidden">
				<Box marginTop={-hidden} flexDirection="column" flexShrink={0}>
					<MenuSelect />
				</Box>
			</Box>
		</Box>
	);
}
