/** Every panel, and which of them make up each view. To add a panel, add it here and nowhere else. */
import {span} from '../../game/puzzles/spans.ts';
import {
	gameOf,
	puzzleOf,
	scrollOf,
	tabOf,
	type State,
	type ViewName,
} from '../../game/state/state.ts';
import {searchOnShow} from '../../game/state/watching.ts';
import {chartLines, chartSentences, chartTitle} from '../../game/view/chart.ts';
import {codeLines, codeSentences, stackLines, stackSentences} from '../../game/view/code.ts';
import {comparisonSentences} from '../../game/view/comparison.ts';
import {viewOf} from '../../game/view/current.ts';
import {factColumns, TWO_FACT_COLUMNS} from '../../game/view/facts.ts';
import {galleryOf, gallerySentences} from '../../game/view/gallery.ts';
import {logLines, logOverflow} from '../../game/view/log.ts';
import {narrationOf} from '../../game/view/narration.ts';
import {viewLinks} from '../../game/view/tabs.ts';
import {
	treeHeight,
	treeLines,
	treeOverflow,
	treeSentences,
	treeSize,
} from '../../game/view/tree/index.ts';
import {activityOf} from '../../game/view/watch.ts';
import {isCramped} from '../../game/view/window.ts';
import {Compare} from './compare.tsx';
import {Facts} from './facts.tsx';
import {ofLines, type Panel} from './panel.tsx';
import {SOLUTIONS} from './solutions.tsx';

const watchOf = (state: State) => tabOf(state).watch!;
const exactly = (lines: number) => [lines, lines] as const;

function titleOfGame(state: State): string {
	const {deal} = gameOf(state);
	return deal ? `Puzzle ${deal.seed}` : 'Free play';
}

const TABLE = {
	views: {
		title: () => undefined,
		room: () => exactly(1),
		...ofLines((state, {width}) => [viewLinks(state, width)]),
		sentences: ({view}) => [`View: ${view}. Press v for the next.`],
	},
	facts: {
		title: (state, area) =>
			isCramped(area)
				? undefined
				: (tabOf(state).watch?.search.algorithm.name ?? titleOfGame(state)),
		note(state) {
			const [{watch}, level] = [tabOf(state), gameOf(state).deal?.level];
			return watch ? activityOf(watch) : level && span(level, 'accent');
		},
		room(state, area) {
			const all = Math.max(4, factColumns(state, {...area, height: Infinity})[0]!.length);
			if (!searchOnShow(state) || isCramped(area)) return [1, isCramped(area) ? area.height : all];
			if (area.width >= TWO_FACT_COLUMNS) return exactly(3);
			if (state.view === 'Log') return [1, all];
			return area.height > 30
				? exactly(5)
				: [area.height < (state.view === 'Solutions' ? 24 : 12) ? 1 : 3, 3];
		},
		Body: Facts,
	},
	tree: {
		title: () => 'Tree',
		note: state => span(treeSize(state), 'muted'),
		room: (state, {height}) => [
			state.view === 'Tree' ? 3 : 7,
			treeHeight(state, height > 30 ? 4 : 2),
		],
		...ofLines(treeLines),
		scrolls: (state, extent) => ({back: treeOverflow(state, extent)}),
		sentences: treeSentences,
	},
	chart: {
		title: chartTitle,
		room: (state, {height}) => [2, Math.floor(height / (state.view === 'Log' ? 6 : 3))],
		...ofLines(chartLines),
		sentences: chartSentences,
	},
	compare: {
		title: () => 'Placements needed',
		note: () => span('log scale', 'muted'),
		room: state => [3, 4 * puzzleOf(state).solver.algorithms.length + 1],
		Body: Compare,
		sentences: comparisonSentences,
	},
	solutions: {
		title: state => galleryOf(state).title,
		room: () => [2, Infinity],
		...SOLUTIONS,
		sentences: gallerySentences,
	},
	code: {
		title: () => 'Pseudocode',
		room(state) {
			const {length} = watchOf(state).search.algorithm.pseudocode;
			return [state.view === 'Code' ? 2 : length, length];
		},
		...ofLines((state, extent) => codeLines(watchOf(state), extent)),
		sentences: state => codeSentences(watchOf(state)),
	},
	stack: {
		title: () => 'Call stack',
		room: state => [3, treeHeight(state, 1) - 1],
		...ofLines((state, extent) => stackLines(watchOf(state), extent)),
		sentences: state => stackSentences(watchOf(state)),
	},
	log: {
		title(state, {height}) {
			// Under a tree that is short of room, the newest lines go without their heading.
			const isSqueezed = state.view === 'Tree' && height < 30 && searchOnShow(state)?.frame.path;
			if (isSqueezed && treeHeight(state, 2) + 9 > height) return undefined;
			return tabOf(state).watch ? 'Log' : 'Moves';
		},
		note: state =>
			scrollOf(state, 'log') > 0 ? span(`↓ ${scrollOf(state, 'log')} more`, 'warn') : undefined,
		room: (state, {height}) =>
			exactly(searchOnShow(state) ? Math.max(2, Math.floor(height / 9)) : 1),
		...ofLines(logLines),
		scrolls: (state, extent) => ({back: logOverflow(state, extent)}),
		sentences: state =>
			viewOf(state)
				.log.slice(-3)
				.map(({text}) => `Log: ${text}.`),
	},
} satisfies Record<string, Panel>;

export type PanelName = keyof typeof TABLE;

/** In the order in which they stand in a column. */
export const PANELS: Record<PanelName, Panel> = TABLE;

/** A view's own panels, and those that join them where there is room to spare. */
const VIEWS: Record<ViewName, {own: PanelName[]; extra: PanelName[]}> = {
	Tree: {own: ['tree', 'log'], extra: ['code', 'stack']},
	Code: {own: ['code', 'stack'], extra: ['tree', 'log']},
	Log: {own: ['chart', 'log'], extra: ['code', 'stack']},
	Compare: {own: ['compare'], extra: ['code', 'stack', 'log']},
	Solutions: {own: ['solutions'], extra: ['code', 'stack']},
};

/** The panels that a state calls for, the most needed first. A search with no tree has no calls. */
export function panelsFor(state: State): {own: PanelName[]; extra: PanelName[]} {
	const watch = searchOnShow(state);
	if (!watch) return {own: ['facts', 'log'], extra: []};
	const suit = (names: PanelName[]) =>
		watch.frame.path
			? names
			: names.filter(name => name !== 'stack').map(name => (name === 'tree' ? 'chart' : name));
	const {own, extra} = VIEWS[state.view];
	return {own: ['facts', 'views', ...suit(own)], extra: suit(extra)};
}

/** The whole screen for a screen reader. The status has the newest step, so the log is only the Log's. */
export function sentencesOf(state: State): string[] {
	const names = searchOnShow(state) ? panelsFor(state).own : [];
	const said = names
		.filter(name => name !== 'log' || state.view === 'Log')
		.flatMap(name => PANELS[name].sentences?.(state) ?? []);
	return narrationOf(state, said);
}
