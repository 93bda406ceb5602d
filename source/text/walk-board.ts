import {stepsOf, type Walk} from '../engine/knight/rules.ts';
import {formatColumn} from '../engine/notation.ts';
import {indexOfSquare} from '../engine/square.ts';

/**
 * A walk as plain text, with no newline at the end: `k` is the start, `K` the knight, `.` is
 * unvisited, and a number is the step that reached the square.
 */
export function formatWalkBoard(walk: Walk): string {
	const {size, path} = walk;
	const cells = Array<string>(size * size).fill('.');
	for (const [step, square] of path.entries()) {
		const isKnight = step === path.length - 1;
		cells[indexOfSquare(square, size)] = step === 0 ? 'k' : isKnight ? 'K' : String(step);
	}

	const line = (label: string, texts: string[]) =>
		label.padStart(String(size - 1).length) +
		texts.map(text => text.padStart(size > 10 ? 4 : 3)).join('');
	const numbers = [...Array(size).keys()];
	return [
		line('', numbers.map(formatColumn)),
		...numbers.map(row => line(String(row), cells.slice(row * size, (row + 1) * size))),
		`Steps: ${stepsOf(walk)}`,
	].join('\n');
}
