/** Which panels a game and each view of a search show. arrange.ts divides the space among them. */
import type {State, ViewName} from '../../state/state.ts';
import {visibleSearch} from '../../state/watching.ts';
import {cellsPanel, functionPanel} from '../lesson-function.ts';
import {narrateScreen} from '../narration.ts';
import type {Panel} from './panel.ts';
import {GAME_PANELS, SEARCH_PANELS} from './panels.ts';
import type {LessonPanel} from '../../lesson/cards.ts';

export interface PanelSize {
	/** The panel is left out if it cannot have this many lines. */
	readonly least: number;
	/** The most height that it asks for, as a fraction of its column. */
	readonly share?: number;
	/** An extra panel gets only the space that the others leave. A screen reader skips it. */
	readonly isExtra?: boolean;
	/** Spare lines go to the last visible panel that stretches. */
	readonly stretches?: boolean;
}

/** Panels from top to bottom, which is also the order in which they get space. */
type PanelSizes<Name extends string> = Partial<Record<Name, PanelSize>>;
type SearchPanelSizes = PanelSizes<keyof typeof SEARCH_PANELS>;

interface ViewPlan {
	readonly column: SearchPanelSizes;
	/** These panels go side by side under the board, if there is room there. */
	readonly foot: SearchPanelSizes;
	/** Otherwise they go under the column, if the column still keeps this many lines. */
	readonly keeps: number;
}

const GAME: PanelSizes<keyof typeof GAME_PANELS> = {
	facts: {least: 1},
	rule: {least: 1},
	log: {least: 1, isExtra: true, stretches: true},
	legend: {least: 1, isExtra: true},
};

const HEAD: SearchPanelSizes = {head: {least: 2}, quizRule: {least: 1}};
const CODE: SearchPanelSizes = {code: {least: 2}, stack: {least: 3}};
const CAUSE: SearchPanelSizes = {cause: {least: 1}};
const SPARE_LOG: SearchPanelSizes = {log: {least: 2, isExtra: true, stretches: true}};

const VIEWS: Record<ViewName, ViewPlan> = {
	Tree: {
		column: {...HEAD, tree: {least: 3, stretches: true}, ...CAUSE, ...SPARE_LOG},
		foot: CODE,
		keeps: 16,
	},
	Code: {
		column: {
			...HEAD,
			...CODE,
			...CAUSE,
			tree: {least: 7, isExtra: true, stretches: true},
			...SPARE_LOG,
		},
		foot: SPARE_LOG,
		keeps: Infinity,
	},
	Log: {
		column: {
			...HEAD,
			counters: {least: 1},
			chart: {least: 2, share: 1 / 6},
			log: {least: 2, stretches: true},
		},
		foot: CODE,
		keeps: 24,
	},
	Compare: {column: {...HEAD, compare: {least: 3}, ...SPARE_LOG}, foot: CODE, keeps: 20},
	Solutions: {
		column: {...HEAD, solutions: {least: 2}},
		foot: CODE,
		keeps: 28,
	},
};

/** The lesson shows only the panels that its card names, in the card's order. */
const LESSON: Record<LessonPanel, PanelSize> = {
	facts: {least: 1},
	quizRule: {least: 1},
	code: {least: 6},
	stack: {least: 3},
	compare: {least: 3},
	cells: {least: 1},
	function: {least: 1},
	// In fewer lines the tree would be drawn sideways, which a beginner finds hard to read.
	tree: {least: 10},
	log: {least: 2, stretches: true},
	legend: {least: 1, isExtra: true},
};

export interface PanelRequest extends PanelSize {
	readonly name: string;
	readonly panel: Panel;
}

const buildRequests = <Name extends string>(
	sizes: PanelSizes<Name>,
	buildPanel: (name: Name) => Panel | undefined,
): PanelRequest[] =>
	(Object.entries(sizes) as Array<[Name, PanelSize]>).flatMap(([name, size]) => {
		const panel = buildPanel(name);
		return panel ? {...size, name, panel} : [];
	});

/** The panels to show in this state. */
export function panelsFor(state: State): {
	column: PanelRequest[];
	foot: PanelRequest[];
	keeps: number;
} {
	const watch = visibleSearch(state);
	if (state.lesson) {
		const sizes = Object.fromEntries(state.lesson.panels.map(name => [name, LESSON[name]]));
		const column = buildRequests(sizes, name => {
			if (name === 'cells') return cellsPanel(state);
			if (name === 'function') return functionPanel(state);
			return watch
				? SEARCH_PANELS[name as keyof typeof SEARCH_PANELS](state, watch)
				: GAME_PANELS[name as keyof typeof GAME_PANELS](state);
		});
		return {column, foot: [], keeps: 0};
	}
	if (!watch) {
		return {column: buildRequests(GAME, name => GAME_PANELS[name](state)), foot: [], keeps: 0};
	}
	const {column, foot, keeps} = VIEWS[state.view];
	const requests = (sizes: SearchPanelSizes) =>
		buildRequests(sizes, name => SEARCH_PANELS[name](state, watch));
	const [head, view, ...rest] = requests(column);
	// A view needs no heading that repeats its tab.
	const isNamed = view!.panel.title === state.view;
	const first = isNamed ? {...view!, panel: {...view!.panel, title: undefined}} : view!;
	return {column: [head!, first, ...rest], foot: requests(foot), keeps};
}

/** The whole screen for a screen reader. */
export const buildNarration = (state: State): string[] =>
	narrateScreen(
		state,
		panelsFor(state).column.flatMap(({panel, isExtra}) => (!isExtra && panel.sentences?.()) || []),
	);
