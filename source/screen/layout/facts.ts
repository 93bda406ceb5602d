/** Lays out the facts panel, which shows the score and the progress bar. */
import {wrap} from '../../describe/words.ts';
import type {Extent} from '../geometry.ts';
import {span, type Fact, type Span} from '../games/content.ts';
import {measureSpans, spread} from './links.ts';

type Bar = Extract<Fact, {bar: number}>;
type Figures = Exclude<Fact, Bar>;

/** Below this width, even a search's figures take a line each. */
const NARROW = 20;

function barLine({bar, of, symbols, tone}: Bar, width: number): Span[] {
	if (symbols && measureSpans(symbols) <= width) return [...symbols];
	// Rounding must not fill the bar before the value gets to its end.
	const filled = bar < of ? Math.min(Math.ceil((bar / of) * width), width - 1) : width;
	return [span('━'.repeat(filled), tone), span('─'.repeat(width - filled), 'faint')];
}

/** The ways to write a fact's right side, the longest first. The speed stands between its keys. */
function listEndings({right, keys}: Figures): Span[][] {
	if (!right || !keys) return [right ? [right] : []];
	const rate = right.text.replace(/.*: /, '');
	const texts = [` slower  ${right.text}  faster `, ` ${right.text} `, ` ${rate} `];
	return texts.map(text => [keys[0], {...right, text}, keys[1]]);
}

/** As many of a fact's figures as fit on one line. Its right side is left out before its second figure. */
function figuresLine(fact: Figures, width: number): Span[] {
	const {left, more = []} = fact;
	const startWith = (count: number) => [
		left,
		...more.slice(0, count).flatMap(figure => [span('  '), figure]),
	];
	for (let count = more.length; count >= Math.min(1, more.length); count--) {
		const start = startWith(count);
		// The speed keeps its name at the cost of a third figure.
		const endings = listEndings(fact).slice(0, count > 1 ? 2 : undefined);
		const end = endings.find(end => measureSpans([...start, ...end]) + 1 < width);
		if (end) return spread(start, end, width);
	}
	return measureSpans(startWith(1)) <= width ? startWith(1) : [left];
}

/** A fact that does not fit takes more lines, unless it has further figures to leave out. */
function wrapFact(fact: Fact, width: number): Span[][] {
	if ('bar' in fact) return [barLine(fact, width)];
	const second = fact.more?.[0] ?? fact.right;
	const parts = second ? [fact.left, second] : [fact.left];
	if (fact.more ? width >= NARROW : measureSpans(parts) + 1 < width) {
		return [figuresLine(fact, width)];
	}
	return parts.flatMap(part => wrap(part.text, width).map(text => [{...part, text}]));
}

/** Lays out as many facts as fit. A fact gets more than one line only if there are spare lines. */
export function factLines(facts: readonly Fact[], {width, height}: Extent): Span[][] {
	// The bar only repeats the numbers, so it is left out first.
	const shown = facts.length > height ? facts.filter(fact => !('bar' in fact)) : facts;
	const lines: Span[][] = [];
	for (const [index, fact] of shown.entries()) {
		const full = wrapFact(fact, width);
		const toCome = shown.length - index - 1;
		const fits = lines.length + full.length + toCome <= height;
		lines.push(...(fits || full.length === 1 || 'bar' in fact ? full : [[fact.left]]));
	}
	return lines.slice(0, height);
}
