/** Lays out the menu. Its items are listed in state/menu.ts. */
import {centreIn, clamp, type Rect} from '../geometry.ts';
import {menuItems, type MenuItem} from '../state/menu.ts';
import type {State} from '../state/state.ts';
import {layOutPage} from './window.ts';

const WIDTH = 74;
const NARROW_WIDTH = 38;

export interface MenuLayout {
	/** What fits above the items: the logo and the tagline, each with an empty line under it. */
	readonly logoHeight: number | undefined;
	readonly hasTagline: boolean;
	/** Whether each item has its description beside it. If not, the status has the highlighted one's. */
	readonly hasDetails: boolean;
	readonly labelWidth: number;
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
	const logoHeight = [7, 5, 4].find(lines => body.width >= 60 && body.height >= lines + height + 2);
	const hasTagline = body.height >= (logoHeight ? logoHeight + 2 : 0) + height + 2;
	const above = (logoHeight ? logoHeight + 1 : 0) + (hasTagline ? 2 : 0);
	const hasDetails = body.width - 2 >= WIDTH;
	// If the spare lines cannot be shared equally, the extra one goes above.
	const whole = centreIn(body, {
		width: hasDetails ? WIDTH : NARROW_WIDTH,
		height: above + height - 1,
	});
	const index = state.overlay?.kind === 'menu' ? state.overlay.index : 0;
	const hidden = clamp(index + 2 - height, 0, lines.length - height);
	return {
		logoHeight,
		hasTagline,
		hasDetails,
		labelWidth: hasDetails ? 25 : 12,
		lines,
		hidden,
		rect: {...whole, y: Math.min(whole.y + above, body.y + body.height - height), height},
	};
}
