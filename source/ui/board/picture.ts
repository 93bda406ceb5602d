import type {Square} from '../../engine/square.ts';
import type {Puzzle} from '../../game/puzzles/puzzle.ts';
import type {Scene} from '../../game/puzzles/scene.ts';
import type {BoardFit} from '../../game/view/board-fit.ts';

/** All that it takes to draw a board. */
export interface BoardPicture {
	readonly scene: Scene;
	readonly piece: Puzzle['piece'];
	readonly fit: BoardFit;
	/** The top left square in view. */
	readonly corner: Square;
	readonly cursor: Square | undefined;
}
