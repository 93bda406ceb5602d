/** The board while the knight is played, and the same as a diagram of the rules. */
import {neighboursOf, refusalOf} from '../../../engine/knight/rules.ts';
import {walkScene} from '../../../text/scenes/knight.ts';
import type {Scene} from '../../../text/scenes/scene.ts';
import {newGame, type Game} from '../game.ts';
import {walkOf} from './goal.ts';

export function playScene(game: Game, triumphant = false): Scene {
	const walk = walkOf(game);
	const scene = walkScene(walk.size, walk.path, triumphant);
	const knight = walk.path.at(-1);
	for (const square of knight ? neighboursOf(knight, walk.size) : []) {
		const refusal = refusalOf(walk, square);
		if (!refusal) scene.put(square, {mark: 'target'});
		else if (refusal.kind === 'turn-back') scene.put(square, {mark: 'turn-back'});
	}
	return scene;
}

/** One leap to the middle of a small board, with its L spelt out. */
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
