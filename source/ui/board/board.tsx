import {Painted} from '../painted.tsx';
import {drawBoard, type BoardPicture} from './draw-board.ts';
import {useTheme} from '../theme/theme.ts';

export function Board(picture: BoardPicture) {
	return drawBoard(picture, useTheme()).map((line, y) => <Painted key={y} text={line} />);
}
