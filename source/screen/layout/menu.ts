/** Lays out the menu. Its items are listed in state/menu.ts. */
import {centreIn, clamp, type Rect} from '../geometry.ts';
import {firstMenuPage, isInSettings, menuItems, type MenuItem} from '../state/menu.ts';
import type {State} from '../state/state.ts';
import {layOutPage} from './window.ts';

const WIDTH = 66;
const NARROW_WIDTH = 38;

export interface MenuLayout {
	/** What fits above the items: the logo and the tagline, each with an empty line under it. */
	readonly logoHeight: number | undefined;
	readonly hasTagline: boolean;
	/** Whether each item has its description beside it. If not, the status has the highlighted one's. */
	readonly hasDetails: boolean;
	readonly labelWidth: number;
	readonly valueWidth: number;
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
	// Both pages have the room of the first, so that the logo stays where it is.
	const room = Math.min(firstMenuPage(state).length + 1, body.height);
	const logoHeight = [7, 5, 4].find(lines => body.width >= 60 && body.height >= lines + room + 4);
	const hasTagline = body.height >= room + 2;
	const above = (logoHeight ? logoHeight + 1 : 0) + (hasTagline ? 2 : 0);
	const hasDetails = body.width - 2 >= WIDTH;
	// If the spare lines cannot be shared equally, the extra one goes above.
	const whole = centreIn(body, {
		width: hasDetails ? WIDTH : NARROW_WIDTH,
		height: above + room - 1,
	});
	const index = state.overlay?.kind === 'menu' ? state.overlay.index : 0;
	const hidden = clamp(index + 2 - height, 0, lines.length - height);
	return {
		logoHeight,
		hasTagline,
		hasDetails,
		labelWidth: hasDetails && !isInSettings(state) ? 26 : 12,
		valueWidth: isInSettings(state) ? 20 : 10,
		lines,
		hidden,
		rect: {...whole, y: Math.min(whole.y + above, body.y + body.height - height), height},
	};
}
