/** The two rows of tabs: the header, with the games and the size, and the views of a search. */
import {formatSize} from '../../describe/words.ts';
import {clamp} from '../geometry.ts';
import {span} from '../games/content.ts';
import {GAME_NAMES, GAMES} from '../games/index.ts';
import {shownSize} from '../state/menu.ts';
import {type State, type ViewName, VIEW_NAMES} from '../state/state.ts';
import {keyHint} from './key-hints.ts';
import {describeChapter, chapterHints} from './lesson.ts';
import {type Link, measureSpans, spaces} from './links.ts';

function gameTabs(state: State): Link[] {
	const tabs = GAME_NAMES.map((game): Link => {
		const {title} = GAMES[game].display;
		const look =
			game === state.game ? span(`[ ${title} ]`, 'accent') : span(`  ${title}  `, 'muted');
		return {...look, intent: {type: 'set-game', game}};
	});
	return [keyHint(state, 'tab'), span(' '), ...tabs];
}

/** The program's name is left out of a narrow header, and then the hints at its right. */
export function headerLine(state: State, width: number): Link[] {
	const {lesson} = state;
	const size = span(` ${formatSize(shownSize(state))} `, 'strong');
	const middle = lesson ? [span(describeChapter(lesson), 'accent')] : gameTabs(state);
	const right = lesson
		? chapterHints(state, lesson)
		: [keyHint(state, '-'), size, keyHint(state, '+')];
	for (const left of [[span('queens-knight   ', 'strong'), ...middle], middle]) {
		const gap = width - measureSpans([...left, ...right]);
		if (gap >= 0) return [...left, span(' '.repeat(gap)), ...right];
	}
	return middle;
}

/** Where there is room, the brackets use the gaps, so that no name moves when another is selected. */
function layOutViews(state: State, views: readonly ViewName[], width: number): Link[] {
	const open = views.indexOf(state.view);
	const spare = width - 'v []'.length - views.join('').length;
	const gap = Math.min(3, Math.floor(spare / (views.length - 1)));
	const tabs = views.flatMap((view, index): Link[] => [
		spaces(gap < 2 ? 1 : (index === 0 ? 2 : gap) - Number(index === open || index === open + 1)),
		{
			...(index === open ? span(`[${view}]`, 'accent') : span(view, 'muted')),
			intent: {type: 'set-view', view},
		},
	]);
	return [keyHint(state, 'v'), ...tabs];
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
