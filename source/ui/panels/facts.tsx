import type {Rect} from '../../game/geometry.ts';
import {factColumns} from '../../game/view/panels.ts';
import {span, type Fact, type Span} from '../../game/puzzles/spans.ts';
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

const GAP = 4;

interface Props {
	readonly title: string | undefined;
	readonly facts: readonly Fact[];
	readonly rect: Rect;
}

/** As many facts as fit. */
export function Facts({title, facts, rect}: Props) {
	const columns = title ? 1 : factColumns(rect);
	const width = Math.floor((rect.width + GAP) / columns) - GAP;
	const lines = rect.height - (title ? 1 : 0);
	return Array.from({length: columns}, (_, column) => (
		<Place key={column} rect={{...rect, x: rect.x + column * (width + GAP), width}}>
			{title && <Heading title={title} width={width} />}
			{facts.slice(column * lines, (column + 1) * lines).map((fact, index) => (
				<Line key={index} spans={factSpans(fact, width)} />
			))}
		</Place>
	));
}
