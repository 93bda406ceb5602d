/** Text that can be clicked. */
import type {Span} from '../puzzles/spans.ts';
import type {Meaning} from '../state/actions.ts';

export interface Link extends Span {
	readonly intent?: Meaning | undefined;
}

export const lengthOf = (line: readonly Span[]): number =>
	line.reduce((sum, {text}) => sum + text.length, 0);

/** The action for a click on column `x` of a line. */
export function intentAlong(line: readonly Link[] = [], x: number): Link['intent'] {
	let end = 0;
	return x < 0 ? undefined : line.find(({text}) => (end += text.length) > x)?.intent;
}
