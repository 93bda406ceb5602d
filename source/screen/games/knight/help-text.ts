/** What the menu and the help say about the knight. */
import {movesScene} from '../../../describe/scenes/knight.ts';
import type {Scene} from '../../../describe/scenes/scene.ts';
import type {GameDisplay} from '../game.ts';

/** One leap to the middle of a small board, with arrows along its L shape. */
function leapDiagram(): Scene {
	const path = [
		{row: 4, col: 1},
		{row: 2, col: 2},
	];
	const scene = movesScene({size: 5, path}, undefined, false);
	scene.put({row: 3, col: 1}, {mark: 'trail', label: '↑'});
	scene.put({row: 2, col: 1}, {mark: 'trail', label: '→'});
	return scene;
}

export const knightHelpText = {
	title: 'Knight walk',
	fullTitle: 'The drunk knight',
	blurb: 'a drunk knight walks as far as it can',
	dealBlurb: 'find the one best walk',
	rules: [
		'Walk the drunk knight as far as you can, in L-shaped leaps: two squares one way, and one to the side. It may never visit a square twice, and never turn back: it turns by 90 degrees at most.',
		'Visit more than half of the board, and the knight is sober again. No walk covers a plain board, so the goal is the longest walk that is possible from your start.',
		'In a puzzle of holes, just one walk visits every open square. Only its last square may be a dead end, so go first to squares with few ways out. The other kind gives the first moves, and has one longest ending.',
	],
	diagram: {
		scene: leapDiagram(),
		caption: 'After this leap from k, each ● is legal, and each × would turn back.',
	},
} satisfies Partial<GameDisplay>;
