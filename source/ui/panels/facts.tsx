import type {Rect} from '../../layout/geometry.ts';
import {span, type Fact, type Span} from '../../puzzles/view.ts';
import {Heading} from '../heading.tsx';
import {Line} from '../line.tsx';
import {Place} from '../place.tsx';

function barSpans({bar, of, goal, tone}: Extract<Fact, {bar: number}>, width: number): Span[] {
	const columnOf = (value: number) => Math.ceil((value / of) * width);
	const goalAt = goal === undefined ? -1 : columnOf(goal) - 1;
	// Rounding must not carry the bar to the goal, or to the end, before the walk gets there.
	const limit = goal !== undefined && bar < goal ? goalAt : bar < of ? width - 1 : width;
	const filled = Math.min(columnOf(bar), limit);
	const cells = Array.from({length: width}, (_, x) =>
		x === goalAt ? '┃' : x < filled ? '━' : '─',
	).join('');
	return [span(cells.slice(0, filled), tone), span(cells.slice(filled), 'faint')];
}

function factSpans(fact: Fact, width: number): Span[] {
	if ('bar' in fact) return barSpans(fact, width);
	const {left, right} = fact;
	const room = width - left.text.length;
	return right && right.text.length < room
		? [left, span(right.text.padStart(room), right.tone)]
		: [left];
}

interface Props {
	readonly title: string;
	readonly facts: readonly Fact[];
	readonly rect: Rect;
}

/** As many facts as fit. Where space is short, the title is the first thing to go. */
export function Facts({title, facts, rect}: Props) {
	const hasTitle = rect.height > Math.min(facts.length, 3);
	return (
		<Place rect={rect}>
			{hasTitle && <Heading title={title} width={rect.width} />}
			{facts.slice(0, rect.height - Number(hasTitle)).map((fact, index) => (
				<Line key={index} spans={factSpans(fact, rect.width)} />
			))}
		</Place>
	);
}
