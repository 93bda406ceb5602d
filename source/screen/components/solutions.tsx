import {Box} from 'ink';
import {span} from '../games/content.ts';
import type {SolutionEntry} from '../games/search-views.ts';
import {TILE_GAP, type SolutionGrid} from '../layout/solutions.ts';
import {Lines, ChangingText, StyledLines} from './text.tsx';
import {paint} from './theme/paint.ts';
import {useTheme, type Theme} from './theme/theme.ts';

function thumbnail(
	{columns = [], isLatest}: SolutionEntry,
	form: SolutionGrid['form'],
	{palette, unicode}: Theme,
): string[] {
	const [top, bottom] = unicode ? '▀▄' : '"o';
	const style = {
		foreground: palette?.tones[isLatest ? 'good' : 'strong'],
		background: palette?.tones.faint,
		inverse: !palette,
	};
	const line = (draw: (col: number) => string) =>
		paint(columns.map((_, col) => draw(col)).join(''), style);
	if (form === 'large') {
		return columns.map(queen => line(col => (col === queen ? '██' : '  ')));
	}
	return Array.from({length: Math.ceil(columns.length / 2)}, (_, y) =>
		line(col => (col === columns[2 * y] ? top! : col === columns[2 * y + 1] ? bottom! : ' ')),
	);
}

function SolutionTile({
	entry,
	form,
	tile,
}: {readonly entry: SolutionEntry} & Pick<SolutionGrid, 'form' | 'tile'>) {
	const theme = useTheme();
	const {caption, description, isLatest} = entry;
	const tone = isLatest ? 'good' : caption.endsWith('*') ? 'warn' : 'muted';
	if (form === 'list') {
		return (
			<Box width={tile.width} justifyContent="space-between">
				<Lines
					lines={[[span(description, isLatest ? 'good' : 'plain')]]}
					width={tile.width - caption.length - 1}
				/>
				<ChangingText spans={[span(caption, tone)]} />
			</Box>
		);
	}
	return (
		<Box width={tile.width} height={tile.height} flexDirection="column">
			<StyledLines lines={thumbnail(entry, form, theme)} width={tile.width} />
			<Lines lines={[[span(caption, tone)]]} width={tile.width} />
		</Box>
	);
}

export const SolutionTiles = ({form, tile, rows}: SolutionGrid) =>
	rows.map((row, y) => (
		<Box key={y} columnGap={TILE_GAP} flexShrink={0}>
			{row.map((entry, x) => (
				<SolutionTile key={x} entry={entry} form={form} tile={tile} />
			))}
		</Box>
	));
