/** Draws solid lines across the board, with the same quadrant characters as the pictures. */
import type {Square} from '../../../engine/square.ts';
import type {Extent, Point} from '../../geometry.ts';
import type {SceneLine} from '../../../describe/scenes/scene.ts';
import {QUADRANTS} from './sprites.ts';

/** One character of a line. */
export interface LineCharacter extends Point {
	readonly kind: SceneLine['kind'];
	readonly text: string;
}

/** Later kinds are drawn over earlier ones. */
const LAYERS: ReadonlyArray<SceneLine['kind']> = ['ghost', 'trail', 'undo', 'supposed', 'attack'];
/** More leaps than this would be a tangle. The numbers on the squares show the rest of a walk. */
const MOST_LEAPS = {ghost: 1, trail: 3, undo: 1, supposed: 4, attack: 2};

/** The knight's leaps to draw: those nearest to the piece, whether behind it or ahead of it. */
export function selectLeaps(strokes: readonly SceneLine[]): SceneLine[] {
	const hasTip = strokes.filter(({kind}) => kind === 'supposed').length > 1;
	return LAYERS.flatMap(layer => {
		const leaps = strokes.filter(({kind}) => kind === layer);
		const most = MOST_LEAPS[layer];
		return layer === 'trail' ? leaps.slice(hasTip ? -1 : -most) : leaps.slice(0, most);
	});
}

/** The pixels of a line, two across and two down to a character. No two meet only at a corner. */
function listPixels(start: Point, end: Point): Point[] {
	const across = 2 * (end.x - start.x);
	const down = 2 * (end.y - start.y);
	const length = Math.max(Math.abs(across), Math.abs(down));
	// A pixel is half as wide as it is tall, so each step has two, side by side.
	return Array.from({length}, (_, step) => (step + 0.5) / length).flatMap(share =>
		[-0.5, 0.5].map(offset => ({
			x: Math.floor(2 * start.x + across * share + offset + 0.01),
			y: Math.floor(2 * start.y + down * share),
		})),
	);
}

/** The ASCII character for a piece of line, from its direction and the pixels that it has. */
function chooseAscii({from, to}: SceneLine, bits: number): string {
	const across = to.col - from.col;
	const down = to.row - from.row;
	if (down === 0) return '-';
	if (across === 0) return bits & 0b0101 ? ' ' : '|';
	if (Math.abs(across) > Math.abs(down)) return bits & 0b0011 ? "'" : '.';
	// A steep line gets one character on each line of text.
	if (!(bits & 0b0001)) return ' ';
	return across * down > 0 ? '\\' : '/';
}

/** The characters that strokes pass through. `findCentre` says where a square is, in characters. */
export function traceStrokes(
	strokes: readonly SceneLine[],
	findCentre: (square: Square) => Point,
	{width, height}: Extent,
	unicode: boolean,
): LineCharacter[] {
	const characters = new Map<number, Point & {stroke: SceneLine; bits: number}>();
	for (const stroke of strokes) {
		for (const pixel of listPixels(findCentre(stroke.from), findCentre(stroke.to))) {
			const x = pixel.x >> 1;
			const y = pixel.y >> 1;
			if (x < 0 || x >= width || y < 0 || y >= height) continue;
			const bit = 1 << ((pixel.x & 1) + 2 * (pixel.y & 1));
			const under = characters.get(y * width + x);
			// A character has one colour, so the pixels of another kind of line are removed.
			const bits = under?.stroke.kind === stroke.kind ? under.bits | bit : bit;
			characters.set(y * width + x, {x, y, stroke, bits});
		}
	}
	return [...characters.values()].map(({x, y, stroke, bits}) => ({
		x,
		y,
		kind: stroke.kind,
		text: unicode ? QUADRANTS[bits]! : chooseAscii(stroke, bits),
	}));
}
