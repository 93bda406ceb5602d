/** The legend and the rule. They are shown beside a game until its log needs the space. */
import {allSquares} from '../../../engine/square.ts';
import {span} from '../../games/content.ts';
import {gameOf, tabOf, type State} from '../../state/state.ts';
import {getScreenContent} from '../screen-content.ts';
import {LEGEND_SQUARE} from '../page-lines.ts';
import type {GameDisplay} from '../../games/game.ts';
import {toSentence, wrap} from '../../../describe/words.ts';
import type {Panel} from './panel.ts';

const MOST_ENTRIES = 8;

/** The entries for the marks that are on the board now. */
function listEntries(state: State): GameDisplay['legend'] {
	const {scene} = getScreenContent(state);
	const marks = new Set(allSquares(scene.size).map(square => scene.at(square)?.mark ?? 'free'));
	return gameOf(state)
		.display.legend.filter(([mark]) => marks.has(mark))
		.slice(-MOST_ENTRIES);
}

const wrapMeaning = (meaning: string, width: number) =>
	wrap(meaning, width - LEGEND_SQUARE.width - 1);

const countLines = (entries: GameDisplay['legend'], width: number) =>
	entries.reduce((sum, [, meaning]) => sum + wrapMeaning(meaning, width).length, 0);

export function legendPanel(state: State): Panel | undefined {
	if (tabOf(state).watch) return undefined;
	const entries = listEntries(state);
	if (entries.length === 0) return undefined;
	return {
		title: 'Legend',
		needs: ({width}) => countLines(entries.slice(-1), width),
		wants: ({width}) => countLines(entries, width),
		body({width, height}) {
			// If lines are short, the first entries are left out, since they are the most familiar.
			const rows = entries
				.filter((_, index) => countLines(entries.slice(index), width) <= height)
				.flatMap(([mark, meaning, label]) =>
					wrapMeaning(meaning, width).map((text, line) => ({
						text,
						square: line === 0 ? {mark, label} : undefined,
					})),
				);
			return {lines: rows.map(({text}) => [span(text)]), squares: rows.map(({square}) => square)};
		},
	};
}

/** Shows the whole rule if it fits, and otherwise a few words. */
export function rulePanel(state: State): Panel | undefined {
	if (tabOf(state).watch) return undefined;
	const {rules, blurb} = gameOf(state).display;
	return {
		title: 'Rule',
		needs: ({width}) => wrap(toSentence(blurb), width).length,
		wants: ({width}) => wrap(rules[0]!, width).length,
		body({width, height}) {
			const full = wrap(rules[0]!, width);
			const lines = full.length <= height ? full : wrap(toSentence(blurb), width);
			return {lines: lines.map(text => [span(text, 'muted')])};
		},
	};
}
