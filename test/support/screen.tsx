/** The app's screen, as Ink draws it. */
import {stripVTControlCharacters} from 'node:util';
import {renderToString} from 'ink';
import {formatSquare} from '../../source/engine/notation.ts';
import {tabOf} from '../../source/screen/state/state.ts';
import {squareAtPoint} from '../../source/screen/layout/board-fit.ts';
import {getLayout} from '../../source/screen/layout/layout.ts';
import {App} from '../../source/screen/components/app.tsx';
import {themeFor} from '../../source/screen/components/theme/theme.ts';

export const appElement = (
	{state},
	{colours = 'true', unicode = true, dispatch = () => {}} = {},
) => <App store={{state, dispatch}} theme={themeFor('dark', {colours, unicode})} />;

export const screenOf = (app, options = undefined) =>
	stripVTControlCharacters(
		renderToString(appElement(app, options), {columns: app.state.window.width}),
	);

/** Where a text stands on the screen, the last time if it is `fromBottom`. */
export function placeOf(app, text, fromBottom = false) {
	const lines = screenOf(app).split('\n');
	const y = lines[fromBottom ? 'findLastIndex' : 'findIndex'](line => line.includes(text));
	if (y < 0) throw new Error(`"${text}" is not on the screen:\n${lines.join('\n')}`);
	return {x: lines[y].indexOf(text), y};
}

/** A point on a square, such as `C3`. */
export function pointOf({state}, name) {
	const {stage, board} = getLayout(state);
	for (let y = board.y; y < board.y + board.height; y++) {
		for (let x = board.x; x < board.x + board.width; x++) {
			const square = squareAtPoint(board, tabOf(state).corner, {x, y});
			if (square && formatSquare(square) === name) return {x: x + stage.x, y: y + stage.y};
		}
	}
	throw new Error(`${name} is not on the screen.`);
}
