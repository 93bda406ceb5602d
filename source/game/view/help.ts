/** The help: the rules and the legend from the puzzle, and the keys from the key table. */
import {wrap} from '../../text/wrap.ts';
import type {Spot} from '../puzzles/scene.ts';
import {bindingsIn, listed, type KeyGroup} from '../state/keys.ts';
import {puzzleOf, seatOf, type State} from '../state/state.ts';
import {layOutPage, MARGIN} from './window.ts';

export type HelpLine =
	| {readonly heading: string}
	/** The text may follow a key, or a square as the board draws it. */
	| {readonly text: string; readonly key?: string; readonly swatch?: Spot};

const BLANK: HelpLine = {text: ''};
export const KEY_WIDTH = 12;
export const COLUMN = {narrowest: 37, widest: 54, gap: 3};

const TREE_LEGEND = [
	['●', 'the position searched from'],
	['× ★ ≤', 'dead end, solution, pruned'],
	['×38', 'a folded branch of 38 nodes'],
	['★1/36', '36 nodes, with 1 solution'],
] as const;

const keyed = (key: string, meaning: string, width: number): HelpLine[] =>
	wrap(meaning, width - KEY_WIDTH).map((text, index) => ({key: index === 0 ? key : '', text}));

function rulesAndLegend(state: State, width: number): HelpLine[] {
	const {title, rules, legend} = puzzleOf(state);
	return [
		{heading: title},
		...rules.flatMap(rule => [...wrap(rule, width).map(text => ({text})), BLANK]),
		{heading: 'Legend'},
		...legend.map(([mark, text, label]) => ({swatch: {mark, label}, text})),
		BLANK,
		{heading: 'In the tree'},
		...TREE_LEGEND.flatMap(([glyphs, meaning]) => keyed(glyphs, meaning, width)),
	];
}

function keys(state: State, width: number): HelpLine[] {
	const section = (heading: string, groups: KeyGroup[]): HelpLine[] => [
		{heading},
		...listed(state, bindingsIn(groups)).flatMap(({label, help}) => keyed(label, help, width)),
	];
	const [playing, watching] = [section('Playing', ['playing']), section('Watching', ['watching'])];
	const [first, second] = seatOf(state).watch ? [watching, playing] : [playing, watching];
	return [
		...first,
		BLANK,
		...section('Anywhere', ['size', 'general', 'overlay', 'always']),
		BLANK,
		...second,
	];
}

export interface HelpLayout {
	/** How many lines are in view. */
	readonly height: number;
	readonly columnWidth: number;
	readonly columns: ReadonlyArray<readonly HelpLine[]>;
	readonly maxScroll: number;
}

/** The help in two columns where they fit, and otherwise in one. */
export function helpLayout(state: State): HelpLayout {
	const {body} = layOutPage(state.window);
	const half = Math.floor((body.width - 2 * MARGIN - COLUMN.gap) / 2);
	const isSplit = half >= COLUMN.narrowest;
	const columnWidth = Math.min(COLUMN.widest, isSplit ? half : body.width - 2 * MARGIN);
	const [left, right] = [rulesAndLegend(state, columnWidth), keys(state, columnWidth)];
	const columns = isSplit ? [left, right] : [[...left, BLANK, ...right]];
	const length = Math.max(...columns.map(column => column.length));
	const height = Math.min(body.height, length);
	return {height, columnWidth, columns, maxScroll: length - height};
}
