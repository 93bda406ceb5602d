/** Draws the visible part of the board: first the squares, then the lines, then the marks. */
import {hasHoles} from '../../../engine/board.ts';
import type {Square} from '../../../engine/square.ts';
import type {Point} from '../../geometry.ts';
import type {Scene, SceneLine} from '../../../describe/scenes/scene.ts';
import type {Solver} from '../../../describe/solvers.ts';
import {squareAtPoint, type BoardFit} from '../../layout/board-fit.ts';
import type {Theme} from '../theme/theme.ts';
import {BoardCanvas} from './canvas.ts';
import {drawMargins, type Viewport} from './margins.ts';
import {MARK_APPEARANCES} from './mark-appearance.ts';
import {isGround, SquarePainter, type Tile} from './square-painter.ts';
import {selectLeaps, SOLID_PEN, THIN_PEN, traceStrokes} from './strokes.ts';

export interface BoardPicture extends Viewport {
	readonly piece: Solver['piece'];
	/** A finished walk has a thin line along all of its leaps. */
	readonly hasWholePath?: boolean | undefined;
}

/**
 * The visible squares, row by row. With `hasSeams`, a line that two rows share belongs to neither.
 */
function buildTiles(
	{scene, fit, corner, cursor, piece, hasWholePath}: BoardPicture,
	hasSeams: boolean,
): Tile[][] {
	const {width, height: pitch} = fit.cell;
	return Array.from({length: fit.cols > 0 ? fit.rows : 0}, (_, down) => {
		const top = Math.ceil(down * pitch);
		const height = hasSeams ? Math.floor(pitch) : Math.ceil((down + 1) * pitch) - top;
		return Array.from({length: fit.cols}, (_, across) => {
			const row = corner.row + down;
			const col = corner.col + across;
			const hasCursor = row === cursor?.row && col === cursor.col;
			const spot = scene.at({row, col});
			// The knight's own square is visited too, so it has the flat colour of the others.
			const isDark = (row + col) % 2 === 1 || (piece === 'knight' && spot?.step !== undefined);
			return {
				x: fit.gutter + across * width,
				y: 1 + top,
				width,
				height,
				isDark,
				spot,
				hasCursor,
				isAmongHoles: hasHoles(scene),
				isUnderPath: hasWholePath,
			};
		});
	});
}

/** Draws each line that two rows share: its top half is one row, and its bottom half the next. */
function drawSeams(
	canvas: BoardCanvas,
	tiles: Tile[][],
	painter: SquarePainter,
	{palette}: Theme,
): void {
	for (let row = 0; row < tiles.length; row += 2) {
		for (const [col, tile] of tiles[row]!.entries()) {
			const next = tiles[row + 1]?.[col];
			const below = next ? painter.chooseStyle(next).background : palette?.board.mat?.colour;
			canvas.split(
				{x: tile.x, y: tile.y + 1},
				tile.width,
				painter.chooseStyle(tile).background!,
				below,
			);
		}
	}
}

/** Whether a line joins two pieces that touch. Only a speck of it would show, on a third square. */
const isBetweenTouchingPieces = (scene: Scene, {from, to}: SceneLine): boolean =>
	Math.max(Math.abs(to.row - from.row), Math.abs(to.col - from.col)) === 1 &&
	[from, to].every(end => MARK_APPEARANCES[scene.at(end)?.mark ?? 'free'].shape === 'piece');

function drawStrokes(
	canvas: BoardCanvas,
	{scene, fit, corner, piece, hasWholePath}: BoardPicture,
	tiles: Tile[][],
	painter: SquarePainter,
	{palette, unicode}: Theme,
): void {
	const {width, height} = fit.cell;
	// The line joins the step numbers, which are half a line above the centre of an even square.
	const middle = piece === 'knight' && height % 2 === 0 ? height / 2 - 0.5 : height / 2;
	const findCentre = ({row, col}: Square): Point => ({
		x: fit.gutter + (col - corner.col + 0.5) * width,
		y: 1 + (row - corner.row) * height + middle,
	});
	const board = {...fit, x: 0, y: 0};
	const isThin = hasWholePath && unicode;
	const lines = scene.strokes.filter(line => !isBetweenTouchingPieces(scene, line));
	const strokes = piece === 'knight' && !isThin ? selectLeaps(lines) : lines;
	for (const character of traceStrokes(strokes, findCentre, fit, isThin ? THIN_PEN : SOLID_PEN)) {
		const square = squareAtPoint(board, {row: 0, col: 0}, character);
		const tile = square && tiles[square.row]![square.col]!;
		if (!tile || !painter.hasRoomAt(tile, character, isThin ? 0.5 : 2)) continue;
		const colours = painter.chooseColours(tile);
		const colour = colours && palette!.board.lines[colours.ground][character.kind];
		if (unicode) {
			const background = colours?.squares[Number(tile.isDark)];
			const foreground =
				isThin && character.kind === 'trail' ? palette?.board.path[colours!.ground] : colour;
			canvas.write(character, character.text, {foreground, background});
		} else if (character.isMostlyFull) {
			// ASCII has no parts of a block, so its line is made of filled spaces.
			canvas.write(character, ' ', {background: colour, inverse: !colour});
		}
	}
}

export function drawBoard(picture: BoardPicture, theme: Theme): BoardCanvas {
	const {fit, piece} = picture;
	const canvas = new BoardCanvas(fit.width, fit.height);
	const painter = new SquarePainter(canvas, theme, piece);
	const hasSeams = fit.cell.height % 1 > 0 && theme.unicode && theme.palette !== undefined;
	// A line would outweigh a piece that is not a picture. A queen's attack is then shown with glyphs.
	const hasLines =
		fit.cell.height >= (theme.palette ? 2 : 3) && (theme.unicode || piece === 'knight');
	const tiles = buildTiles(picture, hasSeams);

	drawMargins(canvas, picture, tiles, theme);
	for (const tile of tiles.flat()) painter.background(tile);
	if (hasSeams) drawSeams(canvas, tiles, painter, theme);
	for (const tile of tiles.flat().filter(isGround)) {
		if (!hasLines || tile.spot?.mark !== 'crossed') painter.foreground(tile);
	}
	if (hasLines) drawStrokes(canvas, picture, tiles, painter, theme);
	for (const tile of tiles.flat()) if (!isGround(tile)) painter.foreground(tile);
	return canvas;
}

/**
 * A row of squares on their own, for the legend and the menu. A piece has the colours of its
 * picture, unless the squares stand for a board that has no pictures.
 */
export function drawSquares(
	squares: ReadonlyArray<Pick<Tile, 'spot'> & Pick<BoardPicture, 'piece'>>,
	cell: BoardFit['cell'],
	theme: Theme,
	row = 0,
	hasPictures = true,
): string[] {
	const canvas = new BoardCanvas(squares.length * cell.width, cell.height);
	for (const [index, {spot, piece}] of squares.entries()) {
		const painter = new SquarePainter(canvas, theme, piece);
		const tile = {
			...cell,
			x: index * cell.width,
			y: 0,
			isDark: (row + index) % 2 === 1,
			spot: spot?.mark === 'free' ? undefined : spot,
			hasCursor: false,
			standsForPicture: hasPictures,
		};
		painter.background(tile);
		painter.foreground(tile);
	}
	return canvas.lines();
}
