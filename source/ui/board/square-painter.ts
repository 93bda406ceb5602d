/** Draws single squares, in one theme. */
import {centring, type Rect} from '../../game/geometry.ts';
import type {Spot} from '../../text/scenes/scene.ts';
import type {Solver} from '../../text/solvers.ts';
import type {Swatch} from '../theme/board-colours.ts';
import type {Pen} from '../theme/paint.ts';
import type {Theme} from '../theme/theme.ts';
import type {Canvas} from './canvas.ts';
import {LOOKS, PIECE_GLYPHS} from './looks.ts';
import {spriteOf, type Shape} from './sprites.ts';

/** A square to draw, and the whole characters that it has to itself. */
export interface Tile extends Rect {
	readonly isDark: boolean;
	readonly spot: Spot | undefined;
	readonly hasCursor: boolean;
}

/** The line that a square's text is on. */
export const textLine = ({y, height}: Rect): number => y + Math.floor((height - 1) / 2);

const PIN = LOOKS.pinned.glyph!;
/** Without colour, a free square on the queens' board is hatched: a light one, and a dark one. */
const HATCHING = {unicode: '▒░', ascii: '#:'};
const CORNERS = {unicode: '┏┓┗┛', ascii: '[][]'};

/** The first of some texts that fits, or as much as will of the last. */
const fitting = (width: number, ...texts: string[]) =>
	texts.find(text => text.length <= width) ?? texts.at(-1)!.slice(0, width);

export class SquarePainter {
	readonly #canvas: Canvas;
	readonly #theme: Theme;
	readonly #piece: Solver['piece'];
	readonly #characters: 'unicode' | 'ascii';
	/** With enough colours, a square's shade alone says that it is attacked, or pinned. */
	readonly #hasShades: boolean;

	constructor(canvas: Canvas, theme: Theme, piece: Solver['piece']) {
		this.#canvas = canvas;
		this.#theme = theme;
		this.#piece = piece;
		this.#characters = theme.unicode ? 'unicode' : 'ascii';
		this.#hasShades = theme.colours === '256' || theme.colours === 'true';
	}

	swatchOf({spot, hasCursor, height}: Tile): Swatch | undefined {
		const look = spot && LOOKS[spot.mark];
		// A piece keeps its own colour where there is room for the cursor's corners.
		const isLit = hasCursor && !(look?.shape === 'piece' && height > 2);
		return this.#theme.palette?.board.fills[isLit ? 'cursor' : (look?.fill ?? 'plain')];
	}

	penOf(tile: Tile): Pen {
		const swatch = this.swatchOf(tile);
		const isQuiet = (tile.spot ? LOOKS[tile.spot.mark].isQuiet : true) && !tile.hasCursor;
		return {
			foreground: swatch?.ink,
			background: swatch?.squares[Number(tile.isDark)],
			// With sixteen colours, many terminals show bold black as grey.
			bold: this.#theme.colours !== '16' && !isQuiet,
			inverse: tile.hasCursor && !swatch && !this.shapeOf(tile),
		};
	}

