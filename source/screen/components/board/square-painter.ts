/** Draws single squares, in one theme. */
import {centreOffset, type Point, type Rect} from '../../geometry.ts';
import {GIVEN_LABEL, type MarkedSquare} from '../../../describe/scenes/scene.ts';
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
import {getSprite, hasRoomFor, type SpriteShape} from './sprites.ts';

/** A square to draw, and the rectangle of characters that belong only to it. */
export interface Tile extends Rect {
	readonly isDark: boolean;
	readonly spot: MarkedSquare | undefined;
	readonly hasCursor: boolean;
	/** Without colour, a free square is then dotted all over, so that the holes show as gaps. */
	readonly isAmongHoles?: boolean;
	/** Under the path of a finished walk, a hole has no sign. */
	readonly isUnderPath?: boolean | undefined;
	/** Whether it is a legend's small copy of a square that has room for a picture. */
	readonly standsForPicture?: boolean;
}

/** The line that a square's text is on. */
export const textLine = ({y, height}: Rect): number => y + Math.floor((height - 1) / 2);

/** Whether a square has at most a pattern or a stand-in for a line on it, which a line may cover. */
export const isGround = ({spot, hasCursor}: Tile): boolean =>
	!hasCursor &&
	!spot?.caption &&
	(spot?.mark === 'attacked' || spot?.mark === 'crossed' || spot?.mark === 'hole');

/** Without colour, a free square has a dot, and a square that is out of play is shaded. */
const DOT = {unicode: '·', ascii: '.'};
const SHADE = {unicode: '░', ascii: ':'};
/** A hole is a gap. With colour, this faint sign tells it from a square that is only dark. */
const HOLE = '#';
const CORNERS = {unicode: '┏┓┗┛', ascii: '[][]'};

/** The first text that fits. If none does, the last is cut to fit. */
const fitting = (width: number, ...texts: string[]) =>
	texts.find(text => text.length <= width) ?? texts.at(-1)!.slice(0, width);

