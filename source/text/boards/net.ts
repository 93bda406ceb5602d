/**
 * The net under the reader, which knows no layout. A program writes all its boards alike. So a text that
 * was passed over is a damaged board if it has the shape of one that was read, or would have with one
 * value put right. Either may come first.
 */
import {lookalike, Unreadable} from '../unreadable.ts';
import {FEWEST_CELLS} from './row.ts';

/** `Row 3: Column 1` has two values, between the joints `^Row`, `:Column` and `$`. */
interface Shape {
	readonly joints: readonly string[];
	/** The first line that had it, and the start of that line. */
	readonly line: number;
	readonly source: string;
}

/** A number, such as `-1`, `0.01` or `14,200`, or a square, such as `a2` or `'a': 2`, though not the `x1` of `x1 = 2`. */
const VALUE = /(?:(?<![a-z\d])[a-zA-Z](?:["']: ?|(?!-?\d+ ?[=-])))?-?\d+(?:\.\d+|,\d{3}\b)*/g;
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

/** Adds the shape of a text, and gives it if it is new. */
function remember(shapes: Map<string, Shape>, text: string, line: number, source = ''): Shape[] {
	const start = text.slice(0, MOST.text);
	const blanked = start.replace(VALUE, '0');
	// One number alone has no shape to know it by.
	if (shapes.has(blanked) || start.trim() === '' || !Number.isNaN(Number(start))) return [];
	const shape = {joints: `^${blanked.replace(/\s/g, '')}$`.split('0'), line, source};
	if (shapes.size === MOST.shapes) shapes.delete(shapes.keys().next().value!);
	shapes.set(blanked, shape);
	return [shape];
}

export class Net {
	readonly #read = new Map<string, Shape>();
	readonly #passed = new Map<string, Shape>();

	addRead(text: string, line: number): void {
		for (const read of remember(this.#read, text, line)) {
			for (const passed of this.#passed.values()) expectUnlike(passed, read);
		}
	}

	addPassed(text: string, line: number, source: string): void {
		for (const passed of remember(this.#passed, text, line, source.slice(0, MOST.text))) {
			for (const read of this.#read.values()) expectUnlike(passed, read);
		}
	}
}

function expectUnlike(passed: Shape, read: Shape): void {
	if (isNear(passed, read)) throw new Unreadable(passed.line, lookalike(passed.source, read.line));
}
