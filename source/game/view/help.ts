/** The help: the rules and the legend from the puzzle, and the keys from the key table. */
import {wrap} from '../../text/wrap.ts';
import type {Guide} from '../puzzles/puzzle.ts';
import {span} from '../puzzles/spans.ts';
import {bindingsIn, listed, type KeyGroup} from '../state/keys.ts';
import {puzzleOf, tabOf, type State} from '../state/state.ts';
import {BLANK, SWATCH, type Sheet, type SheetLine} from './sheet-lines.ts';

const KEY_WIDTH = 12;

const TREE_LEGEND = [
	['●', 'the position searched from'],
	['× ★ ≤', 'dead end, solution, pruned'],
	['×38', 'a folded branch of 38 nodes'],
	['★1/36', '36 nodes, with 1 solution'],
] as const;

const keyed = (key: string, meaning: string, width: number): SheetLine[] =>
	wrap(meaning, width - KEY_WIDTH).map((text, index) => ({
		cells: [{...span(index === 0 ? key : '', 'accent'), width: KEY_WIDTH}, span(text)],
	}));

/** A small board, with its caption beside it. */
function diagramLines({scene, caption}: NonNullable<Guide['diagram']>, width: number): SheetLine[] {
	const texts = wrap(caption, width - scene.size * SWATCH.width - 1);
	const along = [...Array(scene.size).keys()];
	return along.map(row => ({
		row,
		squares: along.map(col => scene.at({row, col})),
		text: texts[row] ?? '',
	}));
}

function rulesAndLegend(state: State, width: number): SheetLine[] {
	const {title, rules, diagram, legend} = puzzleOf(state).guide;
	return [
		{heading: title},
		...rules.flatMap((rule, index) => [
			...wrap(rule, width).map(text => ({text})),
			BLANK,
			...(diagram && index === 0 ? [...diagramLines(diagram, width), BLANK] : []),
		]),
		{heading: 'Legend'},
		...legend.map(([mark, text, label]) => ({squares: [{mark, label}], text})),
		BLANK,
		{heading: 'In the tree'},
		...TREE_LEGEND.flatMap(([glyphs, meaning]) => keyed(glyphs, meaning, width)),
	];
}

function keys(state: State, width: number): SheetLine[] {
	const section = (heading: string, groups: KeyGroup[]): SheetLine[] => [
		{heading},
		...listed(state, bindingsIn(groups)).flatMap(({label, help}) => keyed(label, help, width)),
	];
	const [playing, watching] = [section('Playing', ['playing']), section('Watching', ['watching'])];
	const [first, second] = tabOf(state).watch ? [watching, playing] : [playing, watching];
	return [
		...first,
		BLANK,
		...section('Anywhere', ['size', 'general', 'overlay', 'always']),
		BLANK,
		...second,
	];
}

export const helpSheet = (state: State, width: number): Sheet => [
	rulesAndLegend(state, width),
	keys(state, width),
];
