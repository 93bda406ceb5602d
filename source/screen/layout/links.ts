/** Text that can be clicked. */
import {span, type Span} from '../games/content.ts';
import type {InputIntent} from '../state/actions.ts';

export interface Link extends Span {
	readonly intent?: InputIntent | undefined;
}

export const measureSpans = (line: readonly Span[]): number =>
	line.reduce((sum, {text}) => sum + text.length, 0);

/** The action for a click on column `x` of a line. */
export function intentAtColumn(line: readonly Link[] = [], x: number): Link['intent'] {
	let end = 0;
	return x < 0 ? undefined : line.find(({text}) => (end += text.length) > x)?.intent;
}

export const spaces = (count: number): Span => span(' '.repeat(Math.max(0, count)));

/** `left`, and then `right` at the right edge. At least one space parts them. */
export const spread = (left: readonly Link[], right: readonly Link[], width: number): Link[] => [
	...left,
	spaces(Math.max(1, width - measureSpans(left) - measureSpans(right))),
	...right,
];
