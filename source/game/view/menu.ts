import {centred, clamp, type Rect} from '../geometry.ts';
import {PUZZLE_IDS, PUZZLES} from '../puzzles/index.ts';
import type {Intent} from '../state/actions.ts';
import type {State} from '../state/state.ts';
import {layOutPage} from './window.ts';

export interface MenuItem {
	readonly label: string;
	readonly detail: string;
	readonly intent: Intent;
}

export function menuItems({settings, mode: current, clock, puzzles}: State): MenuItem[] {
	const isDone = puzzles[current].days.includes(clock.today);
	return [
		...PUZZLE_IDS.map((mode): MenuItem => ({
			label: PUZZLES[mode].guide.title,
			detail: PUZZLES[mode].guide.blurb,
			intent: {type: 'set-mode', mode},
		})),
		...PUZZLE_IDS.map((mode): MenuItem => ({
			label: `${PUZZLES[mode].guide.title.split(' ')[0]} puzzle`,
			detail: PUZZLES[mode].dealer.blurb,
			intent: {type: 'deal-in', mode},
		})),
		{
			label: "Today's puzzle",
			detail: `${clock.today}, ${current}, ${settings.level}${isDone ? ': solved' : ''}`,
			intent: {type: 'deal-daily'},
		},
		{label: 'Level', detail: settings.level, intent: {type: 'next-level'}},
		{
			label: 'Records',
			detail: 'your bests, puzzles and run of days',
			intent: {type: 'open-records'},
		},
		{label: 'Theme', detail: settings.theme, intent: {type: 'next-theme'}},
		{label: 'Help', detail: 'the rules and the keys', intent: {type: 'toggle-help'}},
		{label: 'Quit', detail: '', intent: {type: 'quit'}},
	];
}

const WIDTH = 58;

export interface MenuLayout {
	/** What there is room for above the items, each with an empty line under it. */
	readonly emblemHeight: number | undefined;
	readonly hasTagline: boolean;
	/** Where a click finds the items, and how many are scrolled off above. */
	readonly items: Rect;
	readonly hidden: number;
}

export function menuLayout(state: State): MenuLayout {
	const {body} = layOutPage(state.window);
	const {length} = menuItems(state);
	const height = Math.min(length, body.height);
	const emblemHeight = [7, 5].find(lines => body.width >= 60 && body.height >= lines + height + 4);
	const hasTagline = body.height >= height + 2;
	const above = (emblemHeight ? emblemHeight + 1 : 0) + (hasTagline ? 2 : 0);
	const whole = centred(body, {width: Math.min(body.width - 2, WIDTH), height: above + height});
	const index = state.overlay?.kind === 'menu' ? state.overlay.index : 0;
	const hidden = clamp(index + 2 - height, 0, length - height);
	return {emblemHeight, hasTagline, hidden, items: {...whole, y: whole.y + above, height}};
}
