/** Turns a key, a click or a paste into an action, using what is on the screen. */
import type {Square} from '../../engine/square.ts';
import {clamp, contains, type Point} from '../geometry.ts';
import type {Intent, InputIntent, ScrollRequest, StepDirection} from '../state/actions.ts';
import {findBoundIntent, contextOf} from '../state/active-keys.ts';
import {isBoardVisible, scrollOf, tabOf, type State} from '../state/state.ts';
import {squareAtPoint} from './board-fit.ts';
import {layOutTextPage} from './text-page.ts';
import {keyBar} from './key-hints.ts';
import {getLayout, getPageLayout} from './layout.ts';
import {intentAtColumn} from './links.ts';
import {menuLayout} from './menu.ts';
import {isTooSmall, MARGIN} from './window.ts';
import type {TerminalInput} from '../../terminal/decoder.ts';
import {arrangePanels, nextView} from './panels/arrange.ts';
import {headerLine} from './tabs.ts';
import {type MenuItem, highlightedItem} from '../state/menu.ts';
import {statusLines} from './status.ts';

const NOTHING: Intent = {type: 'nothing'};
const LINES_PER_NOTCH = 3;

function readKey(state: State, key: string): InputIntent | undefined {
	const bound = findBoundIntent(state, key);
	if (bound ?? [...key].length > 1) return bound;
	return contextOf(state) === 'prompt' ? {type: 'type', text: key} : {type: 'unbound-key', key};
}

const visibleSlots = (state: State) => (isBoardVisible(state) ? arrangePanels(state) : []);

/** The square under the mouse, while squares can be played. */
function squareUnder(state: State, {x, y}: Point): Square | undefined {
	if (!['playing', 'answering'].includes(contextOf(state))) return undefined;
	const {stage, board} = getLayout(state);
	return squareAtPoint(board, tabOf(state).corner, {x: x - stage.x, y: y - stage.y});
}

function readClick(state: State, click: Point & {secondary?: true}): InputIntent | undefined {
	const {stage, body} = getPageLayout(state);
	const point = {x: click.x - stage.x, y: click.y - stage.y};
	const square = squareUnder(state, click);
	const isPlaying = contextOf(state) === 'playing';
	if (click.secondary) return square && isPlaying ? {type: 'cross', square} : undefined;
	if (square) return {type: isPlaying ? 'play' : 'answer', square};

	const along = point.x - MARGIN;
	if (point.y === body.y - 1) {
		return intentAtColumn(headerLine(state, stage.width - 2 * MARGIN), along);
	}
	if (point.y === stage.height - 1) {
		return intentAtColumn(keyBar(state, stage.width - 2 * MARGIN), along);
	}

	if (point.y >= body.y + body.height) {
		return intentAtColumn(statusLines(state).at(point.y + 1 - stage.height), along);
	}

	if (contextOf(state) === 'menu') {
		const {rect, lines, hidden, labelWidth} = menuLayout(state);
		const item = contains(rect, point) ? lines[point.y - rect.y + hidden] : undefined;
		// A setting's left arrow is just before its value.
		const isOnLeftArrow = Math.abs(point.x - rect.x - labelWidth) <= 1;
		return item?.value && isOnLeftArrow ? adjustIntent(item, -1) : item?.intent;
	}
	if (state.overlay) return undefined;

	const slots = visibleSlots(state);
	const headed = slots.find(
		({panel, rect}) => panel.titleKey && contains({...rect, y: rect.y - 1, height: 1}, point),
	);
	if (headed) return headed.panel.titleKey!.intent;
	const slot = slots.find(({rect}) => contains(rect, point));
	if (!slot) return undefined;
	const {panel, rect} = slot;
	const [x, y] = [point.x - rect.x, point.y - rect.y];
	return panel.click ? panel.click(rect, {x, y}) : intentAtColumn(panel.body(rect).lines[y], x);
}

/** Scrolls the help or the records, or else the first panel that has more than it shows. */
function scrollIntent(state: State, {by, unit}: ScrollRequest): Intent {
	const lines = (height: number) => by * (unit === 'page' ? Math.max(1, height - 1) : 1);
	if (state.overlay && 'scroll' in state.overlay) {
		const {height, maxScroll} = layOutTextPage(state);
		const line = Math.min(state.overlay.scroll, maxScroll) + lines(height);
		return {type: 'scroll-to', panel: state.overlay.kind, line: clamp(line, 0, maxScroll)};
	}
	for (const {name, panel, rect} of visibleSlots(state)) {
		const {back = 0, on = 0} = panel.scrolls?.(rect) ?? {};
		if (back + on > 0) {
			return {
				type: 'scroll-to',
				panel: name,
				line: clamp(scrollOf(state, name) - lines(rect.height), 0 - on, back),
			};
		}
	}
	return NOTHING;
}

const adjustIntent = (item: MenuItem | undefined, by: StepDirection): Intent =>
	item?.value && 'by' in item.intent ? ({...item.intent, by} as Intent) : NOTHING;

function readIntent(state: State, input: TerminalInput): InputIntent | undefined {
	switch (input.type) {
		case 'key':
			return readKey(state, input.key);
		case 'paste':
			return input;
		case 'click':
			return readClick(state, input);
		case 'drag':
			return contextOf(state) === 'playing'
				? {type: 'drag', square: squareUnder(state, input)}
				: undefined;
		case 'wheel':
			return {type: 'scroll', by: input.by * LINES_PER_NOTCH, unit: 'line'};
	}
}

export function interpretInput(state: State, input: TerminalInput, isNarrated = false): Intent {
	if (isTooSmall(state.window)) {
		// Nothing may change in a game that cannot be seen.
		const intent = input.type === 'key' ? findBoundIntent(state, input.key) : undefined;
		return intent?.type === 'quit' || intent?.type === 'suspend' ? intent : NOTHING;
	}
	const intent = readIntent(state, input) ?? NOTHING;
	// A screen reader hears only the selected view, so no view is skipped for it.
	if (intent.type === 'next-view' && !isNarrated) {
		return {type: 'set-view', view: nextView(state, intent.by)};
	}
	if (intent.type === 'adjust') return adjustIntent(highlightedItem(state), intent.by);
	return intent.type === 'scroll' ? scrollIntent(state, intent) : intent;
}
