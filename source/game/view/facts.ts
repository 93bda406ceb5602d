/** The facts as rows of a panel. */
import {wrap} from '../../text/wrap.ts';
import type {Extent} from '../geometry.ts';
import {span, type Fact, type Span} from '../puzzles/spans.ts';
import type {State} from '../state/state.ts';
import {viewOf} from './current.ts';

export const FACT_GAP = 4;
export const TWO_FACT_COLUMNS = 74;

export const factWidth = (width: number): number =>
	width >= TWO_FACT_COLUMNS ? (width - FACT_GAP) >> 1 : width;

/** As many facts as fit, in one column or two. A row that is too long takes spare lines, if any. */
export function factColumns(state: State, {width, height}: Extent): Fact[][] {
	const {facts} = viewOf(state);
	const room = factWidth(width);
	const columns = room < width ? 2 : 1;
	let spare = columns * height - facts.length;
	const rows = facts.flatMap((fact): Fact[] => {
		if ('bar' in fact) return [fact];
		const {left, right} = fact;
		if (left.text.length + (right ? right.text.length + 1 : 0) <= room) return [fact];
		const lines = [left, right].flatMap(part =>
			part ? wrap(part.text, room).map(text => ({left: {...part, text}})) : [],
		);
		if (lines.length - 1 > spare) return [{left}];
		spare -= lines.length - 1;
		return lines;
	});
	return columns === 1
		? [rows.slice(0, height)]
		: [rows.slice(0, height), rows.slice(height, 2 * height)];
}

export function barSpans(
	{bar, of, pass, tone}: Extract<Fact, {bar: number}>,
	width: number,
): Span[] {
	const columnOf = (value = 0) => Math.ceil((value / of) * width);
	// Rounding must not carry the bar to a mark, or to the end, before the walk gets there.
	const ahead = [pass, of].filter(mark => mark !== undefined && mark > bar);
	const filled = Math.min(columnOf(bar), ...ahead.map(mark => columnOf(mark) - 1));
	return Array.from({length: width}, (_, x) => {
		return span(
			x + 1 === columnOf(pass) ? '┼' : x < filled ? '━' : '─',
			x < filled ? tone : 'faint',
		);
	});
}
