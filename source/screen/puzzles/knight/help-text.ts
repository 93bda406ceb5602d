/** What the menu and the help say about the knight. */
import {movesScene} from '../../../describe/scenes/knight.ts';
import type {Scene} from '../../../describe/scenes/scene.ts';
import type {PuzzleDisplay} from '../puzzle.ts';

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
	blurb: 'never revisit a square, never turn back',
	dealBlurb: 'find the one longest way to finish',
	rules: [
		'Put the knight on any square, then walk it as far as you can. A leap is an L: two squares one way, and one aside. It may not visit a square twice, and it may not turn back: a right angle is the sharpest turn allowed.',
		'Visit more than half of the board to sober up. No walk covers all of it, so the real puzzle is the longest one.',
		'A dealt puzzle is a walk under way, with exactly one longest way to finish.',
	],
	diagram: {
		scene: leapDiagram(),
		caption: 'After this leap from k, each ● is legal, and each × would turn back.',
	},
} satisfies Partial<PuzzleDisplay>;
