/** Crossing out squares: one at a time, or many by dragging the mouse. */
import {includesSquare, sameSquare, type Square} from '../../engine/square.ts';
import {continueGame} from './games.ts';
import {
	showRefusal,
	gameOf,
	progressOf,
	puzzleOf,
	withProgress,
	withTab,
	type State,
} from './state.ts';

export function toggleCross(state: State, cursor: Square): State {
	const puzzle = puzzleOf(state);
	const game = puzzle.placing?.toggleCross(gameOf(state), cursor);
	if (!game) return showRefusal(state, `${puzzle.display.title} has no crosses: ? lists the keys`);
	return withTab(game.ok ? continueGame(state, game.value) : showRefusal(state, game.reason), {
		cursor,
	});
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
	let game = gameOf(state);
	for (const passed of lineBetween(from ?? square, square)) {
		const next = puzzleOf(state).placing?.toggleCross(game, passed);
		if (next?.ok && !includesSquare(game.crosses, passed)) game = next.value;
	}
	if (game === gameOf(state)) return moved;
	return withTab(continueGame(withProgress(moved, {history: before}), game), {cursor: square});
}
