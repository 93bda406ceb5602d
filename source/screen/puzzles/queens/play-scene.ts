/** The board while the queens are played. */
import {queensScene} from '../../../describe/scenes/queens.ts';
import type {Scene} from '../../../describe/scenes/scene.ts';
import {dealtMoves, type Game} from '../game.ts';
import {queensOf} from './position.ts';

export const playScene = (game: Game): Scene =>
	queensScene(game.size, queensOf(game), dealtMoves(game), game.crosses);
