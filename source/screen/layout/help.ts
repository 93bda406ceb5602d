/** The help: the rules and the legend from the puzzle, and the keys from the key table. */
import {wrap} from '../../describe/words.ts';
import type {PuzzleDisplay} from '../puzzles/puzzle.ts';
import {span} from '../puzzles/content.ts';
import {currentActivity, bindingsIn, filterForPuzzle, type KeyGroup} from '../state/keys.ts';
import {puzzleOf, type State} from '../state/state.ts';
import {BLANK, LEGEND_SQUARE, type PageColumns, type PageLine} from './page-lines.ts';

const KEY_WIDTH = 12;

const HELP_RULE =
	'A game counts as assisted once you ask the coach or the solver for help. Undo is free.';

const TREE_LEGEND = [
	['●', 'the position searched from'],
	['× ★ ≤', 'dead end, solution, pruned'],
	['×38', 'a folded branch of 38 nodes'],
	['★1/36', '36 nodes, with 1 solution'],
] as const;

const keyLines = (key: string, meaning: string, width: number): PageLine[] =>
	wrap(meaning, width - KEY_WIDTH).map((text, index) => ({
		cells: [{...span(index === 0 ? key : '', 'accent'), width: KEY_WIDTH}, span(text)],
	}));

/** A small board, with its caption beside it. */
function diagramLines(
	{scene, caption}: NonNullable<PuzzleDisplay['diagram']>,
	width: number,
): PageLine[] {
	const texts = wrap(caption, width - scene.size * LEGEND_SQUARE.width - 1);
	const along = [...Array(scene.size).keys()];
	return along.map(row => ({
		row,
		squares: along.map(col => scene.at({row, col})),
		text: texts[row] ?? '',
	}));
}

function rules(state: State, width: number): PageLine[] {
	const {title, rules, diagram} = puzzleOf(state).display;
	return [
		{heading: title},
		...rules.flatMap((rule, index) => [
			...(index > 0 ? [BLANK] : []),
			...wrap(rule, width).map(text => ({text})),
			...(diagram && index === 0 ? [BLANK, ...diagramLines(diagram, width)] : []),
		]),
	];
}

const column = (...sections: PageLine[][]) => sections.flatMap(lines => [BLANK, ...lines]).slice(1);

/** The help page. The keys for the player's current activity come first. */
export function buildHelpPage(state: State, width: number): PageColumns {
	const keys = (heading: string, ...groups: KeyGroup[]): PageLine[] => [
		{heading},
		...filterForPuzzle(state, bindingsIn(groups)).flatMap(({label, help}) =>
			keyLines(label, help, width),
		),
	];
	const playing = [...keys('Playing', 'playing'), ...wrap(HELP_RULE, width).map(text => ({text}))];
	const watching = keys('Watching', 'watching');
	const answering = keys('Your turn', 'answering');
	const anywhere = keys('Anywhere', 'size', 'general', 'overlay', 'always');
	const legend: PageLine[] = [
		{heading: 'Legend'},
		...puzzleOf(state).display.legend.map(([mark, text, label]) => ({
			squares: [{mark, label}],
			text,
		})),
	];
	const tree: PageLine[] = [
		{heading: 'In the tree'},
		...TREE_LEGEND.flatMap(([glyphs, meaning]) => keyLines(glyphs, meaning, width)),
	];
	const activity = currentActivity(state);
	if (activity === 'playing') {
		return [
			column(rules(state, width), legend, tree),
			column(playing, anywhere, watching, answering),
		];
	}
	const [first, second] = activity === 'watching' ? [watching, answering] : [answering, watching];
	return [column(first, second, anywhere, playing), column(tree, legend, rules(state, width))];
}
