import {Box} from 'ink';
import type {Extent} from '../../geometry.ts';
import type {Exhibit, Gallery} from '../../puzzles/watcher.ts';
import {span, type Span} from '../../puzzles/spans.ts';
import {gameOf, puzzleOf, scrollOf, type State, type Watch} from '../../state/state.ts';
import {gallerySentences, hang, TILE_GAP, type Hanging} from '../../layout/gallery.ts';
import {Lines, Live, Painted, Toned} from '../text.tsx';
import {paint} from '../theme/paint.ts';
import {useTheme, type Theme} from '../theme/theme.ts';
import type {Panel} from './panel.ts';

function thumbnail(
	{columns = [], isLatest}: Exhibit,
	form: Hanging['form'],
	{palette, unicode}: Theme,
): string[] {
	const [top, bottom] = unicode ? '▀▄' : '"o';
	const pen = {
		foreground: palette?.tones[isLatest ? 'good' : 'strong'],
		background: palette?.tones.faint,
		inverse: !palette,
	};
	const line = (draw: (col: number) => string) =>
		paint(columns.map((_, col) => draw(col)).join(''), pen);
	if (form === 'large') {
		return columns.map(queen => line(col => (col === queen ? '██' : '  ')));
	}
	return Array.from({length: Math.ceil(columns.length / 2)}, (_, y) =>
		line(col => (col === columns[2 * y] ? top! : col === columns[2 * y + 1] ? bottom! : ' ')),
	);
}

function Tile({exhibit, form, tile}: {readonly exhibit: Exhibit} & Pick<Hanging, 'form' | 'tile'>) {
	const theme = useTheme();
	const {caption, description, isLatest} = exhibit;
	const tone = isLatest ? 'good' : caption.endsWith('*') ? 'warn' : 'muted';
	if (form === 'list') {
		return (
			<Box width={tile.width} justifyContent="space-between">
				<Lines
					lines={[[span(description, isLatest ? 'good' : 'plain')]]}
					width={tile.width - caption.length - 1}
				/>
				<Live spans={[span(caption, tone)]} />
			</Box>
		);
	}
	return (
		<Box width={tile.width} height={tile.height} flexDirection="column">
			<Painted lines={thumbnail(exhibit, form, theme)} width={tile.width} />
			<Lines lines={[[span(caption, tone)]]} width={tile.width} />
		</Box>
	);
}

/**
 * The sum and its footnote. If they do not fit, drop the sum's last word, and then the footnote.
 */
function summaryLine({brief, footnote}: NonNullable<Gallery['summary']>, width: number): Span[] {
	const sums = footnote ? [brief, brief.replace(/ \w+$/, '')] : [];
	const sum = sums.find(({length}) => length + 2 + footnote!.length <= width);
	return sum ? [span(sum), span(`  ${footnote}`, 'warn')] : [span(brief)];
}

const Tiles = ({form, tile, rows}: Hanging) =>
	rows.map((row, y) => (
		<Box key={y} columnGap={TILE_GAP} flexShrink={0}>
			{row.map((exhibit, x) => (
				<Tile key={x} exhibit={exhibit} form={form} tile={tile} />
			))}
		</Box>
	));

export function solutionsPanel(state: State, {frame}: Watch): Panel {
	const {display, solver} = puzzleOf(state);
	const gallery = display.gallery(frame);
	const {title, exhibits, summary} = gallery;
	if (exhibits.length === 0) {
		const none = `No ${solver.solutionName} ${frame.finished ? 'was found' : 'so far'}.`;
		return {title, draw: () => <Toned tone="muted">{none}</Toned>, sentences: () => [none]};
	}
	const hangIn = (extent: Extent, scroll = scrollOf(state, 'solutions')) =>
		hang(gallery, gameOf(state).size, extent, scroll);
	return {
		title,
		note(extent) {
			const {above, below} = hangIn(extent);
			const ways = `${above > 0 ? '↑' : ''}${below > 0 ? '↓' : ''}`;
			return ways ? span(`${ways} more: j k`, 'warn') : undefined;
		},
		draw: extent => (
			<>
				<Tiles {...hangIn(extent)} />
				{summary && <Lines lines={[summaryLine(summary, extent.width)]} width={extent.width} />}
			</>
		),
		click(extent, {x, y}) {
			const {tile, rows} = hangIn(extent);
			const step =
				rows[Math.floor(y / tile.height)]?.[Math.floor(x / (tile.width + TILE_GAP))]?.step;
			return step === undefined ? undefined : {type: 'go-to-step', step};
		},
		scrolls(extent) {
			const {above, below} = hangIn(extent, 0);
			return {back: above, on: below};
		},
		sentences: () => gallerySentences(gallery),
	};
}
