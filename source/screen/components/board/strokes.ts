/** Draws lines across the board, with characters that hold several pixels each. */
import type {Square} from '../../../engine/square.ts';
import type {Extent, Point} from '../../geometry.ts';
import type {SceneLine} from '../../../describe/scenes/scene.ts';
import {QUADRANTS} from './sprites.ts';

/** One character of a line. */
export interface LineCharacter extends Point {
	readonly kind: SceneLine['kind'];
	readonly text: string;
	readonly isMostlyFull: boolean;
}

/** A way to draw lines. A character is two pixels wide. */
interface Pen {
	/** The bit of each pixel in a character, row by row. */
	readonly bits: readonly number[];
	/** The pixels of each step of a line, as distances to the right of its middle. */
	readonly offsets: readonly number[];
	character(bits: number): string;
}

/** The quadrants of the pictures. They are half as wide as tall, so each step has two. */
export const SOLID_PEN: Pen = {
	bits: [1, 2, 4, 8],
	offsets: [-0.5, 0.5],
	character: bits => QUADRANTS[bits]!,
};

/** Braille dots, which stay apart where many lines cross. */
export const THIN_PEN: Pen = {
	bits: [1, 8, 2, 16, 4, 32, 64, 128],
	offsets: [0],
	character: bits => String.fromCodePoint(0x2800 + bits),
};

/** Later kinds are drawn over earlier ones. */
const LAYERS: ReadonlyArray<SceneLine['kind']> = ['ghost', 'trail', 'undo', 'supposed', 'attack'];
/** More leaps than this would be a tangle. The numbers on the squares show the rest of a walk. */
const MOST_LEAPS = {ghost: 1, trail: 3, undo: 1, supposed: 4, attack: 6};

/** The knight's leaps to draw: those nearest to the piece, whether behind it or ahead of it. */
export function selectLeaps(strokes: readonly SceneLine[]): SceneLine[] {
	const hasTip = strokes.filter(({kind}) => kind === 'supposed').length > 1;
	return LAYERS.flatMap(layer => {
		const leaps = strokes.filter(({kind}) => kind === layer);
		const most = MOST_LEAPS[layer];
		return layer === 'trail' ? leaps.slice(hasTip ? -1 : -most) : leaps.slice(0, most);
	});
}

function listPixels(start: Point, end: Point, {bits, offsets}: Pen): Point[] {
	const rows = bits.length / 2;
	const across = 2 * (end.x - start.x);
	const down = rows * (end.y - start.y);
	const length = Math.max(Math.abs(across), Math.abs(down));
	return Array.from({length}, (_, step) => (step + 0.5) / length).flatMap(share =>
		offsets.map(offset => ({
			x: Math.floor(2 * start.x + across * share + offset + 0.01),
			y: Math.floor(rows * start.y + down * share),
		})),
	);
}

/** The characters that strokes pass through. `findCentre` says where a square is, in characters. */
export function traceStrokes(
	strokes: readonly SceneLine[],
	findCentre: (square: Square) => Point,
	{width, height}: Extent,
	pen: Pen,
): LineCharacter[] {
	const rows = pen.bits.length / 2;
	const characters = new Map<number, Point & {stroke: SceneLine; bits: number}>();
	for (const stroke of strokes) {
		for (const pixel of listPixels(findCentre(stroke.from), findCentre(stroke.to), pen)) {
			const x = pixel.x >> 1;
			const y = Math.floor(pixel.y / rows);
			if (x < 0 || x >= width || y < 0 || y >= height) continue;
			const bit = pen.bits[(pixel.x & 1) + 2 * (pixel.y % rows)]!;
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
		text: pen.character(bits),
		isMostlyFull: pen.bits.filter(bit => bits & bit).length >= rows,
	}));
}
