/** The two rows of tabs: the puzzles in the header, and the views of a search. */
import {PUZZLE_IDS, PUZZLES} from '../puzzles/index.ts';
import {span} from '../puzzles/spans.ts';
import {VIEW_NAMES, type State} from '../state/state.ts';
import {lengthOf, type Link} from './links.ts';

/** The tabs follow the program's name, or take its place where the header is short. */
export const headerLinks = (state: State, width: number): Link[] => [
	...(width >= 56 ? [span('queens-knight   ', 'strong')] : []),
	...PUZZLE_IDS.map((mode): Link => {
		const {title} = PUZZLES[mode].guide;
		const look =
			mode === state.mode ? span(`[ ${title} ]`, 'accent') : span(`  ${title}  `, 'muted');
		return {...look, intent: {type: 'set-mode', mode}};
	}),
];

/** Each keeps its place, whichever is open. Where they don't all fit, those before that go first. */
export function viewLinks(state: State, width: number): Link[] {
	const tabs = VIEW_NAMES.map((view): Link => ({
		...(view === state.view ? span(`[${view}]`, 'accent') : span(` ${view} `, 'muted')),
		inverse: view === state.view,
		intent: {type: 'set-view', view},
	}));
	const spaced = tabs.flatMap(tab => [span(' '), tab]).slice(1);
	const open = VIEW_NAMES.indexOf(state.view);
	if (lengthOf(spaced) <= width) return spaced;
	return lengthOf(tabs.slice(0, open + 1)) <= width ? tabs : tabs.slice(open);
}
