/** From a key, a click or a paste to what the player means by it. */
import {squareAtPoint} from '../game/view/board-fit.ts';
import {menuLayout} from '../game/view/controls.ts';
import {contains, type Point} from '../game/geometry.ts';
import {isTooSmall} from '../game/view/window.ts';
import {PUZZLE_IDS} from '../game/puzzles/index.ts';
import type {Intent} from '../game/state/actions.ts';
import {activeBindings, contextOf} from '../game/state/keys.ts';
import {seatOf, type State} from '../game/state/state.ts';
import {layoutOf, tabsOf} from '../game/view/layout.ts';
import {menuItems} from '../game/view/menu.ts';

export type Input =
	/** A character, or a name such as `enter` or `ctrl+c`. */
	| {type: 'key'; key: string}
	| {type: 'paste'; text: string}
	| {type: 'click'; x: number; y: number}
	| {type: 'wheel'; by: -1 | 1};

const NOTHING: Intent = {type: 'nothing'};
const LINES_PER_NOTCH = 3;

function keyIntent(state: State, key: string): Intent {
	const bound = activeBindings(state).find(({keys}) => Object.hasOwn(keys, key))?.keys[key];
	const isText = contextOf(state) === 'prompt' && [...key].length === 1;
	return bound ?? (isText ? {type: 'type', text: key} : NOTHING);
}

function clickIntent(state: State, click: Point): Intent {
	const {stage, body, board} = layoutOf(state);
	const point = {x: click.x - stage.x, y: click.y - stage.y};

	const mode = PUZZLE_IDS[tabsOf(stage.width).findIndex(tab => contains(tab, point))];
	if (mode) return {type: 'set-mode', mode};

	if (contextOf(state) === 'menu') {
		const items = menuItems(state);
		const rect = menuLayout(body, items.length).items;
		return contains(rect, point) ? items[point.y - rect.y]!.intent : NOTHING;
	}
	const square =
		contextOf(state) === 'playing' && squareAtPoint(board, seatOf(state).corner, point);
	return square ? {type: 'play', square} : NOTHING;
}

export function intentOf(state: State, input: Input): Intent {
	if (isTooSmall(state.window)) {
		// Nothing may change in a game that cannot be seen.
		const intent = input.type === 'key' ? keyIntent(state, input.key) : NOTHING;
		return intent.type === 'quit' || intent.type === 'suspend' ? intent : NOTHING;
	}
	switch (input.type) {
		case 'key':
			return keyIntent(state, input.key);
		case 'paste':
			return input;
		case 'click':
			return clickIntent(state, input);
		case 'wheel':
			return {type: 'scroll', by: input.by * LINES_PER_NOTCH, unit: 'line'};
	}
}
