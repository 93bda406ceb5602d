/** The two rows of tabs: the puzzles in the header, and the views of a search. */
import {clamp} from '../geometry.ts';
import {PUZZLE_IDS, PUZZLES} from '../puzzles/index.ts';
import {span} from '../puzzles/content.ts';
import {VIEW_NAMES, type State} from '../state/state.ts';
import {measureSpans, type Link} from './links.ts';

/** The program's name and the puzzles' tabs. A narrow header leaves the name out. */
export const headerTabs = (state: State, width: number): Link[] => [
	...(width >= 56 ? [span('queens-knight   ', 'strong')] : []),
	...PUZZLE_IDS.map((mode): Link => {
		const {title} = PUZZLES[mode].display;
		const look =
			mode === state.mode ? span(`[ ${title} ]`, 'accent') : span(`  ${title}  `, 'muted');
		return {...look, intent: {type: 'set-mode', mode}};
	}),
];

/**
 * The tabs of the views. The brackets use the gaps, so the names do not move when another is
 * selected. If the selected tab would not fit, the tabs before it are left out.
 */
export function viewTabs(state: State, width: number): Link[] {
	const open = VIEW_NAMES.indexOf(state.view);
	const spare = width - VIEW_NAMES.join('').length - 2;
	const gap = clamp(Math.floor(spare / (VIEW_NAMES.length - 1)), 1, 3);
	const tabs = VIEW_NAMES.flatMap((view, index): Link[] => [
		span(' '.repeat((index === 0 ? 1 : gap) - Number(index === open || index === open + 1))),
		{
			...(index === open ? {...span(`[${view}]`, 'accent'), inverse: true} : span(view, 'muted')),
			intent: {type: 'set-view', view},
		},
	]);
	return measureSpans(tabs.slice(0, 2 * open + 2)) <= width ? tabs : tabs.slice(2 * open + 1);
}
