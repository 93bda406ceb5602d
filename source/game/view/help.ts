/** The help: the rules and the legend from the puzzle, and the keys from the key table. */
import {centred, type Rect} from '../geometry.ts';
import type {Spot} from '../puzzles/scene.ts';
import {span, type Span} from '../puzzles/spans.ts';
import {wrap} from '../../text/wrap.ts';
import {bindingsIn, listed, type KeyGroup} from '../state/keys.ts';
import {puzzleOf, seatOf, type State} from '../state/state.ts';
import {layoutOf} from './layout.ts';

export type HelpLine =
	| {readonly heading: string}
	/** A legend line begins with a square as the board draws it. */
	| {readonly spans: readonly Span[]; readonly swatch?: Spot};

const BLANK: HelpLine = {spans: []};
const KEY_WIDTH = 12;
const COLUMN = {narrowest: 37, widest: 54, gap: 3};

function rulesAndLegend(state: State, width: number): HelpLine[] {
	const {title, rules, legend} = puzzleOf(state);
	return [
		{heading: title},
		...rules.flatMap(rule => [...wrap(rule, width).map(line => ({spans: [span(line)]})), BLANK]),
		{heading: 'Legend'},
		...legend.map(([mark, meaning, label]) => ({
			swatch: {mark, label},
			spans: [span(` ${meaning}`)],
		})),
	];
}

function keys(state: State, width: number): HelpLine[] {
	const section = (heading: string, groups: KeyGroup[]): HelpLine[] => [
		{heading},
		...listed(state, bindingsIn(groups)).flatMap(({label, help}) =>
			wrap(help, width - KEY_WIDTH).map((line, index) => ({
				spans: [span((index === 0 ? label : '').padEnd(KEY_WIDTH), 'accent'), span(line)],
			})),
		),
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
	readonly rect: Rect;
	readonly columnWidth: number;
	readonly columns: ReadonlyArray<readonly HelpLine[]>;
	readonly maxScroll: number;
}

/** The help in two columns where they fit, and otherwise in one. */
export function helpLayout(state: State): HelpLayout {
	const {body} = layoutOf(state);
	const half = Math.floor((body.width - 2 - COLUMN.gap) / 2);
	const isSplit = half >= COLUMN.narrowest;
	const columnWidth = Math.min(COLUMN.widest, isSplit ? half : body.width - 2);
	const [left, right] = [rulesAndLegend(state, columnWidth), keys(state, columnWidth)];
	const columns = isSplit ? [left, right] : [[...left, BLANK, ...right]];
	const length = Math.max(...columns.map(column => column.length));
	const room = {...body, y: body.y + 1};
	const width = isSplit ? 2 * columnWidth + COLUMN.gap : columnWidth;
	const rect = centred(room, {width, height: Math.min(room.height, length)});
	return {rect, columnWidth, columns, maxScroll: length - rect.height};
}
