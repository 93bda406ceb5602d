import {Text} from 'ink';
import SelectInput, {type IndicatorProps, type ItemProps} from 'ink-select-input';
import {menuLayout} from '../game/view/controls.ts';
import {centring, type Rect} from '../game/geometry.ts';
import {span} from '../game/puzzles/spans.ts';
import type {Intent} from '../game/state/actions.ts';
import type {MenuItem} from '../game/view/menu.ts';
import {drawSquares} from './board/draw-board.ts';
import {Line} from './line.tsx';
import {Place} from './place.tsx';
import {useTheme} from './theme/theme.ts';

const TAGLINE = 'Two puzzles on a chessboard';
const LABEL_WIDTH = 13;
const EMBLEM = [
	{piece: 'knight', spot: undefined},
	{piece: 'knight', spot: {mark: 'piece'}},
	{piece: 'queen', spot: {mark: 'pinned'}},
	{piece: 'queen', spot: undefined},
] as const;

function Emblem({rect}: {readonly rect: Rect}) {
	const lines = drawSquares(
		EMBLEM,
		{width: rect.width / EMBLEM.length, height: rect.height},
		useTheme(),
	);
	return (
		<Place rect={rect}>
			<Text>{lines.join('\n')}</Text>
		</Place>
	);
}

const Indicator = ({isSelected}: IndicatorProps) => (
	<Line spans={[span(isSelected ? '▸ ' : '  ', 'accent')]} />
);

const Item = ({label, isSelected}: ItemProps) => (
	<Line
		spans={[
			span(label.slice(0, LABEL_WIDTH), isSelected ? 'strong' : 'plain'),
			span(label.slice(LABEL_WIDTH), isSelected ? 'accent' : 'muted'),
		]}
	/>
);

interface SelectProps {
	readonly items: readonly MenuItem[];
	readonly index: number;
	readonly width: number;
	readonly onIntent: (intent: Intent) => void;
}

export function MenuSelect({items, index, width, onIntent}: SelectProps) {
	const choices = items.map(({label, detail}, value) => {
		const full = label.padEnd(LABEL_WIDTH) + detail;
		return {value, label: full.length + 2 <= width ? full : label};
	});
	return (
		<SelectInput
			items={choices}
			initialIndex={index}
			indicatorComponent={Indicator}
			itemComponent={Item}
			onHighlight={({value}) => onIntent({type: 'highlight', index: value})}
			onSelect={({value}) => onIntent(items[value]!.intent)}
		/>
	);
}

export function Menu({body, ...select}: Omit<SelectProps, 'width'> & {readonly body: Rect}) {
	const {emblem, tagline, items} = menuLayout(body, select.items.length);
	return (
		<>
			{emblem && <Emblem rect={emblem} />}
			<Place rect={tagline}>
				<Line
					spans={[span(' '.repeat(centring(tagline.width, TAGLINE.length)) + TAGLINE, 'strong')]}
				/>
			</Place>
			<Place rect={items}>
				<MenuSelect {...select} width={items.width} />
			</Place>
		</>
	);
}
