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

/** Where they don't all fit, those before the chosen one go first. */
export function viewLinks(state: State, width: number): Link[] {
	const tabsWith = (gap: string) =>
		VIEW_NAMES.flatMap((view): Link[] => [
			{
				...(view === state.view ? span(`[${view}]`, 'accent') : span(gap + view + gap, 'muted')),
				inverse: view === state.view,
				intent: {type: 'set-view', view},
			},
			span(view === VIEW_NAMES.at(-1) ? '' : ' '),
		]);
	return (
		[tabsWith(' '), tabsWith('')].find(tabs => lengthOf(tabs) <= width) ??
		tabsWith('').slice(2 * VIEW_NAMES.indexOf(state.view))
	);
}
