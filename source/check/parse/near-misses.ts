/**
 * The net under the reader, which knows no layout. A program writes all its boards alike. So a text that
 * was passed over is a damaged board if it has the shape of one that was read, or would have with one
 * value put right. Either may come first.
 */
import {lookalike, Unreadable} from './errors.ts';
import type {Piece} from './tokens.ts';
import {FEWEST_CELLS} from './row.ts';

/** `Row 3: Column 1` has two values, between the joints `^Row`, `:Column` and `$`. */
interface Shape {
	readonly joints: readonly string[];
	/** The first line that had it. */
	readonly line: number;
	readonly text: string;
}

/** A number, such as `-1` or `14,200`, or a square, such as `a2` or `'a': 2`, though not the `x1` of `x1 = 2`. */
const VALUE = /(?:(?<![a-z\d])[a-zA-Z](?:["']: ?|(?!-?\d+ ?[=-])))?-?\d+(?:,\d{3}\b)*/g;
/** A time is no value of a board. */
const FRACTION = /\d+\.\d+/g;
/** How many shapes of each kind are remembered, how much of a text counts, and the longest slip. */
const MOST = {shapes: 500, text: 500, slip: 10};

function isNear(passed: Shape, read: Shape): boolean {
	// Counting stops early, so that the lists of every size have one shape.
	const countOf = ({joints}: Shape) => Math.min(joints.length - 1, FEWEST_CELLS);
	const lost = countOf(read) - countOf(passed);
	if (lost < 0 || lost > 1) return false;
	const [outline, known] = [passed.joints.join(''), [...new Set(read.joints)]];
	const odd = passed.joints.filter(joint => !known.includes(joint));
	const absent = known.filter(joint => !outline.includes(joint));
	// Any title is one slip away from a shape as bare as that of `1 2`.
	const isBare = countOf(read) + known.join('').length - '^$'.length < FEWEST_CELLS;
	if (isBare) return lost + odd.length + absent.length === 0;
	// In a long list, a slip may spoil the joints on both sides of its value.
	const spare = countOf(passed) === FEWEST_CELLS ? 1 : 0;
	const isShort = odd.join('').length <= 2 * known.join('').length + MOST.slip;
	return odd.length <= 1 + spare && absent.length <= spare && isShort;
}

/** The text with each value as `0` and no spaces, unless it is one number alone, which could be any. */
function blanked(text: string): string | undefined {
	const start = text.slice(0, MOST.text);
	const key = `^${start.replace(FRACTION, '~').replace(VALUE, '0').replace(/\s/g, '')}$`;
	return key === '^$' || (key === '^0$' && !/[a-z]/i.test(start)) ? undefined : key;
}

export class Net {
	readonly #shapes = {read: new Map<string, Shape>(), passed: new Map<string, Shape>()};

	/** Remembers the shape of a text, and throws if it is near one of the other kind. */
	add(kind: 'read' | 'passed', text: string, {line, source, content}: Piece): void {
		const [key, shapes] = [blanked(text), this.#shapes[kind]];
		if (key === undefined || shapes.has(key)) return;
		if (shapes.size === MOST.shapes) shapes.delete(shapes.keys().next().value!);
		const shape = {joints: key.split('0'), line, text: source || content.text};
		shapes.set(key, shape);
		for (const other of this.#shapes[kind === 'read' ? 'passed' : 'read'].values()) {
			const [passed, read] = kind === 'read' ? [other, shape] : [shape, other];
			if (isNear(passed, read)) {
				throw new Unreadable(passed.line, lookalike(passed.text, read.line));
			}
		}
	}
}
