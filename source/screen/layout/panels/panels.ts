/** Every panel. view-panels.ts says which views show it. */
import {clamp, type Extent} from '../../geometry.ts';
import {span, type Fact} from '../../games/content.ts';
import {
	positionOf,
	gameOf,
	scrollOf,
	tabOf,
	type State,
	type WatchedSearch,
} from '../../state/state.ts';
import {chartLines, chartSentences, chartTitle} from '../chart.ts';
import {codeLines, codeSentences, stackLines, stackSentences} from '../code.ts';
import {getLayout} from '../layout.ts';
import {getScreenContent} from '../screen-content.ts';
import {factLines} from '../facts.ts';
import {logLength, logLines} from '../log.ts';
import {causePanel, sourcePanel} from '../program.ts';
import {viewTabs} from '../tabs.ts';
import {snapshotTree, mostLevels, treeSentences, showTree, type TreeView} from '../tree/index.ts';
import {describeSearchActivity, listCounters} from '../watch.ts';
import {plural} from '../../../describe/words.ts';
import {comparePanel} from './compare.ts';
import {legendPanel, rulePanel} from './legend-and-rule.ts';
import type {Panel} from './panel.ts';
import {quizRulePanel} from './quiz-rule.ts';
import {solutionsPanel} from './solutions.ts';
import {keyHint} from '../key-hints.ts';
import {visibleSearch} from '../../state/watching.ts';

const factsPanel = (facts: readonly Fact[]): Panel => ({
	wants: ({width}) => factLines(facts, {width, height: Infinity}).length,
	body: extent => ({lines: factLines(facts, extent)}),
});

function facts(state: State): Panel {
	const {watch} = tabOf(state);
	const {deal} = positionOf(state);
	const freeTitle = state.lesson ? 'The puzzle' : gameOf(state).display.fullTitle;
	return {
		title: watch?.search.algorithm.name ?? (deal ? `Puzzle ${deal.seed}` : freeTitle),
		titleKey: visibleSearch(state) && !state.lesson ? keyHint(state, 'a') : undefined,
		note: () => (watch ? describeSearchActivity(watch) : deal?.level && span(deal.level, 'accent')),
		...factsPanel(getScreenContent(state).facts),
		sentences: () => (deal && !watch ? [`Puzzle ${deal.seed}, ${deal.level ?? 'ungraded'}.`] : []),
	};
}

function log(state: State): Panel {
	const {log} = getScreenContent(state);
	const scroll = scrollOf(state, 'log');
	return {
		title: visibleSearch(state) ? 'Log' : 'Moves',
		note: () => (scroll > 0 ? span(`↓ ${scroll} more`, 'warn') : undefined),
		// A game's log takes only spare lines beyond these, so that the legend has room.
		wants: () => (tabOf(state).watch ? Infinity : clamp(log.length, 1, 3)),
		body: extent => ({lines: logLines(log, extent, scroll)}),
		scrolls: ({width, height}) => ({back: Math.max(0, logLength(log, width) - height)}),
		sentences: () => log.slice(-3).map(({text}) => `Log: ${text}.`),
	};
}

/** What stands above a view: the algorithm, its figures, the views' tabs, and an empty line. */
function head(state: State): Panel {
	const figures = facts(state);
	return {
		...figures,
		wants: extent => figures.wants!(extent) + 2 - getLayout(state).gap,
		body: ({width, height}) => ({
			lines: [...figures.body({width, height: height - 1}).lines, viewTabs(state, width)],
		}),
		sentences: () => [`View: ${state.view}. Press v for the next.`],
	};
}

function counters(state: State, watch: WatchedSearch): Panel {
	const rows = listCounters(gameOf(state).display, watch);
	return {
		...factsPanel(rows),
		sentences: () =>
			rows.flatMap(({left, right}) => [left, right ?? []].flat()).map(({text}) => `${text}.`),
	};
}

const chart = (_: State, watch: WatchedSearch): Panel => ({
	title: chartTitle(watch),
	wants: ({height}) => Math.floor(height / 3),
	body: extent => ({lines: chartLines(watch, extent)}),
	sentences: () => chartSentences(watch),
});

/** The tree panel. A search that has no tree shows its chart instead. */
function tree(state: State, watch: WatchedSearch): Panel {
	const {path} = watch.frame;
	if (!path) return chart(state, watch);
	const {solver} = gameOf(state);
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
		body: extent => ({lines: viewIn(extent).lines}),
		scrolls: extent => ({back: viewIn(extent).overflow}),
		sentences: () => treeSentences(solver, path),
	};
}

function code(state: State, watch: WatchedSearch): Panel | undefined {
	const {review} = watch.search.algorithm;
	if (review) return sourcePanel(state, watch, review);
	return {
		title: 'Code',
		wants: () => watch.search.algorithm.pseudocode.length,
		body: extent => ({lines: codeLines(watch, extent)}),
		sentences: () => codeSentences(watch),
	};
}

const stack = (state: State, watch: WatchedSearch): Panel | undefined =>
	watch.search.algorithm.review
		? undefined
		: watch.frame.path && {
				title: 'Call stack',
				wants: () => mostLevels(gameOf(state).solver, watch) + 1,
				body: extent => ({lines: stackLines(watch, extent)}),
				sentences: () => stackSentences(watch),
			};

// A panel's function returns `undefined` if the panel does not apply to the state.
export const GAME_PANELS = {facts, log, legend: legendPanel, rule: rulePanel};

export const SEARCH_PANELS = {
	head,
	facts,
	quizRule: quizRulePanel,
	cause: causePanel,
	tree,
	code,
	stack,
	counters,
	chart,
	log,
	compare: comparePanel,
	solutions: solutionsPanel,
} satisfies Record<string, (state: State, watch: WatchedSearch) => Panel | undefined>;
