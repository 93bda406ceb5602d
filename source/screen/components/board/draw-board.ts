/** Draws the visible part of the board: first the squares, then the lines, then the marks. */
import {isOnBoard, type Square} from '../../../engine/square.ts';
import type {Point} from '../../geometry.ts';
import type {MarkedSquare, SceneLine} from '../../../describe/scenes/scene.ts';
import type {Solver} from '../../../describe/solvers.ts';
import {squareAtPoint, type BoardFit} from '../../layout/board-fit.ts';
import type {Theme} from '../theme/theme.ts';
import {BoardCanvas} from './canvas.ts';
import {MARK_APPEARANCES} from './mark-appearance.ts';
import {drawMargins, type Viewport} from './margins.ts';
import {SquarePainter, type Tile} from './square-painter.ts';
import {toAsciiDots, toBraille, traceStrokes} from './strokes.ts';

export interface BoardPicture extends Viewport {
	readonly piece: Solver['piece'];
}

const isPiece = (spot: MarkedSquare | undefined) =>
	spot !== undefined && MARK_APPEARANCES[spot.mark].shape === 'piece';

const listNeighbours = ({row, col}: Square) =>
	[-1, 1].flatMap(by => [
		{row: row + by, col},
		{row, col: col + by},
	]);

/**
 * The visible squares, row by row. With `hasSeams`, a line that two rows share belongs to neither.
 */
function buildTiles({scene, fit, corner, cursor}: BoardPicture, hasSeams: boolean): Tile[][] {
	const {width, height: pitch} = fit.cell;
	return Array.from({length: fit.cols > 0 ? fit.rows : 0}, (_, down) => {
		const top = Math.ceil(down * pitch);
		const height = hasSeams ? Math.floor(pitch) : Math.ceil((down + 1) * pitch) - top;
		return Array.from({length: fit.cols}, (_, across) => {
			const row = corner.row + down;
			const col = corner.col + across;
			const hasCursor = row === cursor?.row && col === cursor.col;
			const spot = scene.at({row, col});
			const isDark = (row + col) % 2 === 1;
			return {
				x: fit.gutter + across * width,
				y: 1 + top,
				width,
				height,
				isDark,
				spot,
				hasCursor,
				isCrowded:
					isPiece(spot) &&
					listNeighbours({row, col}).some(
						side => isOnBoard(side, scene.size) && isPiece(scene.at(side)),
					),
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

/** Small squares show only the newest lines. A queen's attack is then shown with glyphs instead. */
function selectMainStrokes({scene, piece}: BoardPicture): SceneLine[] {
	const last = scene.strokes.findLast(({kind}) => kind === 'trail');
	const leftOut = ['trail', 'ghost', ...(piece === 'queen' ? ['attack'] : [])];
	return scene.strokes.filter(stroke => stroke === last || !leftOut.includes(stroke.kind));
}

function drawStrokes(
	canvas: BoardCanvas,
	strokes: readonly SceneLine[],
	{fit, corner, piece}: BoardPicture,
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
	for (const dots of traceStrokes(strokes, findCentre, fit)) {
		const square = squareAtPoint(board, {row: 0, col: 0}, dots);
		const tile = square && tiles[square.row]![square.col]!;
		if (!tile || !painter.hasRoomAt(tile, dots.y)) continue;
		// A queen's diagonal touches the corners of squares that it does not cross.
		if (piece === 'queen' && dots.kind === 'attack' && tile.spot?.mark !== 'crossed') continue;
		const colours = painter.chooseColours(tile);
		// A character has one background, so on a shared line it would cover part of a marked square.
		const below = dots.y < tile.y + tile.height ? tile : tiles[square.row + 1]?.[square.col];
		if (!below || painter.chooseColours(below) !== colours) continue;
		const inks = colours && palette!.board.lines[colours.ground][dots.kind];
		canvas.write(dots, (unicode ? toBraille : toAsciiDots)(dots.bits), {
			foreground: inks?.[Math.round(dots.recency * (inks.length - 1))],
			background: colours?.squares[Number(tile.isDark)],
		});
	}
}

export function drawBoard(picture: BoardPicture, theme: Theme): BoardCanvas {
	const {scene, fit, piece} = picture;
	const canvas = new BoardCanvas(fit.width, fit.height);
	const painter = new SquarePainter(canvas, theme, piece);
	const hasSeams = fit.cell.height % 1 > 0 && theme.unicode && theme.palette !== undefined;
	const isFine = fit.cell.height >= 2 && theme.unicode;
	const tiles = buildTiles(picture, hasSeams);

	drawMargins(canvas, picture, tiles, theme);
	for (const tile of tiles.flat()) painter.background(tile);
	if (hasSeams) drawSeams(canvas, tiles, painter, theme);
	drawStrokes(
		canvas,
		isFine ? scene.strokes : selectMainStrokes(picture),
		picture,
		tiles,
		painter,
		theme,
	);
	for (const tile of tiles.flat()) {
		// Where the line of an attack is drawn, its squares need no glyph.
		const isDrawn =
			isFine && tile.spot?.mark === 'crossed' && !tile.spot.caption && !tile.hasCursor;
		if (!isDrawn) painter.foreground(tile);
	}
	return canvas;
}

/** A row of squares on their own, for the legend and the menu. */
export function drawSquares(
	squares: ReadonlyArray<Pick<Tile, 'spot'> & Pick<BoardPicture, 'piece'>>,
	cell: BoardFit['cell'],
	theme: Theme,
	row = 0,
): string[] {
	const canvas = new BoardCanvas(squares.length * cell.width, cell.height);
	for (const [index, {spot, piece}] of squares.entries()) {
		const painter = new SquarePainter(canvas, theme, piece);
		const tile = {
			...cell,
			x: index * cell.width,
			y: 0,
			isDark: (row + index) % 2 === 1,
			spot,
			hasCursor: false,
		};
		painter.background(tile);
		painter.foreground(tile);
	}
	return canvas.lines();
}
