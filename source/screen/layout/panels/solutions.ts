import type {Extent} from '../../geometry.ts';
import {span, type Span} from '../../games/content.ts';
import type {SolutionList} from '../../games/search-views.ts';
import {positionOf, gameOf, scrollOf, type State, type WatchedSearch} from '../../state/state.ts';
import {solutionSentences, layOutSolutions, TILE_GAP} from '../solutions.ts';
import type {Panel} from './panel.ts';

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

export function solutionsPanel(state: State, {frame}: WatchedSearch): Panel {
	const {display, solver} = gameOf(state);
	const solutions = display.listSolutions(frame);
	const {title, entries, summary} = solutions;
	if (entries.length === 0) {
		const none = `No ${solver.solutionName} ${frame.finished ? 'was found' : 'so far'}.`;
		return {title, body: () => ({lines: [[span(none, 'muted')]]}), sentences: () => [none]};
	}
	const layOutIn = (extent: Extent, scroll = scrollOf(state, 'solutions')) =>
		layOutSolutions(solutions, positionOf(state).size, extent, scroll);
	return {
		// Pictures need no heading, and the twelve families of 8 queens then fit an 80×24 window.
		title: summary ? undefined : title,
		note(extent) {
			const {above, below} = layOutIn(extent);
			const ways = `${above > 0 ? '↑' : ''}${below > 0 ? '↓' : ''}`;
			return ways ? span(`${ways} more: j k`, 'warn') : undefined;
		},
		body: extent => ({
			solutions: layOutIn(extent),
			lines: summary ? [summaryLine(summary, extent.width)] : [],
		}),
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
