/** Pictures for squares large enough to hold one, by the square's width in pixels. */

export type Shape = 'knight' | 'queen' | 'cross' | 'dot' | 'diamond';
type Sprite = readonly string[];

/** The pieces stand side by side for squares 8, 10, 12 and 14 pixels wide. */
const SHEETS = {
	knight: `
		..##..  ...#.#..  ....#.#...  .....#.#....
		.####.  ..#####.  ...#####..  ....######..
		######  .##.####  ..#######.  ...########.
		#..###  ########  .###.#####  ..###.######
		..###.  ###.####  ##########  .###########
		.#####  ...####.  ####.#####  ############
		        ..#####.  .#..######  #####.######
		        .#######  ...######.  .##..#######
		                  ..#######.  ....#######.
		                  .#########  ...########.
		                              ...########.
		                              ..##########`,
	queen: `
		..##..  ...##...  ....##....  .....##.....
		#.##.#  #..##..#  #...##...#  #....##....#
		######  ##.##.##  ##.####.##  ##..####..##
		.####.  ########  ##.####.##  ###.####.###
		......  .######.  ##########  ############
		.####.  .######.  .########.  .##########.
		        ........  .########.  .##########.
		        .######.  ..######..  ..########..
		                  ..........  ..########..
		                  .########.  ............
		                              .##########.
		                              .##########.`,
};

export const SMALLEST_SPRITE_SQUARE = 8;

function pieceSprite(piece: keyof typeof SHEETS, side: number): Sprite {
	let left = 0;
	for (let smaller = SMALLEST_SPRITE_SQUARE; smaller < side; smaller += 2) left += smaller;
	const rows = SHEETS[piece].split('\n\t\t').slice(1, side - 1);
	return rows.map(row => row.slice(left, left + side - 2));
}

/** Whether a pixel is inked, by its distance across and down from the centre of a square of side 1. */
const FIGURES = {
	cross: (x: number, y: number) => Math.abs(x - y) < 0.05 && Math.max(x, y) < 0.3,
	dot: (x: number, y: number) => Math.hypot(x, y) < 0.21,
	diamond: (x: number, y: number) => x + y < 0.31,
};

/** The inked pixels of a shape, from the top left of its square. */
export function pixelsOf(shape: Shape, side: number): Array<{x: number; y: number}> {
	const sprite = shape === 'knight' || shape === 'queen' ? pieceSprite(shape, side) : undefined;
	const offCentre = (at: number) => Math.abs(at + 0.5 - side / 2) / side;
	const isInked = (x: number, y: number) =>
		sprite
			? sprite[y - 1]?.[x - 1] === '#'
			: FIGURES[shape as keyof typeof FIGURES](offCentre(x), offCentre(y));
	return Array.from({length: side * side}, (_, index) => ({
		x: index % side,
		y: Math.floor(index / side),
	})).filter(({x, y}) => isInked(x, y));
}
