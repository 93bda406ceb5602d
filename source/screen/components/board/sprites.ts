/**
 * Pictures for squares that are at least two lines high. They use quadrant characters, which hold
 * 2×2 pixels each. A pixel is twice as tall as it is wide, like a `#` in the drawings below.
 */
import type {Extent} from '../../geometry.ts';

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
		..####..  ..######..  ...######...
		.######.  .########.  .##########.
		..####..  .########.  ############
		          ..######..  ############
		                      .##########.
		                      ...######...`,
	ring: `
		..####..  ..######..  ...######...
		.#....#.  .##....##.  .###....###.
		..####..  .##....##.  ##........##
		          ..######..  ##........##
		                      .###....###.
		                      ...######...`,
	cross: `
		..#..#..  ..#....#..  .##......##.
		...##...  ...#..#...  ..###..###..
		..#..#..  ....##....  ....####....
		          ...#..#...  ..###..###..
		          ..#....#..  .##......##.`,
	star: `
		...##...  .....##.....
		########  ....####....
		..####..  ############
		.#....#.  ..########..
		          ..###..###..
		          .##......##.`,
	question: `
		.#####..  ...######...
		.....##.  ..##....##..
		...###..  ........##..
		........  ......###...
		...##...  .....##.....
		          ............
		          .....##.....`,
};

export type SpriteShape = keyof typeof DRAWINGS;

/** The index is the sum of 1 (top left), 2 (top right), 4 (bottom left) and 8 (bottom right). */
export const QUADRANTS = ' ▘▝▀▖▌▞▛▗▚▐▜▄▙▟█';

/** The drawings of a shape, each as its rows of pixels. */
function parseDrawings(shape: SpriteShape): string[][] {
	const rows = DRAWINGS[shape].split('\n\t\t').slice(1);
	return [...rows[0]!.matchAll(/\S+/g)].map(({index, 0: top}) =>
		rows.map(row => row.slice(index, index + top.length).trim()).filter(row => row !== ''),
	);
}

/** A mark is about half as wide as its square, so that it does not outweigh a piece. */
function widestFor(shape: SpriteShape, {width, height}: Extent): number {
	if (shape === 'knight' || shape === 'queen') return 2 * width;
	// A star needs more pixels to look like one.
	return shape === 'star' ? 3 * height : Math.min(width, 2 * height) + 2;
}

/** Whether a shape's smallest drawing fits in this room. */
export const hasRoomFor = (shape: SpriteShape, room: Extent): boolean =>
	/\S+/.exec(DRAWINGS[shape])![0].length <= widestFor(shape, room);

type Pixels = (x: number, y: number) => boolean;

/** The largest drawing of a shape that fits, centred. */
function choosePixels(shape: SpriteShape, {width, height}: Extent, hasBadge: boolean): Pixels {
	// The corners stay free for the cursor and a badge. A two-line square has only the badge.
	const right = 2 * width - 2;
	const bottom = 2 * height - 2;
	const corners = [0, right].flatMap(x => [0, bottom].map(y => ({x, y})));
	const kept = width > 4 ? corners : hasBadge ? corners.slice(-1) : [];
	const placed = parseDrawings(shape)
		.filter(
			rows => rows.length <= 2 * height && rows[0]!.length <= widestFor(shape, {width, height}),
		)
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

const sprites = new Map<string, readonly string[]>();

/** The lines of text that draw a shape at the given size. */
export function getSprite(shape: SpriteShape, room: Extent, hasBadge: boolean): readonly string[] {
	const key = `${shape} ${room.width} ${room.height} ${hasBadge}`;
	if (!sprites.has(key)) {
		const pixels = choosePixels(shape, room, hasBadge);
		const lineAt = (y: number) =>
			Array.from({length: room.width}, (_, x) => quadrantAt(pixels, 2 * x, 2 * y)).join('');
		sprites.set(key, [...Array(room.height).keys()].map(lineAt));
	}
	return sprites.get(key)!;
}
