/** The help. Its first page has the rule and the few keys that matter most; the others have the rest. */
import {wrap} from '../../describe/words.ts';
import {span} from '../games/content.ts';
import type {GameDisplay} from '../games/game.ts';
import {filterForGame, bindingsIn, activeBindings} from '../state/active-keys.ts';
import type {KeyGroup} from '../state/keys.ts';
import {type State, gameOf, HELP_PAGES} from '../state/state.ts';
import {visibleSearch} from '../state/watching.ts';
import {type PageLine, LEGEND_SQUARE, BLANK, type PageColumns} from './page-lines.ts';

const KEY_WIDTH = 12;

const ASSISTED_RULE =
	'A game counts as assisted once you ask for a tip or for other help. Undo never counts as help.';

const TREE_LEGEND = [
	['●', 'where the search began'],
	['× ★', 'a dead end, a solution'],
	['cut', 'a move that was skipped'],
	['×38', 'a finished branch of 38 nodes'],
	['★1/36', '36 nodes, with 1 solution'],
] as const;

/** A part of a page. The screen draws all of it, and a screen reader hears its text and its rows. */
interface HelpSection {
	readonly heading: string;
	readonly paragraphs?: readonly string[];
	readonly diagram?: GameDisplay['diagram'];
	readonly legend?: GameDisplay['legend'];
	readonly rows?: ReadonlyArray<readonly [key: string, meaning: string]>;
}

type HelpPage = [left: HelpSection[], right: HelpSection[]];

function keySection(state: State, heading: string, groups: KeyGroup[]): HelpSection {
	const bindings = filterForGame(state, bindingsIn(groups));
	return {heading, rows: bindings.map(({label, help}) => [label, help])};
}

function firstPage(state: State): HelpPage {
	const {title, rules, diagram} = gameOf(state).display;
	const algorithm = visibleSearch(state)?.search.algorithm;
	const rule = {heading: title, paragraphs: rules.slice(0, 1)};
	const keys = activeBindings({...state, overlay: undefined}).filter(({isBasic}) => isBasic);
	return [
		algorithm
			? [rule, {heading: algorithm.name, paragraphs: [algorithm.rule]}]
			: [{...rule, diagram}],
		[{heading: 'The main keys', rows: keys.map(({label, help}) => [label, help])}],
	];
}

function buildPage(state: State, name: (typeof HELP_PAGES)[number]): HelpPage {
	const {rules, legend} = gameOf(state).display;
	switch (name) {
		case 'Start here':
			return firstPage(state);
		case 'Playing':
			return [
				[{heading: 'Goals and puzzles', paragraphs: [...rules.slice(1), ASSISTED_RULE]}],
				[keySection(state, 'Playing', ['playing'])],
			];
		case 'Watching':
			return [
				[keySection(state, 'Watching the solver', ['watching'])],
				[keySection(state, 'Your turn', ['answering'])],
			];
		case 'Marks and other keys':
			return [
				[{heading: 'On the board', legend}],
				[
					{heading: 'In the tree', rows: TREE_LEGEND},
					keySection(state, 'Anywhere', ['board', 'general', 'overlay', 'always']),
				],
			];
	}
}

/** A small board, with its caption beside it. */
function diagramLines(
	{scene, caption}: NonNullable<GameDisplay['diagram']>,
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

const rowLines = (key: string, meaning: string, width: number): PageLine[] =>
	wrap(meaning, width - KEY_WIDTH).map((text, index) => ({
		cells: [{...span(index === 0 ? key : '', 'accent'), width: KEY_WIDTH}, span(text)],
	}));

const joinWithBlanks = (blocks: PageLine[][]) =>
	blocks.flatMap(lines => [BLANK, ...lines]).slice(1);

function sectionLines(section: HelpSection, width: number): PageLine[] {
	const {heading, paragraphs = [], diagram, legend = [], rows = []} = section;
	return [
		{heading},
		...joinWithBlanks([
			...paragraphs.map(paragraph => wrap(paragraph, width).map(text => ({text}))),
			...(diagram ? [diagramLines(diagram, width)] : []),
		]),
		...legend.map(([mark, text, label]) => ({squares: [{mark, label}], text})),
		...rows.flatMap(([key, meaning]) => rowLines(key, meaning, width)),
	];
}

export function buildHelpPage(state: State, page: number, width: number): PageColumns {
	const toLines = (sections: HelpSection[]) =>
		joinWithBlanks(sections.map(section => sectionLines(section, width)));
	const [left, right] = buildPage(state, HELP_PAGES[page]!);
	return [toLines(left), toLines(right)];
}

export function describeHelpPage(page: number): string {
	const next = HELP_PAGES[page + 1];
	return `Page ${page + 1} of ${HELP_PAGES.length}.${next ? ` Press → for the next: ${next}.` : ''}`;
}

export const helpSentences = (state: State, page: number): string[] => [
	...buildPage(state, HELP_PAGES[page]!)
		.flat()
		.flatMap(({paragraphs = [], rows = []}) => [
			...paragraphs,
			...rows.map(([key, meaning]) => `${key}: ${meaning}.`),
		]),
	describeHelpPage(page),
];
