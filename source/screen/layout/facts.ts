/** Lays out the facts panel, which shows the score and the progress bar. */
import {wrap} from '../../describe/words.ts';
import type {Extent} from '../geometry.ts';
import {span, type Fact, type Span} from '../games/content.ts';
import {measureSpans, spaces, spread} from './links.ts';

type Bar = Extract<Fact, {bar: number}>;

/** From this width up, a fact that has no right side shares its line with the next. */
const WIDE = 55;

function justified({left, right, keys}: Exclude<Fact, Bar>, width: number): Span[] {
	if (!right) return [left];
	const withWords = (before: string, after: string) =>
		keys ? [keys[0], span(before, 'muted'), right, span(after, 'muted'), keys[1]] : [right];
	const explained = withWords(' slower  ', '  faster ');
	const end = measureSpans([left, ...explained]) < width ? explained : withWords(' ', ' ');
	return spread([left], end, width);
}

/** The progress bar, and under it the labels of its mark and its end. */
function barLines(fact: Bar, width: number): Span[][] {
	const {bar, of, symbols, pass, passLabel, endLabel, tone} = fact;
	if (symbols && measureSpans(symbols) <= width) return [[...symbols]];
	const toColumn = (value: number) => Math.ceil((value / of) * width);
	// Rounding must not fill the bar up to its mark or its end before the value gets there.
	const ahead = [pass ?? 0, of].filter(mark => mark > bar);
	const filled = Math.min(toColumn(bar), ...ahead.map(mark => toColumn(mark) - 1));
	const line = Array.from({length: width}, (_, x) =>
		x < filled ? span('━', tone) : span('─', 'faint'),
	);
	const labels: Span[] = [];
	for (const [value, label] of [
		[pass, passLabel],
		[of, endLabel],
	] as const) {
		if (value === undefined || value > of || !label) continue;
		const column = toColumn(value);
		const indent = column - measureSpans(labels) - label.length - 2;
		if (indent < (labels.length > 0 ? 1 : 0)) continue;
		const look = bar >= value ? tone : 'muted';
		line[column - 1] = span(column < width ? '┬' : '┐', look);
		labels.push(spaces(indent), span(`${label} ┘`, look));
	}
	return labels.length > 0 ? [line, labels] : [line];
}

/** A fact in two forms: in full, and cut to one line. */
function layOutFact(fact: Fact, width: number): {full: Span[][]; brief: Span[]} {
	if ('bar' in fact) {
		return {
			full: barLines(fact, width),
			brief: barLines({...fact, endLabel: undefined}, width)[0]!,
		};
	}
	const {left, right} = fact;
	const line = justified(fact, width);
	if (measureSpans(line) <= width) return {full: [line], brief: line};
	const parts = right ? [left, right] : [left];
	const full = parts.flatMap(part => wrap(part.text, width).map(text => [{...part, text}]));
	return {full, brief: [left]};
}

function sharedLine(first: Fact, second: Fact | undefined, width: number): Span[] | undefined {
	if (width < WIDE || 'bar' in first || first.right || !second || 'bar' in second) return undefined;
	const {left} = first;
	const room = Math.floor(0.4 * width);
	const line = [left, spaces(room - left.text.length), ...justified(second, width - room)];
	return left.text.length < room && measureSpans(line) <= width ? line : undefined;
}

/** Lays out as many facts as fit. A fact gets more than one line only if there are spare lines. */
export function factLines(facts: readonly Fact[], {width, height}: Extent): Span[][] {
	const lines: Span[][] = [];
	for (let index = 0; index < facts.length; index++) {
		const shared = sharedLine(facts[index]!, facts[index + 1], width);
		if (shared) {
			lines.push(shared);
			index++;
			continue;
		}
		const {full, brief} = layOutFact(facts[index]!, width);
		const toCome = facts.length - index - 1;
		lines.push(...(lines.length + full.length + toCome <= height ? full : [brief]));
	}
	// The bar only repeats the numbers, so it is left out first.
	const figures = facts.filter(fact => !('bar' in fact));
	return lines.length > height && figures.length < facts.length
		? factLines(figures, {width, height})
		: lines.slice(0, height);
}
