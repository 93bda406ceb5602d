/** Every panel. view-panels.ts says which views show it. */
import type {Extent} from '../../geometry.ts';
import {span, type Fact} from '../../puzzles/content.ts';
import {
	gameOf,
	puzzleOf,
	scrollOf,
	tabOf,
	type State,
	type WatchedSearch,
} from '../../state/state.ts';
import {chartLines, chartSentences, chartTitle} from '../../layout/chart.ts';
import {codeLines, codeSentences, stackLines, stackSentences} from '../../layout/code.ts';
import {getScreenContent} from '../../layout/screen-content.ts';
import {factLines} from '../../layout/facts.ts';
import {intentAtColumn, type Link} from '../../layout/links.ts';
import {logLength, logLines} from '../../layout/log.ts';
import {viewTabs} from '../../layout/tabs.ts';
import {
	snapshotTree,
	mostLevels,
	treeSentences,
	showTree,
	type TreeView,
} from '../../layout/tree/index.ts';
import {describeSearchActivity, listCounters} from '../../layout/watch.ts';
import {plural} from '../../../describe/words.ts';
import {Lines} from '../text.tsx';
import {comparePanel} from './compare.tsx';
import {legendPanel, rulePanel} from './legend-and-rule.tsx';
import type {Panel} from './panel.ts';
import {quizRulePanel} from './quiz-rule.tsx';
import {solutionsPanel} from './solutions.tsx';
import {keyHint} from '../../layout/key-hints.ts';
import {visibleSearch} from '../../state/watching.ts';

/** Drawing and clicking for a panel that consists of lines of text. */
const linesPanel = (buildLines: (extent: Extent) => Link[][]): Pick<Panel, 'draw' | 'click'> => ({
	draw: extent => <Lines lines={buildLines(extent)} width={extent.width} />,
	click: (extent, {x, y}) => intentAtColumn(buildLines(extent)[y], x),
});

const factsPanel = (facts: readonly Fact[]): Panel => ({
	wants: ({width}) => factLines(facts, {width, height: Infinity}).length,
	...linesPanel(extent => factLines(facts, extent)),
});

function facts(state: State): Panel {
	const {watch} = tabOf(state);
	const {deal} = gameOf(state);
	const freeTitle = state.lesson ? 'The puzzle' : puzzleOf(state).display.fullTitle;
	return {
		title: watch?.search.algorithm.name ?? (deal ? `Puzzle ${deal.seed}` : freeTitle),
		titleKey: visibleSearch(state) && !state.lesson ? keyHint(state, 'a') : undefined,
		note: () => (watch ? describeSearchActivity(watch) : deal?.level && span(deal.level, 'accent')),
		...factsPanel(getScreenContent(state).facts),
	};
}

function log(state: State): Panel {
	const {log, logTitle} = getScreenContent(state);
	const scroll = scrollOf(state, 'log');
	return {
		title: logTitle ?? (tabOf(state).watch ? 'Log' : 'Moves'),
		note: () => (scroll > 0 ? span(`↓ ${scroll} more`, 'warn') : undefined),
		wants: ({width}) => (tabOf(state).watch ? Infinity : Math.max(1, logLength(log, width))),
		...linesPanel(extent => logLines(log, extent, scroll)),
		scrolls: ({width, height}) => ({back: Math.max(0, logLength(log, width) - height)}),
		sentences: () => log.slice(-3).map(({text}) => `Log: ${text}.`),
	};
}

const views = (state: State): Panel => ({
	wants: () => 1,
	...linesPanel(({width}) => [viewTabs(state, width)]),
	sentences: () => [`View: ${state.view}. Press v for the next.`],
});

function counters(state: State, watch: WatchedSearch): Panel {
	const rows = listCounters(puzzleOf(state).display, watch);
	return {
		title: 'Counters',
		...factsPanel(rows),
		sentences: () =>
			rows.flatMap(({left, right}) => [left, right ?? []].flat()).map(({text}) => `${text}.`),
	};
}

const chart = (_: State, watch: WatchedSearch): Panel => ({
	title: chartTitle(watch),
	wants: ({height}) => Math.floor(height / 3),
	...linesPanel(extent => chartLines(watch, extent)),
	sentences: () => chartSentences(watch),
});

/** The tree panel. A search that has no tree shows its chart instead. */
function tree(state: State, watch: WatchedSearch): Panel {
	const {path} = watch.frame;
	if (!path) return chart(state, watch);
	const {solver} = puzzleOf(state);
	let view: TreeView | undefined;
	const viewIn = (extent: Extent) =>
		(view ??= showTree(snapshotTree(solver, watch, path), extent, scrollOf(state, 'tree')));
	return {
		title: 'Tree',
		note(extent) {
			const {levelsAbove} = viewIn(extent);
			const text = `↑ ${plural(levelsAbove, 'level')}${extent.width > 30 ? ' above' : ''}`;
			return levelsAbove > 0 ? span(text, 'muted') : undefined;
		},
		wants: ({height}) => (height > 30 ? 4 : 2) * mostLevels(solver, watch) + 2,
		...linesPanel(extent => viewIn(extent).lines),
		scrolls: extent => ({back: viewIn(extent).overflow}),
		sentences: () => treeSentences(solver, path),
	};
}

const code = (_: State, watch: WatchedSearch): Panel => ({
	title: 'Pseudocode',
	wants: () => watch.search.algorithm.pseudocode.length,
	...linesPanel(extent => codeLines(watch, extent)),
	sentences: () => codeSentences(watch),
});

const stack = (state: State, watch: WatchedSearch): Panel | undefined =>
	watch.frame.path && {
		title: 'Call stack',
		wants: () => mostLevels(puzzleOf(state).solver, watch) + 1,
		...linesPanel(extent => stackLines(watch, extent)),
		sentences: () => stackSentences(watch),
	};

// A panel's function returns `undefined` if the panel does not apply to the state.
export const GAME_PANELS = {facts, log, legend: legendPanel, rule: rulePanel};

export const SEARCH_PANELS = {
	views,
	facts,
	quizRule: quizRulePanel,
	tree,
	code,
	stack,
	counters,
	chart,
	log,
	compare: comparePanel,
	solutions: solutionsPanel,
} satisfies Record<string, (state: State, watch: WatchedSearch) => Panel | undefined>;
