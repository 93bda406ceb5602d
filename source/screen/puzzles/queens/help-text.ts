/** What the menu and the help say about the queens. */
import type {PuzzleDisplay} from '../puzzle.ts';

export const queensHelpText = {
	title: 'Queens',
	blurb: 'N queens, and none attacks another',
	dealBlurb: 'one solution, and never a guess',
	rules: [
		'Put as many queens on the board as it has rows, so that no two share a row, a column or a diagonal. You may put down and lift queens anywhere.',
		'A dealt puzzle pins a few queens, and can be completed in exactly one way, with no guessing. Cross out the squares that you rule out.',
		'Easy: some row or column has one safe square left. Medium: a queen on some square would leave a row or column none. Hard: she would first force one or two more queens.',
	],
	diagram: undefined,
} satisfies Partial<PuzzleDisplay>;
