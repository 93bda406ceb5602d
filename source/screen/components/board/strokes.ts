/** Lines across the board, in braille: each character has 2×4 square dots, and one ink. */
import type {Square} from '../../../engine/square.ts';
import type {Extent, Point} from '../../geometry.ts';
import type {Stroke} from '../../../describe/scenes/scene.ts';

/** The dots of one character, and the topmost stroke that passes through it. */
export interface Dots extends Point {
	bits: number;
	kind: Stroke['kind'];
	/** From 0 for the oldest leap of a trail that is drawn to 1 for the last. */
	youth: number;
}

/** Braille numbers its dots down the left, down the right, and then along the bottom. */
export const BITS = [0x01, 0x08, 0x02, 0x10, 0x04, 0x20, 0x40, 0x80];
/** A whole trail would be a tangle, so it fades away: these are the weights of its last leaps. */
const FADING = [2, 1, 1 / 2, 1 / 3];
const LAYERS: ReadonlyArray<Stroke['kind']> = ['ghost', 'trail', 'undo', 'supposed', 'attack'];

export const brailleOf = (bits: number): string => String.fromCodePoint(0x2800 + bits);

/** Whether the dots are high in their character, low, or both. */
export const asciiOf = (bits: number): string => (bits & 0x1b ? (bits & 0xe4 ? ':' : "'") : '.');

/** How many dots thick a stroke is, as one of `count`. A long supposed line is thin too. */
function weightOf(kind: Stroke['kind'], age: number, count: number): number {
	if (kind === 'ghost') return 1 / 2;
	return kind === 'supposed' && count > FADING.length ? 1 : FADING[age]!;
}

/** The characters that strokes pass through. `centreOf` says where a square is, in characters. */
export function traceStrokes(
	strokes: readonly Stroke[],
	centreOf: (square: Square) => Point,
	{width, height}: Extent,
): Iterable<Dots> {
	const characters = new Map<number, Dots>();

	function plot(across: number, down: number, kind: Dots['kind'], youth: number): void {
		const [x, y] = [across >> 1, down >> 2];
		if (x < 0 || x >= width || y < 0 || y >= height) return;
		const bit = BITS[2 * (down & 3) + (across & 1)]!;
		const under = characters.get(y * width + x);
		// Another kind of line is cut, or it would take on this one's ink.
		const bits = under?.kind === kind ? under.bits | bit : bit;
		characters.set(y * width + x, {x, y, bits, kind, youth});
	}

	function trace({kind, from, to}: Stroke, youth: number, weight: number): void {
		const [start, end] = [centreOf(from), centreOf(to)];
		const [across, down] = [2 * (end.x - start.x), 4 * (end.y - start.y)];
		const length = Math.max(Math.abs(across), Math.abs(down));
		const isSteep = length === Math.abs(down);
		// A light line leaves dots out, so that it is faint without colour too.
		for (let along = 0; along <= length; along += Math.ceil(1 / weight)) {
			const x = Math.floor(2 * start.x + (across * along) / length - 0.25);
			const y = Math.floor(4 * start.y + (down * along) / length - 0.25);
			plot(x, y, kind, youth);
			if (weight > 1) plot(x + Number(isSteep), y + Number(!isSteep), kind, youth);
		}
	}

	for (const layer of LAYERS) {
		const line = strokes.filter(({kind}) => kind === layer);
		for (const [index, stroke] of line.entries()) {
			const age = layer === 'trail' ? line.length - 1 - index : 0;
			if (age < FADING.length) {
				trace(stroke, 1 - age / (FADING.length - 1), weightOf(layer, age, line.length));
			}
		}
	}
	return characters.values();
}
