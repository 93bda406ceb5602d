/** Lays out the menu. Its items are listed in state/menu.ts. */
import {centreIn, clamp, type Rect} from '../geometry.ts';
import {menuItems, type MenuItem} from '../state/menu.ts';
import type {State} from '../state/state.ts';
import {layOutPage} from './window.ts';

const WIDTH = 66;

export interface MenuLayout {
	/** What fits above the items: the logo, and the tagline with an empty line under it. */
	readonly logoHeight: number | undefined;
	readonly hasTagline: boolean;
	/** The item on each line. Where there is room, an empty line comes before a group. */
	readonly lines: ReadonlyArray<MenuItem | undefined>;
	/** Where the lines are on the screen, and how many are scrolled out of view above. */
	readonly rect: Rect;
	readonly hidden: number;
}

export function menuLayout(state: State): MenuLayout {
	const {body} = layOutPage(state.window);
	const items = menuItems(state);
	const spaced = items.flatMap(item => (item.startsGroup ? [undefined, item] : [item]));
	const lines = spaced.length <= body.height ? spaced : items;
	const height = Math.min(lines.length, body.height);
	const logoHeight = [7, 5].find(lines => body.width >= 60 && body.height >= lines + height + 3);
	const hasTagline = body.height >= height + 2;
	const above = (logoHeight ?? 0) + (hasTagline ? 2 : 0);
	// If the spare lines cannot be shared equally, the extra one goes above.
	const whole = centreIn(body, {
		width: Math.min(body.width - 2, WIDTH),
		height: above + height - 1,
	});
	const index = state.overlay?.kind === 'menu' ? state.overlay.index : 0;
	const hidden = clamp(index + 2 - height, 0, lines.length - height);
	return {
		logoHeight,
		hasTagline,
		lines,
		hidden,
		rect: {...whole, y: Math.min(whole.y + above, body.y + body.height - height), height},
	};
}
