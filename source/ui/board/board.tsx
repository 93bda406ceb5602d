import {sameSquare} from '../../engine/square.ts';
import {gameOf, puzzleOf, seatOf, type State} from '../../game/state/state.ts';
import {viewOf} from '../../game/view/current.ts';
import {layoutOf} from '../../game/view/layout.ts';
import {Painted} from '../text.tsx';
import {useTheme} from '../theme/theme.ts';
import {useStore} from '../use-store.ts';
import {drawBoard} from './draw-board.ts';

/** A game that is over is left as a picture, until the cursor moves off its last square. */
function isAtRest(state: State): boolean {
	const game = gameOf(state);
	return puzzleOf(state).isOver(game) && sameSquare(seatOf(state).cursor, game.moves.at(-1)!);
}

export function Board() {
	const {state} = useStore();
	const {watch, cursor, corner} = seatOf(state);
	const fit = layoutOf(state).board;
	const picture = {
		scene: viewOf(state).scene,
		piece: puzzleOf(state).piece,
		fit,
		corner,
		cursor: watch || isAtRest(state) ? undefined : cursor,
	};
	return <Painted lines={drawBoard(picture, useTheme())} width={fit.width} />;
}
