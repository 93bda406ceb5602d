/** Crossing out squares: one at a time, or many by dragging the mouse. */
import {includesSquare, sameSquare, type Square} from '../../engine/square.ts';
import {continueGame} from './positions.ts';
import {
	showRefusal,
	positionOf,
	progressOf,
	gameOf,
	withProgress,
	withTab,
	type State,
} from './state.ts';

export function toggleCross(state: State, cursor: Square): State {
	const game = gameOf(state);
	const position = game.placing?.toggleCross(positionOf(state), cursor);
	if (!position) {
		return showRefusal(state, `${game.display.title} has no crosses: ? lists the keys`);
	}
	return withTab(
		position.ok ? continueGame(state, position.value) : showRefusal(state, position.reason),
		{
			cursor,
		},
	);
}

/** Handles a right click, which may also be the start of a drag. */
export const crossClicked = (state: State, square: Square): State => ({
	...toggleCross(state, square),
	drag: {before: progressOf(state).history, square},
});

/** The squares from one end to the other. A fast mouse does not report the squares in between. */
function lineBetween(from: Square, to: Square): Square[] {
	const rows = to.row - from.row;
	const cols = to.col - from.col;
	const length = Math.max(1, Math.abs(rows), Math.abs(cols));
	return Array.from({length: length + 1}, (_, along) => ({
		row: from.row + Math.round((rows * along) / length),
		col: from.col + Math.round((cols * along) / length),
	}));
}

/** Handles a drag to `square`, or off the board. The whole drag is one undo step. */
export function dragTo(state: State, square: Square | undefined): State {
	const {before = progressOf(state).history, square: from} = state.drag ?? {};
	const moved = {...state, drag: {before, square}};
	if (!square || (from && sameSquare(from, square))) return moved;
	let position = positionOf(state);
	for (const passed of lineBetween(from ?? square, square)) {
		const next = gameOf(state).placing?.toggleCross(position, passed);
		if (next?.ok && !includesSquare(position.crosses, passed)) position = next.value;
	}
	if (position === positionOf(state)) return moved;
	return withTab(continueGame(withProgress(moved, {history: before}), position), {cursor: square});
}
