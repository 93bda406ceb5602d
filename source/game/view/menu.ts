import {centred, type Rect} from '../geometry.ts';
import {PUZZLE_IDS, PUZZLES} from '../puzzles/index.ts';
import type {Intent} from '../state/actions.ts';
import type {State} from '../state/state.ts';

export interface MenuItem {
	readonly label: string;
	readonly detail: string;
	readonly intent: Intent;
}

export const menuItems = ({settings}: State): MenuItem[] => [
	...PUZZLE_IDS.map((mode): MenuItem => ({
		label: PUZZLES[mode].title,
		detail: PUZZLES[mode].blurb,
		intent: {type: 'set-mode', mode},
	})),
	{label: 'Theme', detail: settings.theme, intent: {type: 'next-theme'}},
	{label: 'Help', detail: 'the rules and the keys', intent: {type: 'toggle-help'}},
	{label: 'Quit', detail: '', intent: {type: 'quit'}},
];

export const EMBLEM = {width: 56, height: 7};

export interface MenuLayout {
	/** What there is room for above the items, each with an empty line under it. */
	readonly hasEmblem: boolean;
	readonly hasTagline: boolean;
	/** Where a click finds the items. */
	readonly items: Rect;
}

export function menuLayout(body: Rect, count: number): MenuLayout {
	const hasEmblem = body.width >= 60 && body.height >= EMBLEM.height + count + 4;
	const hasTagline = body.height >= count + 2;
	const above = (hasEmblem ? EMBLEM.height + 1 : 0) + (hasTagline ? 2 : 0);
	const width = Math.min(body.width - 2, EMBLEM.width);
	const whole = centred(body, {width, height: above + count});
	return {hasEmblem, hasTagline, items: {...whole, y: whole.y + above, height: count}};
}
