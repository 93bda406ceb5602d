/** The board while the queens are played. */
import {isSolved} from '../../../engine/queens/rules.ts';
import {includesSquare} from '../../../engine/square.ts';
import {queensScene} from '../../../text/scenes/queens.ts';
import {Scene} from '../../../text/scenes/scene.ts';
import {dealtMoves, type Game} from '../game.ts';
import {queensOf} from './position.ts';

export function playScene(game: Game): Scene {
	const queens = queensOf(game);
	const scene = queensScene(game.size, queens, dealtMoves(game));
	for (const cross of isSolved(game.size, queens) ? [] : game.crosses) {
		if (!includesSquare(queens, cross)) scene.put(cross, {mark: 'ruled-out'});
	}
	return scene;
}
