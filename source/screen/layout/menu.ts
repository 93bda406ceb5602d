import {centred, clamp, type Rect} from '../geometry.ts';
import {PUZZLE_IDS, PUZZLES, type PuzzleId} from '../puzzles/index.ts';
import {describeSolved, verdictWord} from '../puzzles/standing.ts';
import type {Intent} from '../state/actions.ts';
import {present} from '../state/history.ts';
import {dailyName, holdsDaily} from '../state/overlays.ts';
import {NOT_BEGUN} from '../state/records.ts';
import type {Choice, State} from '../state/state.ts';
import {layOutPage} from './window.ts';

export interface MenuItem {
	readonly label: string;
	readonly detail: string;
	readonly intent: Intent;
	/** Whether the item is a solved puzzle, and whether it is the first of a group. */
	readonly isDone?: boolean;
	readonly startsGroup?: boolean;
}

function playItem(state: State, mode: PuzzleId): MenuItem {
	const {deal} = present(state.puzzles[mode].history);
	const goesOn = deal && !holdsDaily(state, mode);
	return {
		label: `Play ${PUZZLES[mode].guide.title.toLowerCase()}`,
		detail: goesOn ? `go on with puzzle ${deal.seed}` : PUZZLES[mode].guide.blurb,
		intent: {type: 'play-from-menu', mode},
	};
}

function dailyItem(state: State, mode: PuzzleId): MenuItem {
	const attempt = state.puzzles[mode].attempts[dailyName(state, mode)] ?? NOT_BEGUN;
	const {moves, crosses, helps, solved} = attempt;
	const isBegun = moves !== '' || crosses !== '' || helps > 0;
	const begun = isBegun ? `under way, ${verdictWord(helps > 0)}` : PUZZLES[mode].dealer.blurb;
	return {
		label: `Today's ${mode} puzzle`,
		detail: `${state.settings.level}: ${solved ? describeSolved(attempt) : begun}`,
		intent: {type: 'deal-daily', mode},
		isDone: solved,
	};
}

const settingItem = (state: State, name: Choice, label: string): MenuItem => ({
	label,
	detail: state.settings[name],
	intent: {type: 'change-setting', name, by: 1},
});

export const menuItems = (state: State): MenuItem[] => [
	...PUZZLE_IDS.map(mode => playItem(state, mode)),
	...PUZZLE_IDS.map(mode => dailyItem(state, mode)),
	{
		label: 'Watch the solver',
		detail: `${state.mode}: see it search; y takes your turn`,
		intent: {type: 'watch-from-menu'},
	},
	{...settingItem(state, 'level', 'Level'), startsGroup: true},
	settingItem(state, 'goal', 'Goal'),
	settingItem(state, 'theme', 'Theme'),
	{label: 'Records', detail: 'your bests, puzzles and run of days', intent: {type: 'open-records'}},
	{label: 'Help', detail: 'the rules and the keys', intent: {type: 'toggle-help'}},
	{label: 'Quit', detail: '', intent: {type: 'quit'}},
];

const WIDTH = 66;

export interface MenuLayout {
	/** What fits above the items: the logo, and the tagline with an empty line under it. */
	readonly emblemHeight: number | undefined;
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
	const emblemHeight = [7, 5].find(lines => body.width >= 60 && body.height >= lines + height + 3);
	const hasTagline = body.height >= height + 2;
	const above = (emblemHeight ?? 0) + (hasTagline ? 2 : 0);
	// If the spare lines cannot be shared equally, the extra one goes above.
	const whole = centred(body, {width: Math.min(body.width - 2, WIDTH), height: above + height - 1});
	const index = state.overlay?.kind === 'menu' ? state.overlay.index : 0;
	const hidden = clamp(index + 2 - height, 0, lines.length - height);
	return {
		emblemHeight,
		hasTagline,
		lines,
		hidden,
		rect: {...whole, y: Math.min(whole.y + above, body.y + body.height - height), height},
	};
}
