/** Text that can be clicked. */
import type {Span} from '../puzzles/content.ts';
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
