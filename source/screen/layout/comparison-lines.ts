/**
 * Lays out the Compare view. For each goal, every version of backtracking has a bar, and a full bar
 * is the work of plain backtracking. The other algorithms would not fit that scale, so they have a
 * table of their own.
 */
import type {Improvements} from '../../engine/search/search.ts';
import {wrap} from '../../describe/words.ts';
import type {Extent} from '../geometry.ts';
import {span, type Span, type Tone} from '../games/content.ts';
import {
	formatShare,
	type ComparisonEntry,
	type ComparisonTable,
	type PlacementCount,
} from './comparison.ts';
import {measureSpans, spaces, spread} from './links.ts';

type ChartLine = Span[];

/** A panel of this width has room for the algorithms' full names. */
const WIDE = 60;

const findLongest = (texts: readonly string[]) => Math.max(0, ...texts.map(({length}) => length));
const formatCount = ({figure, isPending}: PlacementCount) => figure || (isPending ? '…' : '');
const isExact = ({placements, isOver}: PlacementCount) => placements !== undefined && !isOver;

function nameSpan({algorithm, isCurrent}: ComparisonEntry, width: number): Span {
	const name = width >= WIDE ? algorithm.name : (algorithm.shortName ?? algorithm.name);
	return isCurrent ? span(`▸ ${name}`, 'strong') : span(`  ${name}`);
}

function chooseBarTone({prunes, orders}: Improvements): Tone {
	if (prunes && orders) return 'good';
	return prunes || orders ? 'accent' : 'muted';
}

/** A bar that is too long for its room ends in an arrow. */
function drawBar(fraction: number, room: number, tone: Tone): ChartLine {
	if (room < 1 || fraction === 0) return [];
	const length = Math.max(1, Math.round(fraction * room));
	if (length > room) return [span(`${'▇'.repeat(room - 1)}▸`, tone)];
	return [span('▇'.repeat(length), tone)];
}

/** An unfinished count has no known length, so its bar is a thin arrow that takes all its room. */
const drawOpenBar = (room: number): ChartLine =>
	room < 1 ? [] : [span(`${'─'.repeat(room - 1)}▸`, 'muted')];

/** For each goal, a heading and a bar for each version of backtracking. */
function drawBarCharts(table: ComparisonTable, width: number): ChartLine[][] {
	const {goals, plain, versionCount} = table;
	const versions = table.entries.filter(({algorithm}) => algorithm.improvements);
	const counts = [plain, ...versions.map(({results}) => results)];
	const nameWidth = Math.max(
		width >= WIDE ? 24 : 11,
		1 + findLongest(versions.map(entry => nameSpan(entry, width).text)),
	);
	const figureWidth = 1 + findLongest(counts.flat().filter(isExact).map(formatCount));
	const shares = counts.flatMap(results =>
		results.map((count, goal) => formatShare(count, plain[goal]!)),
	);
	const shareWidth = findLongest(shares) && findLongest(shares) + (width >= WIDE ? 4 : 2);
	const barRoom = width - nameWidth - figureWidth - shareWidth;
	const openBarRoom = barRoom + figureWidth - 1 - findLongest(counts.flat().map(formatCount));

	function drawRow(entry: ComparisonEntry, goal: number): ChartLine {
		const count = entry.results[goal]!;
		const name = nameSpan(entry, width);
		const share = formatShare(count, plain[goal]!);
		const figures = [
			span(formatCount(count), isExact(count) ? 'plain' : 'muted'),
			span(share.padStart(shareWidth), 'muted'),
		];
		const fraction = (count.placements ?? 0) / (plain[goal]!.placements || Infinity);
		const bar = count.isOver
			? drawOpenBar(openBarRoom)
			: drawBar(fraction, barRoom, chooseBarTone(entry.algorithm.improvements!));
		const left = bar.length > 0 ? [name, spaces(nameWidth - name.text.length), ...bar] : [name];
		return spread(left, figures, width);
	}

	/** Two unfinished counts say nothing about which is smaller, so the heading warns of them. */
	function chooseNote(goal: number): string {
		const shown = versions.map(({results}) => results[goal]!);
		if (shown.some(({isPending}) => isPending)) return 'counting…';
		if (shown.some(count => formatShare(count, plain[goal]!))) return 'of plain';
		return shown.some(({isOver}) => isOver) ? 'too many' : '';
	}

	return goals.map(({heading}, goal) => {
		const note = chooseNote(goal);
		return [
			spread(
				[span(heading, 'strong')],
				heading.length + note.length < width ? [span(note, 'muted')] : [],
				width,
			),
			...versions.map(entry => drawRow(entry, goal)),
			...Array.from({length: versionCount - versions.length}, () => []),
		];
	});
}

/** A column for each goal. A narrow panel has room for the first goal only. */
function drawOthers({goals, entries}: ComparisonTable, width: number): ChartLine[] {
	const others = entries.filter(({algorithm}) => !algorithm.improvements);
	if (others.length === 0) return [];
	const names = [span('Other ways', 'strong'), ...others.map(entry => nameSpan(entry, width))];
	const columns = goals.map(({columnHeading}, goal) => {
		const cells = [
			span(columnHeading, 'muted'),
			...others.map(({results}) =>
				span(formatCount(results[goal]!), isExact(results[goal]!) ? 'plain' : 'muted'),
			),
		];
		const columnWidth = findLongest(cells.map(({text}) => text)) + (goal > 0 ? 2 : 0);
		return cells.map(cell => ({...cell, text: cell.text.padStart(columnWidth)}));
	});
	const drawColumns = (count: number) =>
		names.map((name, row) =>
			spread(
				[name],
				columns.slice(0, count).map(cells => cells[row]!),
				width,
			),
		);
	const whole = drawColumns(columns.length);
	return whole.every(line => measureSpans(line) <= width) ? whole : drawColumns(1);
}

const withGaps = (blocks: readonly ChartLine[][]): ChartLine[] =>
	blocks
		.filter(({length}) => length > 0)
		.flatMap((block, index) => (index > 0 ? [[], ...block] : block));

/** As much as fits. The last things to go are the whole search's bars and the watched algorithm. */
export function comparisonLines(table: ComparisonTable, {width, height}: Extent): ChartLine[] {
	const charts = drawBarCharts(table, width);
	const others = drawOthers(table, width);
	const drawText = (sentences: readonly string[]) =>
		sentences.flatMap(sentence => wrap(sentence, width)).map(text => [span(text, 'muted')]);
	const summary = drawText(table.summary ? [table.summary] : []);
	const explanations = drawText(table.explanations);
	const isWatchingOther = table.entries.some(
		({algorithm, isCurrent}) => isCurrent && !algorithm.improvements,
	);
	const lastChart = charts.at(-1)!;
	const choices = [
		withGaps([...charts, others, [...summary, ...explanations]]),
		withGaps([...charts, others, summary]),
		withGaps([...charts, others]),
		[...charts, others].flat(),
		...(isWatchingOther
			? [[...lastChart, ...others], others]
			: [withGaps(charts), charts.flat(), lastChart]),
	];
	const fitting = choices.find(({length}) => length <= height);
	if (fitting) return fitting;

	const [heading, ...rows] = choices.at(-1)!;
	const current = rows.findIndex(([name]) => name?.text.startsWith('▸'));
	return [heading!, ...rows.slice(Math.max(0, current + 2 - height))].slice(0, height);
}
