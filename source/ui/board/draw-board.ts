/** The part of the board that is in view, with its coordinates, as lines of styled text. */
import {formatColumn} from '../../engine/notation.ts';
import {sameSquare, type Square} from '../../engine/square.ts';
import type {BoardFit} from '../../game/view/board-fit.ts';
import {contains, type Point} from '../../game/geometry.ts';
import type {Puzzle} from '../../game/puzzles/puzzle.ts';
import type {Scene, Stroke} from '../../game/puzzles/scene.ts';
import type {Ink} from '../theme/palettes.ts';
import type {Theme} from '../theme/theme.ts';
import {Canvas} from './canvas.ts';
import {SquarePainter, type Tile} from './square-painter.ts';

export interface BoardPicture {
	readonly scene: Scene;
	readonly piece: Puzzle['piece'];
	readonly fit: BoardFit;
	/** The top left square in view. */
	readonly corner: Square;
	readonly cursor: Square | undefined;
}

const STROKE_INKS: Record<Stroke['kind'], Ink> = {
	trail: 'trail',
	ghost: 'faint',
	attack: 'bad',
	undo: 'undo',
};

const placeOf = ({fit, corner}: BoardPicture, {row, col}: Square): Point => ({
	x: fit.gutter + (col - corner.col) * fit.cell.width,
	y: 1 + (row - corner.row) * fit.cell.height,
});

function drawMargins(canvas: Canvas, picture: BoardPicture, {palette}: Theme): void {
	const {fit, corner, cursor, scene} = picture;
	const pen = (isLit: boolean) => ({
		foreground: palette?.tones[isLit ? 'accent' : 'muted'],
		bold: isLit,
	});
	for (let col = corner.col; col < corner.col + fit.cols; col++) {
		const x = placeOf(picture, {row: 0, col}).x + Math.floor((fit.cell.width - 1) / 2);
		canvas.write({x, y: 0}, formatColumn(col), pen(col === cursor?.col));
	}
	for (let row = corner.row; row < corner.row + fit.rows; row++) {
		const y = placeOf(picture, {row, col: 0}).y + Math.floor(fit.cell.height / 2);
		canvas.write({x: 0, y}, String(row).padStart(fit.gutter - 1), pen(row === cursor?.row));
		const note = scene.rowNotes.get(row);
		if (note)
			canvas.write({x: fit.width - fit.gutter, y}, note.text.padStart(fit.gutter), pen(note.lit));
	}

	const arrow = {foreground: palette?.tones.warn, bold: true};
	const x = fit.width - 1;
	if (corner.col > 0) canvas.write({x: fit.gutter - 1, y: 0}, '←', arrow);
	if (corner.col + fit.cols < scene.size) canvas.write({x, y: 0}, '→', arrow);
	if (corner.row > 0) canvas.write({x, y: 1}, '↑', arrow);
	if (corner.row + fit.rows < scene.size) canvas.write({x, y: fit.height - 1}, '↓', arrow);
}

function drawStrokes(canvas: Canvas, picture: BoardPicture, theme: Theme, drop: number): void {
	const {fit, scene} = picture;
	const side = fit.cell.width;
	const inView = {x: fit.gutter, y: 2 + drop, width: fit.cols * side, height: fit.rows * side};

	for (const {kind, from, to} of scene.strokes) {
		const start = placeOf(picture, from);
		const [across, down] = [(to.col - from.col) * side, (to.row - from.row) * side];
		const length = Math.max(Math.abs(across), Math.abs(down));
		for (let along = 0; along <= length; along++) {
			const x = start.x + side / 2 - 1 + Math.round((across * along) / length);
			const y = 2 * start.y + drop + side / 2 - 1 + Math.round((down * along) / length);
			const thickness = kind === 'trail' || kind === 'ghost' ? 1 : 2;
			if (contains(inView, {x, y}) && contains(inView, {x: x + 1, y: y + 1})) {
				canvas.fill(
					{x, y, width: thickness, height: thickness},
					theme.palette!.inks[STROKE_INKS[kind]],
				);
			}
		}
	}
}

export function drawBoard(picture: BoardPicture, theme: Theme): string[] {
	const {scene, fit, corner, cursor} = picture;
	const canvas = new Canvas(fit.width, fit.height);
	const painter = new SquarePainter(canvas, fit.cell, theme, picture.piece);
	const tiles: Tile[] = [];
	for (let row = corner.row; row < corner.row + fit.rows; row++) {
		for (let col = corner.col; col < corner.col + fit.cols; col++) {
			const square = {row, col};
			const {x, y} = placeOf(picture, square);
			const hasCursor = cursor !== undefined && sameSquare(cursor, square);
			tiles.push({x, y, isDark: (row + col) % 2 === 1, spot: scene.at(square), hasCursor});
		}
	}

	drawMargins(canvas, picture, theme);
	for (const tile of tiles) painter.background(tile);
	const hasStrokes = painter.isLarge && theme.palette !== undefined;
	if (hasStrokes) drawStrokes(canvas, picture, theme, painter.drop);
	for (const tile of tiles) {
		const isUnderStroke = hasStrokes && tile.spot?.mark === 'crossed';
		// Lines run between squares, not over the pictures on them.
		if (hasStrokes && painter.hasPicture(tile)) painter.background(tile);
		painter.foreground(isUnderStroke ? {...tile, spot: undefined} : tile);
	}
	return canvas.lines();
}

/** A row of squares on their own, for the legend and the menu. */
export function drawSquares(
	squares: ReadonlyArray<Pick<Tile, 'spot'> & Pick<BoardPicture, 'piece'>>,
	cell: BoardFit['cell'],
	theme: Theme,
): string[] {
	const canvas = new Canvas(squares.length * cell.width, cell.height);
	for (const [index, {spot, piece}] of squares.entries()) {
		const painter = new SquarePainter(canvas, cell, theme, piece);
		const tile = {x: index * cell.width, y: 0, isDark: index % 2 === 1, spot};
		painter.background(tile);
		painter.foreground(tile);
	}
	return canvas.lines();
}