	/** The picture on a square, if it has room for one above its caption. */
	shapeOf({spot, height}: Tile): Shape | undefined {
		const shape = spot && LOOKS[spot.mark].shape;
		const isReplaced = shape !== 'piece' && spot?.label !== undefined;
		if (!shape || isReplaced || !this.#theme.unicode) return undefined;
		const lines = this.#captionOf(spot) ? height - 1 : height;
		// Two lines are enough for a piece on a coloured square. Anything else is clearer as a glyph.
		if (lines < (shape === 'piece' && this.#theme.palette ? 2 : 3)) return undefined;
		return shape === 'piece' ? this.#piece : shape;
	}

	background(tile: Tile): void {
		const isBare = !this.#theme.palette && !tile.spot && !tile.hasCursor;
		// The knight's line would cut through hatching, so a dot stands for each of its squares.
		const isHatched = isBare && this.#piece === 'queen';
		const pen = this.penOf(tile);
		this.#canvas.fill(
			tile,
			isHatched ? HATCHING[this.#characters][Number(tile.isDark)]! : ' ',
			pen,
		);
		if (isBare && !isHatched) this.#centre(tile, textLine(tile), this.#dot, pen);
	}

	foreground(tile: Tile): void {
		if (!tile.spot && !tile.hasCursor) return;
		const pen = this.penOf(tile);
		const shape = this.shapeOf(tile);
		if (tile.hasCursor && tile.height > (shape ? 2 : 1)) this.#corners(tile, pen);
		if (shape) this.#picture(tile, tile.spot!, shape, pen);
		else this.#text(tile, pen);
	}

	get #dot(): string {
		return this.#theme.unicode ? '·' : '.';
	}

	/** The number that goes with a mark. A piece's label is one too: it never replaces the piece. */
	#captionOf({mark, caption, label}: Spot): string | undefined {
		return caption ?? (LOOKS[mark].shape === 'piece' && label !== PIN ? label : undefined);
	}

	/** The outlined queen is faint, so it is used only where her square's shade cannot say as much. */
	#needsPin({mark, label}: Spot): boolean {
		return mark === 'pinned' ? !this.#hasShades : label === PIN;
	}

	#glyphOf({spot, hasCursor}: Tile): string {
		if (!spot) return '';
		if (spot.mark === 'attacked') return this.#hasShades && !hasCursor ? '' : this.#dot;
		const {glyph, shape} = LOOKS[spot.mark];
		if (shape !== 'piece') return spot.label ?? glyph ?? '';
		return this.#needsPin(spot) ? PIN : PIECE_GLYPHS[this.#piece];
	}

	#centre({x, width}: Tile, y: number, text: string, pen: Pen): void {
		this.#canvas.write({x: x + centring(width, text.length), y}, text, pen);
	}

	#corners({x, y, width, height}: Tile, pen: Pen): void {
		for (const [index, corner] of [...CORNERS[this.#characters]].entries()) {
			const place = {x: index % 2 ? x + width - 1 : x, y: index < 2 ? y : y + height - 1};
			this.#canvas.write(place, corner, pen);
		}
	}

	#text(tile: Tile, pen: Pen): void {
		const {spot, width, height, hasCursor} = tile;
		const glyph = this.#glyphOf(tile);
		const badge = (spot && LOOKS[spot.mark].badge) ?? '';
		const caption = (spot && this.#captionOf(spot)) ?? '';
		const beside = height === 1 ? caption : '';
		let text = fitting(width, glyph + badge + beside, glyph + beside, glyph + badge, glyph);
		if (hasCursor && height === 1) {
			text = fitting(width, `[${text.padEnd(width - 2)}]`, `▸${text}`, text);
		}
		// Without colour, this is what tells the last leap's square from the rest of the trail.
		const inverse = pen.inverse || (spot?.mark === 'came-from' && !this.#theme.palette);
		this.#centre(tile, textLine(tile), text, inverse ? {...pen, inverse} : pen);
		if (height > 1) this.#centre(tile, textLine(tile) + 1, fitting(width, caption, ''), pen);
	}

	#picture(tile: Tile, spot: Spot, shape: Shape, pen: Pen): void {
		const {x, y, width, height} = tile;
		const caption = this.#captionOf(spot);
		const hasPin = this.#needsPin(spot);
		const badge = LOOKS[spot.mark].badge ?? (hasPin ? PIN : '');
		// The smallest pictures reach the sides of their square, and move over for a badge.
		const room = {
			width: height === 2 && badge ? width - 1 : width,
			height: caption ? height - 1 : height,
		};
		for (const [line, text] of spriteOf(shape, room).entries()) {
			const inked = text.trimStart();
			this.#canvas.write({x: x + text.length - inked.length, y: y + line}, inked.trimEnd(), pen);
		}
		this.#canvas.write({x: x + width - 1, y}, badge, pen);
		if (hasPin && badge !== PIN && height > 2) this.#canvas.write({x, y}, PIN, pen);
		if (caption) this.#centre(tile, y + height - 1, caption, pen);
	}
}
