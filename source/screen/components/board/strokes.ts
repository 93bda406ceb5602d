/** Draws lines across the board in braille. Each character has 2×4 dots and one colour. */
import type {Square} from '../../../engine/square.ts';
import type {Extent, Point} from '../../geometry.ts';
import type {SceneLine} from '../../../describe/scenes/scene.ts';

/** The dots of one character, and the topmost stroke that passes through it. */
export interface Dots extends Point {
	bits: number;
	kind: SceneLine['kind'];
	/** How recent the leap is: 0 for the oldest that is drawn, and 1 for the latest. */
	recency: number;
}

/** Braille numbers its dots down the left, down the right, and then along the bottom. */
export const BRAILLE_BITS = [0x01, 0x08, 0x02, 0x10, 0x04, 0x20, 0x40, 0x80];
/**
 * Drawing every leap would be unreadable. These are the thicknesses of the last few, newest first.
 */
const FADING = [2, 1, 1 / 2, 1 / 3];
const LAYERS: ReadonlyArray<SceneLine['kind']> = ['ghost', 'trail', 'undo', 'supposed', 'attack'];

export const toBraille = (bits: number): string => String.fromCodePoint(0x2800 + bits);

/** An ASCII character that shows whether the dots are high, low, or both. */
export const toAsciiDots = (bits: number): string =>
	bits & 0x1b ? (bits & 0xe4 ? ':' : "'") : '.';

/** A line's thickness in dots. A tip's imagined walk is thin if it has many (`count`) leaps. */
function chooseThickness(kind: SceneLine['kind'], age: number, count: number): number {
	if (kind === 'ghost') return 1 / 2;
	return kind === 'supposed' && count > FADING.length ? 1 : FADING[age]!;
}

/** The characters that strokes pass through. `findCentre` says where a square is, in characters. */
export function traceStrokes(
	strokes: readonly SceneLine[],
	findCentre: (square: Square) => Point,
	{width, height}: Extent,
): Iterable<Dots> {
	const characters = new Map<number, Dots>();

	function plot(across: number, down: number, kind: Dots['kind'], recency: number): void {
		const x = across >> 1;
		const y = down >> 2;
		if (x < 0 || x >= width || y < 0 || y >= height) return;
		const bit = BRAILLE_BITS[2 * (down & 3) + (across & 1)]!;
		const under = characters.get(y * width + x);
		// The dots of another kind of line are removed, because they would get this line's colour.
		const bits = under?.kind === kind ? under.bits | bit : bit;
		characters.set(y * width + x, {x, y, bits, kind, recency});
	}

	function trace({kind, from, to}: SceneLine, recency: number, weight: number): void {
		const start = findCentre(from);
		const end = findCentre(to);
		const across = 2 * (end.x - start.x);
		const down = 4 * (end.y - start.y);
		const length = Math.max(Math.abs(across), Math.abs(down));
		const isSteep = length === Math.abs(down);
		// A thin line skips dots, so that it looks faint even without colour.
		for (let along = 0; along <= length; along += Math.ceil(1 / weight)) {
			const x = Math.floor(2 * start.x + (across * along) / length - 0.25);
			const y = Math.floor(4 * start.y + (down * along) / length - 0.25);
			plot(x, y, kind, recency);
			if (weight > 1) plot(x + Number(isSteep), y + Number(!isSteep), kind, recency);
		}
	}

	for (const layer of LAYERS) {
		const line = strokes.filter(({kind}) => kind === layer);
		for (const [index, stroke] of line.entries()) {
			const age = layer === 'trail' ? line.length - 1 - index : 0;
			if (age < FADING.length) {
				trace(stroke, 1 - age / (FADING.length - 1), chooseThickness(layer, age, line.length));
			}
		}
	}
	return characters.values();
}
