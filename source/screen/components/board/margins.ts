/** Draws the board's margins: coordinates, notes on rows, and arrows to the hidden squares. */
import {formatColumn} from '../../../engine/notation.ts';
import type {Square} from '../../../engine/square.ts';
import {centreOffset} from '../../geometry.ts';
import type {BoardFit} from '../../layout/board-fit.ts';
import type {Scene} from '../../../describe/scenes/scene.ts';
import type {Theme} from '../theme/theme.ts';
import type {BoardCanvas} from './canvas.ts';
import {textLine, type Tile} from './square-painter.ts';

/** A scene, and how much of it is in view. */
export interface Viewport {
	readonly scene: Scene;
	readonly fit: BoardFit;
	/** The top left square in view. */
	readonly corner: Square;
	readonly cursor: Square | undefined;
}

export function drawMargins(
	canvas: BoardCanvas,
	{fit, corner, cursor, scene}: Viewport,
	tiles: readonly Tile[][],
	{palette}: Theme,
): void {
	const mat = palette?.board.mat;
	const quiet = {foreground: mat?.quiet ?? palette?.tones.muted, background: mat?.colour};
	const lit = {...quiet, foreground: mat?.lit ?? palette?.tones.accent, bold: true};
	canvas.fill({...fit, x: 0, y: 0}, ' ', quiet);

	for (const [index, {x, width}] of (tiles[0] ?? []).entries()) {
		const col = corner.col + index;
		canvas.write(
			{x: x + centreOffset(width, 1), y: 0},
			formatColumn(col),
			col === cursor?.col ? lit : quiet,
		);
	}
	for (const [index, [tile]] of tiles.entries()) {
		const row = corner.row + index;
		const y = textLine(tile!);
		canvas.write(
			{x: 0, y},
			String(row).padStart(fit.gutter - 1),
			row === cursor?.row ? lit : quiet,
		);
	}

	const {lane} = scene;
	const pointer = {...lit, foreground: mat?.lit ?? palette?.tones.undo};
	const inRow = lane?.kind === 'row' && tiles[lane.index - corner.row]?.[0];
	const inColumn = lane?.kind === 'column' && tiles[0]?.[lane.index - corner.col];
	if (inRow) canvas.write({x: fit.gutter - 1, y: textLine(inRow)}, '▸', pointer);
	if (inColumn) {
		canvas.write({x: inColumn.x + centreOffset(inColumn.width, 1) + 1, y: 0}, '↓', pointer);
	}

	const arrow = {...lit, foreground: mat?.lit ?? palette?.tones.warn};
	const x = fit.width - 1;
	if (corner.col > 0) canvas.write({x: fit.gutter - 1, y: 0}, '←', arrow);
	if (corner.col + fit.cols < scene.size) canvas.write({x, y: 0}, '→', arrow);
	if (corner.row > 0) canvas.write({x, y: 1}, '↑', arrow);
	if (corner.row + fit.rows < scene.size) canvas.write({x, y: fit.height - 1}, '↓', arrow);

	const noteWidth = fit.rows < scene.size ? fit.gutter - 1 : fit.gutter;
	for (const [row, note] of scene.rowNotes) {
		const tile = tiles[row - corner.row]?.[0];
		if (!tile) continue;
		const place = {x: fit.width - fit.gutter, y: textLine(tile)};
		canvas.write(place, note.text.padStart(noteWidth), note.isHighlighted ? lit : quiet);
	}
}
