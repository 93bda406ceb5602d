/** Draws single squares, at one cell size and in one theme. */
import type {Extent, Point} from '../../game/geometry.ts';
import type {Puzzle} from '../../game/puzzles/puzzle.ts';
import type {Spot} from '../../game/puzzles/scene.ts';
import type {Colour} from '../theme/colour.ts';
import type {Pen} from '../theme/paint.ts';
import type {Fill, Ink} from '../theme/palettes.ts';
import type {Theme} from '../theme/theme.ts';
import {TEXT_COLOUR, type Canvas} from './canvas.ts';
import {LOOKS, PIECE_GLYPHS} from './looks.ts';
import {pixelsOf, SMALLEST_SPRITE_SQUARE, type Shape} from './sprites.ts';

/** A square to draw. Its place is the character at its top left. */
export interface Tile extends Point {
	readonly isDark: boolean;
	readonly spot: Spot | undefined;
	readonly hasCursor?: boolean;
}

/** The label between brackets, or after a pointer where brackets would hide some of it. */
function withCursor(label: string, width: number): string {
	if (label.length > width - 2) return `▸${label}`.slice(0, width);
	if (label === '') return `[${' '.repeat(Math.min(width - 2, 4))}]`;
	return label.length + 4 <= width ? `[ ${label} ]` : `[${label}]`;
}

export class SquarePainter {
	readonly #canvas: Canvas;
	readonly #cell: Extent;
	readonly #theme: Theme;
	readonly #piece: Puzzle['piece'];
	readonly #shapes = new Map<Shape, Point[]>();
	/** Whether squares are large enough for pictures. */
	readonly isLarge: boolean;
	/** How many pixels lower than its first line a square begins, so that it has a middle line. */
	readonly drop: number;

	constructor(canvas: Canvas, cell: Extent, theme: Theme, piece: Puzzle['piece']) {
		this.#canvas = canvas;
		this.#cell = cell;
		this.#theme = theme;
		this.#piece = piece;
		this.isLarge = theme.unicode && cell.width >= SMALLEST_SPRITE_SQUARE;
		this.drop = theme.unicode && theme.palette && cell.height % 2 === 0 ? 1 : 0;
	}

	hasPicture(tile: Tile): boolean {
		return this.#shapeOf(tile) !== undefined;
	}

	background(tile: Tile): void {
		const {width, height} = this.#cell;
		const colour = this.#fillOf(tile);
		if (colour) {
			this.#canvas.fill({x: tile.x, y: 2 * tile.y + this.drop, width, height: 2 * height}, colour);
		} else if (!this.#theme.unicode) {
			// ASCII has no shading that leaves the glyphs legible, so a dot marks each square.
			this.#canvas.write(
				{x: tile.x + Math.floor((width - 1) / 2), y: tile.y + Math.floor(height / 2)},
				'.',
				{},
			);
		} else if (tile.isDark && !tile.hasCursor && !this.hasPicture(tile)) {
			for (let y = tile.y; y < tile.y + height; y++) {
				this.#canvas.write({x: tile.x, y}, '░'.repeat(width), {});
			}
		}
	}

	foreground(tile: Tile): void {
		const {spot, hasCursor} = tile;
		if (!spot && !hasCursor) return;
		const {width, height} = this.#cell;
		const look = spot && LOOKS[spot.mark];
		const isHighlighted = hasCursor && !this.isLarge;
		const ink = isHighlighted ? 'light' : (look?.ink ?? 'dark');
		const pen: Pen = {
			foreground: this.#theme.palette?.inks[ink],
			background: this.#fillOf(tile),
			// With sixteen colours, many terminals show bold black as grey.
			bold: this.#theme.colours !== '16' && spot?.mark !== 'attacked',
			inverse: isHighlighted && !this.#theme.palette,
		};
		const centre = (text: string, y: number) => {
			// A space on each side keeps the text clear of shading and of lines across the board.
			const needsRoom =
				text !== '' && (!this.#theme.palette || (this.isLarge && spot?.mark !== 'attacked'));
			const padded = needsRoom && text.length + 2 <= width ? ` ${text} ` : text;
			this.#canvas.write({x: tile.x + Math.floor((width - padded.length) / 2), y}, padded, pen);
		};

		const middle = tile.y + Math.floor(height / 2);
		const shape = this.#shapeOf(tile);
		if (hasCursor && this.isLarge) this.#frame(tile);
		if (shape) {
			this.#picture(tile, shape, ink);
			const y = tile.y + this.drop;
			this.#canvas.write({x: tile.x, y}, spot?.label ?? '', pen);
			this.#canvas.write({x: tile.x + width - 1, y}, look?.badge ?? '', pen);
		} else {
			const glyph =
				spot?.label ?? (look?.shape === 'piece' ? PIECE_GLYPHS[this.#piece] : look?.glyph);
			const label = ((glyph ?? '') + (look?.badge ?? '')).slice(0, width);
			centre(isHighlighted ? withCursor(label, width) : label, middle);
		}
		if (spot?.caption && height >= 3) centre(spot.caption, tile.y + height - 1);
	}

	#fillOf({spot, isDark, hasCursor}: Tile): Colour | undefined {
		const fill: Fill =
			hasCursor && !this.isLarge ? 'cursor' : spot ? LOOKS[spot.mark].fill : 'plain';
		return this.#theme.palette?.fills[fill][isDark ? 1 : 0];
	}

	#shapeOf({spot}: Tile): Shape | undefined {
		const shape = spot && this.isLarge ? LOOKS[spot.mark].shape : undefined;
		return shape === 'piece' ? this.#piece : shape;
	}

	#dot(tile: Tile, {x, y}: Point, ink: Ink): void {
		this.#canvas.dot(
			tile.x + x,
			2 * tile.y + this.drop + y,
			this.#theme.palette?.inks[ink] ?? TEXT_COLOUR,
		);
	}

	#picture(tile: Tile, shape: Shape, ink: Ink): void {
		if (!this.#shapes.has(shape)) this.#shapes.set(shape, pixelsOf(shape, this.#cell.width));
		for (const pixel of this.#shapes.get(shape)!) this.#dot(tile, pixel, ink);
	}

	#frame(tile: Tile): void {
		const last = this.#cell.width - 1;
		for (let along = 0; along <= last; along++) {
			for (const edge of [0, last]) {
				this.#dot(tile, {x: along, y: edge}, 'cursor');
				this.#dot(tile, {x: edge, y: along}, 'cursor');
			}
		}
	}
}
