/** The legend and the rule. They are shown beside a game until its log needs the space. */
import {allSquares} from '../../../engine/square.ts';
import {span} from '../../puzzles/content.ts';
import {puzzleOf, tabOf, type State} from '../../state/state.ts';
import {getScreenContent} from '../../layout/screen-content.ts';
import {getLayout} from '../../layout/layout.ts';
import {LEGEND_SQUARE} from '../../layout/page-lines.ts';
import type {Extent} from '../../geometry.ts';
import type {PuzzleDisplay} from '../../puzzles/puzzle.ts';
import type {MarkedSquare} from '../../../describe/scenes/scene.ts';
import {toSentence, wrap} from '../../../describe/words.ts';
import {drawSquares} from '../board/draw-board.ts';
import {formatSquareLabel, MARK_APPEARANCES} from '../board/mark-appearance.ts';
import {Lines, StyledLines} from '../text.tsx';
import {useTheme} from '../theme/theme.ts';
import {useStore} from '../use-store.ts';
import type {Panel} from './panel.ts';

const MOST_ENTRIES = 8;

/** Marks that look alike share an entry. A mark may mean one thing with a number, another without. */
function describeLook(spot: MarkedSquare): string {
	const {fill, glyph, shape, badge} = MARK_APPEARANCES[spot.mark];
	const label = formatSquareLabel(spot) ?? '';
	return [fill, glyph, shape, badge, /\d/.test(label), label === 'k'].join();
}

/** The entries for the marks that are on the board now. */
function listEntries(state: State): PuzzleDisplay['legend'] {
	const {scene} = getScreenContent(state);
	const looks = new Set(
		allSquares(scene.size).map(square => describeLook(scene.at(square) ?? {mark: 'free'})),
	);
	return puzzleOf(state)
		.display.legend.filter(([mark, , label]) => looks.has(describeLook({mark, label})))
		.slice(-MOST_ENTRIES);
}

const wrapMeaning = (meaning: string, width: number) =>
	wrap(meaning, width - LEGEND_SQUARE.width - 1);

const countLines = (entries: PuzzleDisplay['legend'], width: number) =>
	entries.reduce((sum, [, meaning]) => sum + wrapMeaning(meaning, width).length, 0);

/** If lines are short, the first entries are left out, since they are the most familiar. */
function Legend({entries, width, height}: Extent & {readonly entries: PuzzleDisplay['legend']}) {
	const {state} = useStore();
	const theme = useTheme();
	const {piece} = puzzleOf(state).solver;
	const hasPictures = getLayout(state).board.cell.height >= 2;
	const lines = entries
		.filter((_, index) => countLines(entries.slice(index), width) <= height)
		.flatMap(([mark, meaning, label]) => {
			const [square] = drawSquares(
				[{spot: {mark, label}, piece}],
				LEGEND_SQUARE,
				theme,
				0,
				hasPictures,
			);
			const blank = ' '.repeat(LEGEND_SQUARE.width);
			return wrapMeaning(meaning, width).map(
				(text, line) => `${line === 0 ? square : blank} ${text}`,
			);
		});
	return <StyledLines lines={lines} width={width} />;
}

export function legendPanel(state: State): Panel | undefined {
	if (tabOf(state).watch) return undefined;
	const entries = listEntries(state);
	if (entries.length === 0) return undefined;
	return {
		title: 'Legend',
		needs: ({width}) => countLines(entries.slice(-1), width),
		wants: ({width}) => countLines(entries, width),
		draw: ({width, height}) => <Legend entries={entries} width={width} height={height} />,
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
