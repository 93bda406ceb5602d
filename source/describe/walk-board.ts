/** What `walk` prints, which is also what `mark` expects. */
import {countSteps, type Walk} from '../engine/knight/rules.ts';
import {formatGrid} from './grid.ts';

const START = {prompt: 'Enter starting position (col row): ', warning: 'Invalid. Try again!'};
const MOVE = {prompt: 'Move the knight (col row): ', warning: 'Invalid move. Try again!'};

export const promptFor = ({path}: Walk) => (path.length === 0 ? START : MOVE);

/**
 * A walk as plain text, with no newline at the end: `k` is the start, `K` the knight, `.` is
 * unvisited, and a number is the step that reached the square.
 */
export function formatWalkBoard(walk: Walk): string {
	const steps = countSteps(walk);
	const label = (step: number) => (step === 0 ? 'k' : step === steps ? 'K' : String(step));
	const grid = formatGrid(
		walk,
		walk.path.map((square, step) => [square, label(step)]),
	);
	return `${grid}\nSteps: ${steps}`;
}
