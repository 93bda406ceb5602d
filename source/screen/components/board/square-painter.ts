/** Draws single squares, in one theme. */
import {centring, type Rect} from '../../geometry.ts';
import {PINNED_LABEL, type MarkedSquare} from '../../../describe/scenes/scene.ts';
import type {Solver} from '../../../describe/solvers.ts';
import type {Swatch} from '../theme/board-colours.ts';
import type {Pen} from '../theme/paint.ts';
import type {Theme} from '../theme/theme.ts';
import type {Canvas} from './canvas.ts';
import {HOLLOW_GLYPHS, labelOf, LOOKS, PIECE_GLYPHS} from './looks.ts';
import {spriteOf, type Shape} from './sprites.ts';

/** A square to draw, and the rectangle of characters that belong only to it. */
export interface Tile extends Rect {
	readonly isDark: boolean;
	readonly spot: MarkedSquare | undefined;
	readonly hasCursor: boolean;
	/** Whether there is a piece on one of its four sides. */
	readonly isCrowded?: boolean;
}

/** The line that a square's text is on. */
export const textLine = ({y, height}: Rect): number => y + Math.floor((height - 1) / 2);

/** Without colour, the free squares of the queens' board use these patterns: light, then dark. */
const HATCHING = {unicode: '▒░', ascii: '#:'};
const CORNERS = {unicode: '┏┓┗┛', ascii: '[][]'};

/** The first text that fits. If none does, the last is cut to fit. */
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

	swatchOf(tile: Tile): Swatch | undefined {
		const {fills, pieces} = this.#theme.palette?.board ?? {};
		if (!fills) return undefined;
		const look = tile.spot && LOOKS[tile.spot.mark];
		const fill = look?.fill ?? 'plain';
		const isPiece = look?.shape === 'piece' && this.shapeOf(tile);
		const swatch = (isPiece && pieces?.[fill]) || fills[fill];
		if (!tile.hasCursor) return swatch;
		const cursor = this.#cursorOn(swatch)!;
		return isPiece && this.#hasShades ? {...cursor, ink: swatch.ink} : cursor;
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
	shapeOf({spot, height, isCrowded}: Tile): Shape | undefined {
		const shape = spot && LOOKS[spot.mark].shape;
		const isReplaced = shape !== 'piece' && spot?.label !== undefined;
		if (!shape || isReplaced || !this.#theme.unicode) return undefined;
		const lines = spot.caption ? height - 1 : height;
		// Two lines are enough for a solid piece in colour, unless it would touch the next piece.
		const isSolid = shape === 'piece' && !LOOKS[spot.mark].isHollow;
		if (lines < (isSolid && this.#theme.palette && !isCrowded ? 2 : 3)) return undefined;
		return shape === 'piece' ? this.#piece : shape;
	}

	/** Whether a line may be drawn across this line of a square. It avoids pictures and numbers. */
	hasRoomAt(tile: Tile, y: number): boolean {
		const {spot, hasCursor, height} = tile;
		const isPiece = spot && LOOKS[spot.mark].shape === 'piece';
		if ((hasCursor && height === 1) || isPiece || this.shapeOf(tile)) return false;
		const hasNumber = spot && /\w/.test(this.#glyphOf(tile) + this.#badgeOf(spot));
		const lines = spot?.caption ? 2 : hasNumber ? 1 : 0;
		return y < textLine(tile) || y >= textLine(tile) + lines;
	}

	background(tile: Tile): void {
		const isBare = !this.#theme.palette && !tile.spot && !tile.hasCursor;
		// A pattern would hide the knight's line, so its empty squares show a dot instead.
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
		if (shape) this.#picture(tile, tile.spot!, shape, pen);
		else this.#text(tile, pen);
	}

	get #dot(): string {
		return this.#theme.unicode ? '·' : '.';
	}

	/** A piece's label never replaces the piece, but only its badge. */
	#badgeOf({mark, label}: MarkedSquare): string {
		const {shape, badge = ''} = LOOKS[mark];
		// A tip's imagined walk may cover the board. With colour, its light squares need no badge.
		if (mark === 'supposed-trail' && this.#theme.palette) return '';
		return shape === 'piece' && label && label !== PINNED_LABEL ? label.charAt(0) : badge;
	}

	/**
	 * The outlined queen is hard to see, so it is used only if colour cannot show that she is pinned.
	 */
	#needsPin({mark, label}: MarkedSquare): boolean {
		return mark === 'pinned' ? !this.#hasShades : label === PINNED_LABEL;
	}

	#glyphOf({spot, hasCursor}: Tile): string {
		if (!spot) return '';
		const {glyph, shape, isHollow} = LOOKS[spot.mark];
		if (isHollow && this.#theme.unicode) return HOLLOW_GLYPHS[this.#piece];
		if (shape === 'piece') return this.#needsPin(spot) ? PINNED_LABEL : PIECE_GLYPHS[this.#piece];
		const label = labelOf(spot);
		if (label !== undefined) return label;
		if (glyph !== '·') return glyph ?? '';
		return spot.caption || (this.#hasShades && !hasCursor) ? '' : this.#dot;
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
		const badge = spot ? this.#badgeOf(spot) : '';
		const caption = spot?.caption ?? '';
		const isBeside = height === 1 || glyph + badge === '';
		const beside = isBeside ? caption : '';
		let text = fitting(width, glyph + badge + beside, glyph + beside, glyph + badge, glyph);
		if (hasCursor && height === 1) {
			text = fitting(width, `[${text.padEnd(width - 2)}]`, `▸${text}`, text);
		} else if (hasCursor) {
			this.#corners(tile, pen);
		}
		// Without colour, inverse text marks the square where the last leap began.
		const inverse = pen.inverse || (spot?.mark === 'came-from' && !this.#theme.palette);
		this.#centre(tile, textLine(tile), text, inverse ? {...pen, inverse} : pen);
		if (!isBeside) this.#centre(tile, textLine(tile) + 1, fitting(width, caption, ''), pen);
	}

	#picture(tile: Tile, spot: MarkedSquare, shape: Shape, pen: Pen): void {
		const {x, y, width, height} = tile;
		const isSmall = height === 2;
		const pin = this.#needsPin(spot) ? PINNED_LABEL : '';
		// Small pieces on a solved board have no badge, which leaves more room for the picture.
		const badge = isSmall && spot.mark === 'solved' ? '' : this.#badgeOf(spot) || pin;
		const room = {width, height: spot.caption ? height - 1 : height};
		const sprite = spriteOf(shape, room, {
			hasBadge: badge !== '',
			isHollow: LOOKS[spot.mark].isHollow,
		});
		for (const [line, text] of sprite.entries()) this.#canvas.write({x, y: y + line}, text, pen);

		const marker = tile.hasCursor
			? {...pen, foreground: this.#cursorOn(this.swatchOf(tile))?.ink}
			: pen;
		if (tile.hasCursor && !isSmall) this.#corners(tile, marker);
		this.#canvas.write({x: x + width - 1, y: isSmall ? y + 1 : y}, badge, marker);
		if (badge !== pin && !isSmall) this.#canvas.write({x, y}, pin, marker);
		if (spot.caption) this.#centre(tile, y + height - 1, spot.caption, pen);
	}

	/**
	 * The cursor is light on a light square and dark on a dark one, so a free square still looks
	 * free.
	 */
	#cursorOn(swatch: Swatch | undefined): Swatch | undefined {
		return this.#theme.palette?.board.fills[swatch?.ground === 'deep' ? 'deep-cursor' : 'cursor'];
	}
}
