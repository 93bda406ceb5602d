/**
 * Pictures for squares that are at least two lines high. They use quadrant characters, which hold
 * 2×2 pixels each. A pixel is twice as tall as it is wide, like a `#` in the drawings below.
 */
import type {Extent} from '../../geometry.ts';
import {BRAILLE_BITS, toBraille} from './strokes.ts';

/** Each shape at every size, side by side. */
const DRAWINGS = {
	knight: `
		...#....  ...#....  ....#.#...  .....#.#....  .......#..#.....  .........#..#.......
		.#####..  .#####..  ..######..  ...#######..  .....########...  .......########.....
		##.###..  ##.####.  .###.####.  .###.######.  ...###..#######.  .....############...
		..####..  ..#####.  #########.  ###########.  ..##############  ...####..##########.
		                    ....####..  ##...######.  ################  ..##################
		                    ..######..  ....######..  .####...########  ####################
		                                ..#########.  ......#########.  .#####....##########
		                                              ....#########...  ........###########.
		                                              ..##############  ......###########...
		                                                                .....###########....
		                                                                ..##################`,
	queen: `
		#..##..#  #..##..#  #..##..#  .....##.....  .......##.......  .........##.........
		.#.##.#.  .#.##.#.  ##.##.##  #...####...#  #.....####.....#  ........####........
		...##...  ..####..  .######.  ###..##..###  ##.....##.....##  ##.......##.......##
		..####..  .######.  ..####..  .##########.  .###..####..###.  .###....####....###.
		                    .######.  ...######...  ..############..  .#####..####..#####.
		                              .##########.  ...##########...  ..################..
		                                            .....######.....  ...##############...
		                                            ..############..  ....############....
		                                                              .....##########.....
		                                                              ....############....
		                                                              ..################..`,
	dot: `
		.######.
		########
		########
		.######.`,
	ring: `
		.######.  ...######...
		##....##  .###....###.
		##....##  ##..####..##
		.######.  ##..####..##
		          .###....###.
		          ...######...`,
	cross: `
		##....##  .##......##.
		..####..  ..###..###..
		..####..  ....####....
		##....##  ....####....
		          ..###..###..
		          .##......##.`,
	star: `
		...##...  .....##.....
		########  ....####....
		..####..  ############
		.##..##.  ..########..
		          ..###..###..
		          .##......##.`,
};

export type SpriteShape = keyof typeof DRAWINGS;

/** The index is the sum of 1 (top left), 2 (top right), 4 (bottom left) and 8 (bottom right). */
const QUADRANTS = ' ▘▝▀▖▌▞▛▗▚▐▜▄▙▟█';

/** The drawings of a shape, each as its rows of pixels. */
function parseDrawings(shape: SpriteShape): string[][] {
	const rows = DRAWINGS[shape].split('\n\t\t').slice(1);
	return [...rows[0]!.matchAll(/\S+/g)].map(({index, 0: top}) =>
		rows.map(row => row.slice(index, index + top.length).trim()).filter(row => row !== ''),
	);
}

type Pixels = (x: number, y: number) => boolean;

/** The largest drawing of a shape that fits the given size, centred. */
function choosePixels(shape: SpriteShape, {width, height}: Extent, hasBadge: boolean): Pixels {
	// The corners stay free for the cursor and a badge. A two-line square has only the badge.
	const right = 2 * width - 2;
	const bottom = 2 * height - 2;
	const corners = [0, right].flatMap(x => [0, bottom].map(y => ({x, y})));
	const kept = width > 4 ? corners : hasBadge ? corners.slice(-1) : [];
	const placed = parseDrawings(shape)
		.filter((rows, at) => at === 0 || (rows.length <= 2 * height && rows[0]!.length <= 2 * width))
		.map((rows): Pixels => {
			const left = width - rows[0]!.length / 2;
			const top = height - Math.floor(rows.length / 2);
			return (x, y) => rows[y - top]?.[x - left] === '#';
		});
	const isClear = (pixels: Pixels) => kept.every(({x, y}) => quadrantAt(pixels, x, y) === ' ');
	return placed.findLast(isClear) ?? placed[0]!;
}

function quadrantAt(pixels: Pixels, x: number, y: number): string {
	const bit = (across: number, down: number) => Number(pixels(x + across, y + down));
	return QUADRANTS[bit(0, 0) + 2 * bit(1, 0) + 4 * bit(0, 1) + 8 * bit(1, 1)]!;
}

/** Only the outline of the drawing, in braille, which has two dots for each pixel. */
function outlineAt(pixels: Pixels, x: number, y: number): string {
	const has = (across: number, down: number) => pixels(x + across, y + (down >> 1));
	const isEdge = (across: number, down: number) =>
		has(across, down) && [-1, 1].some(by => !has(across + by, down) || !has(across, down + by));
	const bits = BRAILLE_BITS.reduce(
		(sum, bit, dot) => sum + (isEdge(dot & 1, dot >> 1) ? bit : 0),
		0,
	);
	return bits === 0 ? ' ' : toBraille(bits);
}

const sprites = new Map<string, readonly string[]>();

/** The lines of text that draw a shape at the given size. */
export function getSprite(
	shape: SpriteShape,
	room: Extent,
	{hasBadge = false, isHollow = false},
): readonly string[] {
	const key = `${shape} ${room.width} ${room.height} ${hasBadge} ${isHollow}`;
	if (!sprites.has(key)) {
		const pixels = choosePixels(shape, room, hasBadge);
		const characterAt = isHollow ? outlineAt : quadrantAt;
		const lineAt = (y: number) =>
			Array.from({length: room.width}, (_, x) => characterAt(pixels, 2 * x, 2 * y)).join('');
		sprites.set(key, [...Array(room.height).keys()].map(lineAt));
	}
	return sprites.get(key)!;
}
