/** The two rows of tabs: the header, with the games and the size, and the views of a search. */
import {formatSize} from '../../describe/words.ts';
import {clamp} from '../geometry.ts';
import {span} from '../puzzles/content.ts';
import {PUZZLE_IDS, PUZZLES} from '../puzzles/index.ts';
import {type State, gameOf, type ViewName, VIEW_NAMES} from '../state/state.ts';
import {keyHint} from './key-hints.ts';
import {type Link, measureSpans} from './links.ts';

/** A narrower header leaves out the program's name. */
const WIDTH_WITH_NAME = 56;

export function headerLine(state: State, width: number): Link[] {
	const games = PUZZLE_IDS.map((mode): Link => {
		const {title} = PUZZLES[mode].display;
		const look =
			mode === state.mode ? span(`[ ${title} ]`, 'accent') : span(`  ${title}  `, 'muted');
		return {...look, intent: {type: 'set-mode', mode}};
	});
	const name = width >= WIDTH_WITH_NAME ? [span('queens-knight   ', 'strong')] : [];
	const left = [...name, keyHint(state, 'tab '), ...games];
	const size = span(formatSize(gameOf(state).size), 'strong');
	const right = [keyHint(state, '- '), size, keyHint(state, ' +')];
	return [
		...left,
		span(' '.repeat(Math.max(0, width - measureSpans([...left, ...right])))),
		...right,
	];
}

/** The brackets use the gaps, so the names do not move when another view is selected. */
function layOutViews(state: State, views: readonly ViewName[], width: number): Link[] {
	const open = views.indexOf(state.view);
	const spare = width - 'v []'.length - views.join('').length;
	const gap = clamp(Math.floor(spare / (views.length - 1)), 1, 3);
	const tabs = views.flatMap((view, index): Link[] => [
		span(' '.repeat((index === 0 ? 1 : gap) - Number(index === open || index === open + 1))),
		{
			...(index === open ? {...span(`[${view}]`, 'accent'), inverse: true} : span(view, 'muted')),
			intent: {type: 'set-view', view},
		},
	]);
	return [keyHint(state, spare >= views.length - 1 ? 'v ' : 'v'), ...tabs];
}

/** The tabs of the views. If they do not all fit, the selected one and its neighbours are shown. */
export function viewTabs(state: State, width: number): Link[] {
	const open = VIEW_NAMES.indexOf(state.view);
	for (let count: number = VIEW_NAMES.length; ; count--) {
		const first = clamp(open + 2 - count, 0, Math.min(open, VIEW_NAMES.length - count));
		const line = layOutViews(state, VIEW_NAMES.slice(first, first + count), width);
		if (measureSpans(line) <= width || count === 1) return line;
	}
}
