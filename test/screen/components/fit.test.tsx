import {stripVTControlCharacters} from 'node:util';
import {renderToString} from 'ink';
import {expect, test} from 'vitest';
import {isBoardVisible} from '../../../source/screen/state/state.ts';
import {getLayout, getPageLayout} from '../../../source/screen/layout/layout.ts';
import {PanelContents} from '../../../source/screen/components/panel.tsx';
import {arrangePanels} from '../../../source/screen/layout/panels/arrange.ts';
import {GAME_PANELS, SEARCH_PANELS} from '../../../source/screen/layout/panels/panels.ts';
import {toAscii} from '../../../source/screen/effects/presenter.tsx';
import {ThemeContext, themeFor} from '../../../source/screen/components/theme/theme.ts';
import {StoreContext} from '../../../source/screen/components/use-store.ts';
import {openApp} from '../../support/app.ts';
import {randomInputs} from '../../support/monkey.js';
import {screenOf} from '../../support/screen.tsx';
import {sweep} from '../../support/sweep.ts';

const PLAIN = {colours: 'none', unicode: false};

const inside = (a, b) =>
	a.x >= b.x && a.y >= b.y && a.x + a.width <= b.x + b.width && a.y + a.height <= b.y + b.height;
const apart = (a, b) =>
	a.x + a.width <= b.x || b.x + b.width <= a.x || a.y + a.height <= b.y || b.y + b.height <= a.y;

/** A panel's body on its own, with nothing to hold it in or to be drawn over it. */
function drawAlone(state, {panel, rect: {width, height}}) {
	const element = (
		<StoreContext value={{state}}>
			<ThemeContext value={themeFor('dark', PLAIN)}>
				<PanelContents {...panel.body({width, height})} width={width} />
			</ThemeContext>
		</StoreContext>
	);
	return stripVTControlCharacters(renderToString(element, {columns: width})).split('\n');
}

/** Each panel keeps to its place, and that is where the screen shows it and the mouse looks for it. */
function expectPanelsInPlace(state, screen) {
	const {body, board} = getLayout(state);
	const slots = arrangePanels(state);
	const rects = [board, ...slots.map(({rect}) => rect)];
	expect(
		rects.every(a => inside(a, body) && rects.every(b => a === b || apart(a, b))),
		screen,
	).toBe(true);
	for (const slot of slots) {
		const {x, y, width, height} = slot.rect;
		const alone = drawAlone(state, slot);
		expect(alone.length, `${slot.name}\n${screen}`).toBeLessThanOrEqual(height);
		const shown = screen.split('\n').slice(y, y + alone.length);
		expect(
			shown.map(line => line.slice(x, x + width).trimEnd()),
			screen,
		).toEqual(alone);
	}
	return slots.map(({name}) => name);
}

test('random play always fits the window, and every glyph has an ASCII stand-in', () => {
	const app = openApp();
	const seen = new Set();
	for (const [index, input] of [7, 8].flatMap(seed => randomInputs(seed, 2000)).entries()) {
		if (input.type === 'resize') {
			const window = {width: Math.max(40, input.width - 40), height: 12 + (input.height % 39)};
			app.store.dispatch({type: 'resized', window});
		} else if (input.key !== 'é') app.input(input);
		if (index % 10 !== 0) continue;
		if (app.position.size <= 8) app.think(2000);

		const {state} = app;
		const hasNewPanel =
			isBoardVisible(state) && arrangePanels(state).some(({name}) => !seen.has(name));
		if (index % sweep({quick: 100, slow: 10}) !== 0 && !hasNewPanel) continue;

		const {stage} = getPageLayout(state);
		const screen = screenOf(app, PLAIN);
		const lines = screen.split('\n');
		expect(inside(stage, {x: 0, y: 0, ...state.window})).toBe(true);
		expect(lines, screen).toHaveLength(stage.height);
		expect(
			lines.every(line => line.length < stage.width),
			screen,
		).toBe(true);
		expect(lines.at(-1)).toMatch(/\? help|esc back/);
		expect(toAscii(screen).split('?').length, screen).toBe(screen.split('?').length);
		if (isBoardVisible(state)) {
			for (const name of expectPanelsInPlace(state, screen)) seen.add(name);
		}
	}
	// Only a student's program has a cause, and no key opens one.
	expect([...seen, 'cause'].sort()).toEqual(Object.keys({...GAME_PANELS, ...SEARCH_PANELS}).sort());
});
