/**
 * Pictures for squares of two lines or more. They are drawn in quadrants, four pixels to a
 * character, so a pixel is twice as tall as it is wide, just as it looks below.
 */
import type {Extent} from '../../game/geometry.ts';

/** Each shape at every size, side by side. */
const SHEETS = {
	knight: `
		..##..  ....#.#...  .....#.#....  .......#..#.....  .........#..#.......
		#####.  ..######..  ...#######..  .....########...  .......########.....
		..####  .###.####.  .###.######.  ...###..#######.  .....############...
		.#####  #########.  ###########.  ..##############  ...####..##########.
		        ....####..  ##...######.  ################  ..##################
		        ..######..  ....######..  .####...########  ####################
		                    ..##########  ......#########.  .#####....##########
		                                  ....#########...  ........###########.
		                                  ..##############  ......###########...
		                                                    .....###########....
		                                                    ..##################`,
	queen: `
		#.##.#  #..##..#  .....##.....  .......##.......  .........##.........
		######  ##.##.##  #...####...#  #.....####.....#  ........####........
		.####.  .######.  ###..##..###  ##.....##.....##  ##.......##.......##
		        ..####..  .##########.  .###..####..###.  .###....####....###.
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
		....##....  .....##.....
		##########  ....####....
		..######..  ############
		.###..###.  ..########..
		            ..###..###..
		            .##......##.`,
};

export type Shape = keyof typeof SHEETS;

/** By the sum of 1, 2, 4 and 8 for the top left, top right, bottom left and bottom right. */
const QUADRANTS = ' ▘▝▀▖▌▞▛▗▚▐▜▄▙▟█';

/** The drawings of a sheet, each as its rows of pixels. */
function drawingsOf(shape: Shape): string[][] {
	const rows = SHEETS[shape].split('\n\t\t').slice(1);
	return [...rows[0]!.matchAll(/\S+/g)].map(({index, 0: top}) =>
		rows.map(row => row.slice(index, index + top.length).trim()).filter(row => row !== ''),
	);
}

function draw(shape: Shape, {width, height}: Extent): string[] {
	const drawings = drawingsOf(shape);
	// A picture leaves a column each side for the cursor's corners, or half of one where it must.
	const widest = 2 * width - (width > 6 ? 4 : 2);
	const fits = (rows: string[]) => rows.length <= 2 * height && rows[0]!.length <= widest;
	const rows = drawings.findLast(fits) ?? drawings[0]!;
	const left = width - rows[0]!.length / 2;
	const top = height - Math.floor(rows.length / 2);
	const bit = (x: number, y: number) => Number(rows[y - top]?.[x - left] === '#');
	const character = (x: number, y: number) =>
		QUADRANTS[bit(x, y) + 2 * bit(x + 1, y) + 4 * bit(x, y + 1) + 8 * bit(x + 1, y + 1)];
	return Array.from({length: height}, (_, y) =>
		Array.from({length: width}, (_, x) => character(2 * x, 2 * y)).join(''),
	);
}

const sprites = new Map<string, readonly string[]>();

/** The lines of a shape's largest drawing that suits some room, in the middle of that room. */
export function spriteOf(shape: Shape, room: Extent): readonly string[] {
	const key = `${shape} ${room.width} ${room.height}`;
	return sprites.get(key) ?? sprites.set(key, draw(shape, room)).get(key)!;
}