export class SquarePainter {
	readonly #canvas: BoardCanvas;
	readonly #theme: Theme;
	readonly #piece: Solver['piece'];
	readonly #characters: 'unicode' | 'ascii';
	/** With enough colours, a square's shade alone says that a piece is given, or imagined. */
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
		const isPiece =
			look?.shape === 'piece' &&
			(this.chooseShape(tile) || (tile.standsForPicture && this.#theme.unicode));
		const colours = (isPiece && pieces?.[fill]) || fills[fill];
		// A coloured mark keeps the colour that the legend shows, and a small knight stays gold.
		const isColouredMark = look?.glyph && look.shape !== 'piece' && fill !== 'deep';
		const isSmallKnight = fill === 'gold' && this.#piece === 'knight' && !isPiece;
		if (!tile.hasCursor || isColouredMark || isSmallKnight) return colours;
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
	chooseShape({spot, width, height}: Tile): SpriteShape | undefined {
		const shape = spot && MARK_APPEARANCES[spot.mark].shape;
		const isReplaced = shape !== 'piece' && spot && formatSquareLabel(spot) !== undefined;
		if (!shape || isReplaced || !this.#theme.unicode) return undefined;
		const lines = spot.caption ? height - 1 : height;
		if (shape !== 'piece') return hasRoomFor(shape, {width, height: lines}) ? shape : undefined;
		// Without colour, an imagined piece would look like a real one.
		if (MARK_APPEARANCES[spot.mark].isHollow && !this.#theme.palette) return undefined;
		return lines >= 2 ? this.#piece : undefined;
	}

	/** Whether a line may be drawn on this character of a square. It avoids the cursor, and keeps `distance` columns from any text. */
	hasRoomAt(tile: Tile, {x, y}: Point, distance: number): boolean {
		const {spot, width, height} = tile;
		if (tile.hasCursor) return false;
		if (!spot || isGround(tile)) return true;
		if (MARK_APPEARANCES[spot.mark].shape === 'piece') return false;
		const fromCentre = Math.abs(x + 0.5 - tile.x - width / 2);
		if (this.chooseShape(tile)) {
			return (
				fromCentre > width / 4 + 0.5 || Math.abs(y + 0.5 - tile.y - height / 2) > height / 4 + 0.5
			);
		}
		const text =
			y === textLine(tile)
				? this.#chooseGlyph(tile) + this.#chooseBadge(spot)
				: y === textLine(tile) + 1 && spot.caption;
		return !text || fromCentre > text.length / 2 + distance;
	}

	background(tile: Tile): void {
		const {spot} = tile;
		const style = this.chooseStyle(tile);
		const isPlain = !this.#theme.palette;
		const isShaded = isPlain && spot && MARK_APPEARANCES[spot.mark].isShaded;
		this.#canvas.fill(tile, isShaded ? SHADE[this.#characters] : ' ', style);
		if (spot?.mark === 'hole' && !isPlain && !tile.isUnderPath) {
			this.#centre(tile, textLine(tile), HOLE, style);
		}
		if (!isPlain) return;
		const dot = DOT[this.#characters];
		if (!tile.isAmongHoles) {
			if (!spot) this.#centre(tile, textLine(tile), dot, style);
		} else if (!spot) {
			this.#canvas.fill({...tile, width: tile.width - 1}, dot, style);
		} else if (this.#needsFrame(tile, spot)) {
			const {x, y, width, height} = tile;
			this.#canvas.fill({x, y, width: width - 1, height}, dot, style);
			this.#canvas.fill({x: x + 1, y: y + 1, width: width - 3, height: height - 2}, ' ', style);
		}
	}

	foreground(tile: Tile): void {
		if (!tile.spot && !tile.hasCursor) return;
		const style = this.chooseStyle(tile);
		const shape = this.chooseShape(tile);
		if (shape) this.#picture(tile, tile.spot!, shape, style);
		else this.#text(tile, style);
	}

	/** Without colour, a large free square with only a small sign on it would look like a hole. */
	#needsFrame(tile: Tile, {mark}: MarkedSquare): boolean {
		const {glyph, isHollow} = MARK_APPEARANCES[mark];
		const hasSign = Boolean(glyph ?? isHollow) && !this.chooseShape(tile);
		return hasSign && tile.height >= 3 && !tile.hasCursor;
	}

	/** A piece's label never replaces the piece, but only its badge. */
	#chooseBadge({mark, label}: MarkedSquare): string {
		const {shape, badge = ''} = MARK_APPEARANCES[mark];
		// A tip's imagined walk may cover the board. With colour, its squares need no badge.
		if (mark === 'supposed-trail' && this.#theme.palette) return '';
		return shape === 'piece' && label && label !== GIVEN_LABEL ? label.charAt(0) : badge;
	}

	/**
	 * The outlined queen is hard to see, so it is used only if colour cannot show that she is given.
	 */
	#needsPin({mark, label}: MarkedSquare): boolean {
		return mark === 'given' ? !this.#hasShades : label === GIVEN_LABEL;
	}

	#chooseGlyph({spot, width}: Tile): string {
		if (!spot) return '';
		const {glyph, shape, isHollow} = MARK_APPEARANCES[spot.mark];
		if (isHollow && this.#theme.unicode && !this.#hasShades) return HOLLOW_GLYPHS[this.#piece];
		if (shape === 'piece') return this.#needsPin(spot) ? GIVEN_LABEL : PIECE_GLYPHS[this.#piece];
		const label = formatSquareLabel(spot);
		if (label?.startsWith('≤')) {
			// A bound is shown whole or not at all, since a part of it would be a false number.
			const bound = this.#theme.unicode ? label : label.replace('≤', '<=');
			return fitting(width, bound, glyph ?? '');
		}
		return label ?? glyph ?? '';
	}

	#centre({x, width}: Tile, y: number, text: string, style: TextStyle): void {
		this.#canvas.write({x: x + centreOffset(width, text.length), y}, text, style);
	}

	#corners(tile: Tile, style: TextStyle): void {
		const {x, y, width, height} = tile;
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
		const pin = this.#needsPin(spot) ? GIVEN_LABEL : '';
		// Small pieces on a solved board have no badge, which leaves more room for the picture.
		const badge =
			(isSmall && spot.mark === 'solved') || shape === 'question'
				? ''
				: this.#chooseBadge(spot) || pin;
		// With no colour to show the cursor, a small piece leaves room for its two lower corners.
		const isNarrow = isSmall && !this.#theme.palette;
		if (isNarrow && tile.hasCursor) this.#corners({...tile, y: y + 1, height: 1}, style);
		const room = {width, height: spot.caption ? height - 1 : height};
		for (const [line, text] of getSprite(shape, room, badge !== '' || isNarrow).entries()) {
			// The blanks around a picture are left alone, because a line may pass there.
			this.#canvas.write({x: x + text.search(/\S|$/), y: y + line}, text.trim(), style);
		}

		const isPiece = shape === this.#piece;
		const marker =
			tile.hasCursor && isPiece
				? {...style, foreground: this.#cursorOn(this.chooseColours(tile))?.ink}
				: style;
		// Corners would crowd a small piece. The square's colour then shows the cursor.
		if (tile.hasCursor && height > (this.#hasShades && isPiece ? 3 : 2)) {
			this.#corners(tile, marker);
		}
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
