/** Where the tabs and the menu's items are, for drawing them and for clicking them. */
import {centred, type Rect} from '../geometry.ts';

export const PROGRAM_NAME = 'queens-knight';

/** The tabs follow the program's name, or take its place where the header is short. */
export function tabRects(stageWidth: number, titles: readonly string[]): Rect[] {
	let x = stageWidth >= 56 ? PROGRAM_NAME.length + 4 : 1;
	return titles.map(title => {
		const width = title.length + 4;
		x += width;
		return {x: x - width, y: 0, width, height: 1};
	});
}

const EMBLEM = {width: 56, height: 7};

export interface MenuLayout {
	readonly emblem: Rect | undefined;
	readonly tagline: Rect;
	readonly items: Rect;
}

export function menuLayout(body: Rect, itemCount: number): MenuLayout {
	const hasEmblem = body.width >= 60 && body.height >= EMBLEM.height + itemCount + 6;
	const above = hasEmblem ? EMBLEM.height + 1 : 0;
	const whole = centred(body, {
		width: Math.min(body.width - 2, EMBLEM.width),
		height: above + 2 + itemCount,
	});
	return {
		emblem: hasEmblem ? {...whole, height: EMBLEM.height} : undefined,
		tagline: {...whole, y: whole.y + above, height: 1},
		items: {...whole, y: whole.y + above + 2, height: itemCount},
	};
}
