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
