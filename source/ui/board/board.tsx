import {puzzleOf, seatOf} from '../../game/state/state.ts';
import {viewOf} from '../../game/view/current.ts';
import {layoutOf} from '../../game/view/layout.ts';
import {Painted} from '../text.tsx';
import {useTheme} from '../theme/theme.ts';
import {useStore} from '../use-store.ts';
import {drawBoard} from './draw-board.ts';

export function Board() {
	const {state} = useStore();
	const {watch, cursor, corner} = seatOf(state);
	const fit = layoutOf(state).board;
	const picture = {
		scene: viewOf(state).scene,
		piece: puzzleOf(state).piece,
		fit,
		corner,
		cursor: watch ? undefined : cursor,
	};
	return <Painted lines={drawBoard(picture, useTheme())} width={fit.width} />;
}
