import type {Board} from '../engine/board.ts';
import {formatColumn} from '../engine/notation.ts';
import {indexOfSquare, type Square} from '../engine/square.ts';

/**
 * A board as plain text with coordinates, and no newline at the end. An empty square is `.`, and a
 * hole is `#`.
 */
export function formatGrid(
	{size, holes = []}: Board,
	pieces: ReadonlyArray<readonly [Square, string]>,
): string {
	const cells = Array<string>(size * size).fill('.');
	for (const hole of holes) cells[indexOfSquare(hole, size)] = '#';
	for (const [square, text] of pieces) cells[indexOfSquare(square, size)] = text;

	const line = (label: string, texts: string[]) =>
		label.padStart(String(size - 1).length) +
		texts.map(text => text.padStart(size > 10 ? 4 : 3)).join('');
	const numbers = [...Array(size).keys()];
	return [
		line('', numbers.map(formatColumn)),
		...numbers.map(row => line(String(row), cells.slice(row * size, (row + 1) * size))),
	].join('\n');
}
