import type {Square} from '../../engine/square.ts';
import type {BoardFit} from '../../game/view/board-fit.ts';
import type {Scene} from '../../text/scenes/scene.ts';
import type {Solver} from '../../text/solvers.ts';

/** All that it takes to draw a board. */
export interface BoardPicture {
	readonly scene: Scene;
	readonly piece: Solver['piece'];
	readonly fit: BoardFit;
	/** The top left square in view. */
	readonly corner: Square;
	readonly cursor: Square | undefined;
}
