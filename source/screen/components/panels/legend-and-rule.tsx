/** The legend and the rule. They are shown beside a game until its log needs the space. */
import {allSquares} from '../../../engine/square.ts';
import {span} from '../../puzzles/content.ts';
import {puzzleOf, tabOf, type State} from '../../state/state.ts';
import {getScreenContent} from '../../layout/screen-content.ts';
import type {PageLine} from '../../layout/page-lines.ts';
import {toSentence, wrap} from '../../../describe/words.ts';
import {formatSquareLabel} from '../board/mark-appearance.ts';
import {PageLines} from '../text-page.tsx';
import {Lines} from '../text.tsx';
import type {Panel} from './panel.ts';

const LEGEND_LINES = 6;

/** A mark may mean one thing with a number, and another without. */
const legendKey = (mark: string, label = '') => `${mark} ${/\d/.test(label)}`;

/** Explains the marks on the board, rarest first. Any spare lines go to the most common marks. */
function legendLines(state: State, count: number): PageLine[] {
	const {legend} = puzzleOf(state).display;
	const {scene} = getScreenContent(state);
	const spots = allSquares(scene.size).flatMap(square => scene.at(square) ?? []);
	const kinds = new Set(spots.map(spot => legendKey(spot.mark, formatSquareLabel(spot))));
	const onBoard = legend.filter(([mark, , label]) => kinds.has(legendKey(mark, label)));
	const shown = [...new Set([...onBoard.reverse(), ...legend])].slice(0, count);
	return legend
		.filter(entry => shown.includes(entry))
		.map(([mark, text, label]) => ({squares: [{mark, label}], text}));
}

export function legendPanel(state: State): Panel | undefined {
	if (tabOf(state).watch) return undefined;
	return {
		title: 'Legend',
		wants: () => LEGEND_LINES,
		draw: ({width, height}) => <PageLines lines={legendLines(state, height)} width={width} />,
	};
}

/** Shows the whole rule if it fits, and otherwise a few words. */
export function rulePanel(state: State): Panel | undefined {
	if (tabOf(state).watch) return undefined;
	const {rules, blurb} = puzzleOf(state).display;
	return {
		title: 'Rule',
		needs: ({width}) => wrap(toSentence(blurb), width).length,
		wants: ({width}) => wrap(rules[0]!, width).length,
		draw({width, height}) {
			const full = wrap(rules[0]!, width);
			const lines = full.length <= height ? full : wrap(toSentence(blurb), width);
			return <Lines lines={lines.map(text => [span(text, 'muted')])} width={width} />;
		},
	};
}
