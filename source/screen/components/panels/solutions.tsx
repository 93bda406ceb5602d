import {Box} from 'ink';
import type {Extent} from '../../geometry.ts';
import type {SolutionEntry, SolutionList} from '../../puzzles/search-views.ts';
import {span, type Span} from '../../puzzles/content.ts';
import {gameOf, puzzleOf, scrollOf, type State, type WatchedSearch} from '../../state/state.ts';
import {
	solutionSentences,
	layOutSolutions,
	TILE_GAP,
	type SolutionGrid,
} from '../../layout/solutions.ts';
import {Lines, ChangingText, StyledLines, TonedText} from '../text.tsx';
import {paint} from '../theme/paint.ts';
import {useTheme, type Theme} from '../theme/theme.ts';
import type {Panel} from './panel.ts';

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

/**
 * The sum and its footnote. If they do not fit, drop the sum's last word, and then the footnote.
 */
function summaryLine(
	{brief, footnote}: NonNullable<SolutionList['summary']>,
	width: number,
): Span[] {
	const sums = footnote ? [brief, brief.replace(/ \w+$/, '')] : [];
	const sum = sums.find(({length}) => length + 2 + footnote!.length <= width);
	return sum ? [span(sum), span(`  ${footnote}`, 'warn')] : [span(brief)];
}

const Tiles = ({form, tile, rows}: SolutionGrid) =>
	rows.map((row, y) => (
		<Box key={y} columnGap={TILE_GAP} flexShrink={0}>
			{row.map((entry, x) => (
				<SolutionTile key={x} entry={entry} form={form} tile={tile} />
			))}
		</Box>
	));

export function solutionsPanel(state: State, {frame}: WatchedSearch): Panel {
	const {display, solver} = puzzleOf(state);
	const solutions = display.listSolutions(frame);
	const {title, entries, summary} = solutions;
	if (entries.length === 0) {
		const none = `No ${solver.solutionName} ${frame.finished ? 'was found' : 'so far'}.`;
		return {title, draw: () => <TonedText tone="muted">{none}</TonedText>, sentences: () => [none]};
	}
	const layOutIn = (extent: Extent, scroll = scrollOf(state, 'solutions')) =>
		layOutSolutions(solutions, gameOf(state).size, extent, scroll);
	return {
		title,
		note(extent) {
			const {above, below} = layOutIn(extent);
			const ways = `${above > 0 ? '↑' : ''}${below > 0 ? '↓' : ''}`;
			return ways ? span(`${ways} more: j k`, 'warn') : undefined;
		},
		draw: extent => (
			<>
				<Tiles {...layOutIn(extent)} />
				{summary && <Lines lines={[summaryLine(summary, extent.width)]} width={extent.width} />}
			</>
		),
		click(extent, {x, y}) {
			const {tile, rows} = layOutIn(extent);
			const step =
				rows[Math.floor(y / tile.height)]?.[Math.floor(x / (tile.width + TILE_GAP))]?.step;
			return step === undefined ? undefined : {type: 'go-to-step', step};
		},
		scrolls(extent) {
			const {above, below} = layOutIn(extent, 0);
			return {back: above, on: below};
		},
		sentences: () => solutionSentences(solutions),
	};
}
