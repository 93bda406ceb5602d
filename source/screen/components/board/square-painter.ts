/** Draws single squares, in one theme. */
import {centreOffset, type Rect} from '../../geometry.ts';
import {PINNED_LABEL, type MarkedSquare} from '../../../describe/scenes/scene.ts';
import type {Solver} from '../../../describe/solvers.ts';
import type {SquareColours} from '../theme/board-colours.ts';
import type {TextStyle} from '../theme/paint.ts';
import type {Theme} from '../theme/theme.ts';
import type {BoardCanvas} from './canvas.ts';
import {
	HOLLOW_GLYPHS,
	formatSquareLabel,
	MARK_APPEARANCES,
	PIECE_GLYPHS,
} from './mark-appearance.ts';
import {getSprite, type SpriteShape} from './sprites.ts';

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
	readonly #canvas: BoardCanvas;
	readonly #theme: Theme;
	readonly #piece: Solver['piece'];
	readonly #characters: 'unicode' | 'ascii';
	/** With enough colours, a square's shade alone says that it is attacked, or pinned. */
	readonly #hasShades: boolean;

	constructor(canvas: BoardCanvas, theme: Theme, piece: Solver['piece']) {
		this.#canvas = canvas;
		this.#theme = theme;
		this.#piece = piece;
		this.#characters = theme.unicode ? 'unicode' : 'ascii';
		this.#hasShades = theme.colours === '256' || theme.colours === 'true';
	}

	chooseColours(tile: Tile): SquareColours | undefined {
		const {fills, pieces} = this.#theme.palette?.board ?? {};
		if (!fills) return undefined;
		const look = tile.spot && MARK_APPEARANCES[tile.spot.mark];
		const fill = look?.fill ?? 'plain';
		const isPiece = look?.shape === 'piece' && this.chooseShape(tile);
		const colours = (isPiece && pieces?.[fill]) || fills[fill];
		if (!tile.hasCursor) return colours;
		const cursor = this.#cursorOn(colours)!;
		return isPiece && this.#hasShades ? {...cursor, ink: colours.ink} : cursor;
	}

	chooseStyle(tile: Tile): TextStyle {
		const colours = this.chooseColours(tile);
		const isQuiet =
			(tile.spot ? MARK_APPEARANCES[tile.spot.mark].isQuiet : true) && !tile.hasCursor;
		return {
			foreground: colours?.ink,
			background: colours?.squares[Number(tile.isDark)],
			// With sixteen colours, many terminals show bold black as grey.
			bold: this.#theme.colours !== '16' && !isQuiet,
			inverse: tile.hasCursor && !colours && !this.chooseShape(tile),
		};
	}

	/** The picture on a square, if it has room for one above its caption. */
	chooseShape({spot, height, isCrowded}: Tile): SpriteShape | undefined {
		const shape = spot && MARK_APPEARANCES[spot.mark].shape;
		const isReplaced = shape !== 'piece' && spot?.label !== undefined;
		if (!shape || isReplaced || !this.#theme.unicode) return undefined;
		const lines = spot.caption ? height - 1 : height;
		// Two lines are enough for a solid piece in colour, unless it would touch the next piece.
		const isSolid = shape === 'piece' && !MARK_APPEARANCES[spot.mark].isHollow;
		if (lines < (isSolid && this.#theme.palette && !isCrowded ? 2 : 3)) return undefined;
		return shape === 'piece' ? this.#piece : shape;
	}

	/** Whether a line may be drawn across this line of a square. It avoids pictures and numbers. */
	hasRoomAt(tile: Tile, y: number): boolean {
		const {spot, hasCursor, height} = tile;
		const isPiece = spot && MARK_APPEARANCES[spot.mark].shape === 'piece';
		if ((hasCursor && height === 1) || isPiece || this.chooseShape(tile)) return false;
		const hasNumber = spot && /\w/.test(this.#chooseGlyph(tile) + this.#chooseBadge(spot));
		const lines = spot?.caption ? 2 : hasNumber ? 1 : 0;
		return y < textLine(tile) || y >= textLine(tile) + lines;
	}

	background(tile: Tile): void {
		const isBare = !this.#theme.palette && !tile.spot && !tile.hasCursor;
		// A pattern would hide the knight's line, so its empty squares show a dot instead.
		const isHatched = isBare && this.#piece === 'queen';
		const style = this.chooseStyle(tile);
		this.#canvas.fill(
			tile,
			isHatched ? HATCHING[this.#characters][Number(tile.isDark)]! : ' ',
			style,
		);
		if (isBare && !isHatched) this.#centre(tile, textLine(tile), this.#dot, style);
	}

	foreground(tile: Tile): void {
		if (!tile.spot && !tile.hasCursor) return;
		const style = this.chooseStyle(tile);
		const shape = this.chooseShape(tile);
		if (shape) this.#picture(tile, tile.spot!, shape, style);
		else this.#text(tile, style);
	}

	get #dot(): string {
		return this.#theme.unicode ? '·' : '.';
	}

	/** A piece's label never replaces the piece, but only its badge. */
	#chooseBadge({mark, label}: MarkedSquare): string {
		const {shape, badge = ''} = MARK_APPEARANCES[mark];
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

	#chooseGlyph({spot, hasCursor}: Tile): string {
		if (!spot) return '';
		const {glyph, shape, isHollow} = MARK_APPEARANCES[spot.mark];
		if (isHollow && this.#theme.unicode) return HOLLOW_GLYPHS[this.#piece];
		if (shape === 'piece') return this.#needsPin(spot) ? PINNED_LABEL : PIECE_GLYPHS[this.#piece];
		const label = formatSquareLabel(spot);
		if (label !== undefined) return label;
		if (glyph !== '·') return glyph ?? '';
		return spot.caption || (this.#hasShades && !hasCursor) ? '' : this.#dot;
	}

	#centre({x, width}: Tile, y: number, text: string, style: TextStyle): void {
		this.#canvas.write({x: x + centreOffset(width, text.length), y}, text, style);
	}

	#corners({x, y, width, height}: Tile, style: TextStyle): void {
		for (const [index, corner] of [...CORNERS[this.#characters]].entries()) {
			const place = {x: index % 2 ? x + width - 1 : x, y: index < 2 ? y : y + height - 1};
			this.#canvas.write(place, corner, style);
		}
	}

	#text(tile: Tile, style: TextStyle): void {
		const {spot, width, height, hasCursor} = tile;
		const glyph = this.#chooseGlyph(tile);
		const badge = spot ? this.#chooseBadge(spot) : '';
		const caption = spot?.caption ?? '';
		const isBeside = height === 1 || glyph + badge === '';
		const beside = isBeside ? caption : '';
		// A number loses its brackets before it loses a digit.
		const bare = glyph.replace(/^\((\d+)\)$/, '$1');
		let text = fitting(width, glyph + badge + beside, glyph + beside, glyph + badge, glyph, bare);
		if (hasCursor && height === 1) {
			text = fitting(width, `[${text.padEnd(width - 2)}]`, `▸${text}`, text);
		} else if (hasCursor) {
			this.#corners(tile, style);
		}
		// Without colour, inverse text marks the square where the last leap began.
		const inverse = style.inverse || (spot?.mark === 'came-from' && !this.#theme.palette);
		this.#centre(tile, textLine(tile), text, inverse ? {...style, inverse} : style);
		if (!isBeside) this.#centre(tile, textLine(tile) + 1, fitting(width, caption, ''), style);
	}

	#picture(tile: Tile, spot: MarkedSquare, shape: SpriteShape, style: TextStyle): void {
		const {x, y, width, height} = tile;
		const isSmall = height === 2;
		const pin = this.#needsPin(spot) ? PINNED_LABEL : '';
		// Small pieces on a solved board have no badge, which leaves more room for the picture.
		const badge = isSmall && spot.mark === 'solved' ? '' : this.#chooseBadge(spot) || pin;
		const room = {width, height: spot.caption ? height - 1 : height};
		const sprite = getSprite(shape, room, {
			hasBadge: badge !== '',
			isHollow: MARK_APPEARANCES[spot.mark].isHollow,
		});
		for (const [line, text] of sprite.entries()) this.#canvas.write({x, y: y + line}, text, style);

		const marker = tile.hasCursor
			? {...style, foreground: this.#cursorOn(this.chooseColours(tile))?.ink}
			: style;
		if (tile.hasCursor && !isSmall) this.#corners(tile, marker);
		this.#canvas.write({x: x + width - 1, y: isSmall ? y + 1 : y}, badge, marker);
		if (badge !== pin && !isSmall) this.#canvas.write({x, y}, pin, marker);
		if (spot.caption) this.#centre(tile, y + height - 1, spot.caption, style);
	}

	/**
	 * The cursor is light on a light square and dark on a dark one, so a free square still looks
	 * free.
	 */
	#cursorOn(colours: SquareColours | undefined): SquareColours | undefined {
		return this.#theme.palette?.board.fills[colours?.ground === 'deep' ? 'deep-cursor' : 'cursor'];
	}
}
