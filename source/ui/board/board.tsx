import {Text} from 'ink';
import {drawBoard, type BoardPicture} from './draw-board.ts';
import {useTheme} from '../theme/theme.ts';

/** One `<Text>` a line: Ink measures again only the lines that have changed. */
export function Board(picture: BoardPicture) {
	return drawBoard(picture, useTheme()).map((line, y) => <Text key={y}>{line}</Text>);
}
