/** The rule and the legend, which stand beside a game. */
import {allSquares} from '../../../engine/square.ts';
import type {SquareMark} from '../../../describe/scenes/scene.ts';
import {wrap} from '../../../describe/words.ts';
import {span} from '../../games/content.ts';
import {gameOf, positionOf, tabOf, type State} from '../../state/state.ts';
import {LEGEND_SQUARE} from '../page-lines.ts';
import {getScreenContent} from '../screen-content.ts';
import type {Panel} from './panel.ts';

/** These explain themselves, or the status explains them. Only the help's legend has them. */
// prettier-ignore
const OBVIOUS: readonly SquareMark[] = ['free', 'piece', 'trail', 'came-from', 'aimed', 'conflict', 'crossed'];

/** Each mark on the board that needs explaining, with one of the squares that has it. */
function listEntries(state: State) {
	const {scene, hasWholePath} = getScreenContent(state);
	const spots = allSquares(scene.size).flatMap(square => scene.at(square) ?? []);
	return gameOf(state).display.legend.flatMap(([mark, meaning, label]) => {
		if (label === 'k') {
			// The log names the start of a free walk, but not a start that was dealt.
			const start = spots.find(spot => spot.step === 0 && spot.mark !== 'piece');
			return start && positionOf(state).deal ? {spot: start, meaning} : [];
		}
		if (OBVIOUS.includes(mark) || (mark === 'hole' && hasWholePath)) return [];
		// One mark may mean one thing with a label, and another without.
		const spot = spots.find(
			spot => spot.mark === mark && (mark !== 'supposed' || !spot.label === !label),
		);
		return spot ? {spot: {...spot, caption: undefined}, meaning} : [];
	});
}

export function legendPanel(state: State): Panel | undefined {
	const entries = tabOf(state).watch ? [] : listEntries(state);
	if (entries.length === 0) return undefined;
	const listRows = (width: number, first = 0) =>
		entries.slice(first).flatMap(({spot, meaning}) =>
			wrap(meaning, width - LEGEND_SQUARE.width - 1).map((text, line) => ({
				text,
				square: line === 0 ? spot : undefined,
			})),
		);
	return {
		title: 'Legend',
		needs: ({width}) => listRows(width, -1).length,
		wants: ({width}) => listRows(width).length,
		body({width, height}) {
			// If lines are short, the first entries are left out, since they are the most familiar.
			const rows = listRows(
				width,
				entries.findIndex((_, at) => listRows(width, at).length <= height),
			);
			return {lines: rows.map(({text}) => [span(text)]), squares: rows.map(({square}) => square)};
		},
	};
}

/** The rule is shown whole or not at all. */
export function rulePanel(state: State): Panel | undefined {
	if (tabOf(state).watch) return undefined;
	const position = positionOf(state);
	const rule = gameOf(state).solver.rule(position, position.deal !== undefined);
	const needs = ({width}: {width: number}) => wrap(rule, width).length;
	return {
		needs,
		wants: needs,
		body: ({width}) => ({lines: wrap(rule, width).map(text => [span(text)])}),
		sentences: () => [rule],
	};
}
