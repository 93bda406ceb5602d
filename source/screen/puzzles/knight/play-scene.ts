/** What the board shows while the knight is played, and the diagram of a leap in the help. */
import {movesScene} from '../../../describe/scenes/knight.ts';
import type {Scene} from '../../../describe/scenes/scene.ts';
import {newGame, type Game} from '../game.ts';
import {walkOf} from './goal.ts';

export const playScene = (game: Game, triumphant = false): Scene =>
	movesScene(walkOf(game), game.deal?.count, triumphant);

/** One leap to the middle of a small board, with arrows along its L shape. */
export function leapDiagram(): Scene {
	const scene = playScene(
		newGame(5, [
			{row: 4, col: 1},
			{row: 2, col: 2},
		]),
	);
	scene.put({row: 3, col: 1}, {mark: 'trail', label: '↑'});
	scene.put({row: 2, col: 1}, {mark: 'trail', label: '→'});
	return scene;
}
