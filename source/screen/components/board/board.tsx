import {Box} from 'ink';
import {sameSquare} from '../../../engine/square.ts';
import {positionOf, gameOf, tabOf, type State} from '../../state/state.ts';
import {openQuestion} from '../../state/quiz.ts';
import {getScreenContent} from '../../layout/screen-content.ts';
import {getLayout} from '../../layout/layout.ts';
import {StyledLines} from '../text.tsx';
import {useTheme} from '../theme/theme.ts';
import {useStore} from '../use-store.ts';
import {drawBoard} from './draw-board.ts';

/**
 * The board is passed to Ink in strips of this many columns. Most of a frame's time goes to Ink
 * parsing each distinct line. Whole rows all differ, but narrow strips repeat the same few lines.
 */
const STRIP = 2;

/** The cursor is hidden while the lesson wants no square, and on a finished game's last square. */
function isCursorHidden(state: State): boolean {
	if (state.lesson) return !['square', 'row'].includes(state.lesson.card.waitsFor.kind);
	const position = positionOf(state);
	return (
		gameOf(state).rules.isOver(position) && sameSquare(tabOf(state).cursor, position.moves.at(-1)!)
	);
}

export function Board() {
	const {state} = useStore();
	const {watch, cursor, corner} = tabOf(state);
	const fit = getLayout(state).board;
	const {scene, hasWholePath} = getScreenContent(state);
	const picture = {
		scene,
		hasWholePath,
		piece: gameOf(state).solver.piece,
		fit,
		corner,
		cursor: watch || isCursorHidden(state) ? openQuestion(state) && watch?.quiz?.cursor : cursor,
	};
	const canvas = drawBoard(picture, useTheme());
	const pitch = fit.cell.width % STRIP === 0 ? STRIP : fit.cell.width;
	const starts = Array.from(
		{length: (fit.cols * fit.cell.width) / pitch + 1},
		(_, index) => fit.gutter + index * pitch,
	);
	const edges = [0, ...starts, fit.width];
	return (
		<Box flexShrink={0}>
			{edges.slice(1).map((right, index) => (
				<StyledLines
					key={index}
					lines={canvas.lines(edges[index], right)}
					width={right - edges[index]!}
				/>
			))}
		</Box>
	);
}
