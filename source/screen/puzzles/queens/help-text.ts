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
	legend: [
		['piece', 'a queen'],
		['pinned', 'a pinned queen', '♕'],
		['attacked', 'an attacked square'],
		['conflict', 'an attacking queen'],
		['crossed', 'the line of attack', '╲'],
		['ruled-out', 'crossed out by you'],
		['tip', 'the tip'],
		['supposed', 'a queen that a tip supposes'],
		['supposed', 'one that she would force', '1'],
		['reason', 'the row or column at stake'],
		['blocked', 'a safe square that it loses'],
		['tip-cross', 'a cross to clear'],
		['attacked', 'conflicts there, in a repair', '2'],
		['tried', 'the solver tries this'],
		['rejected', 'rejected'],
		['lifted', 'taken back'],
	],
} satisfies Partial<PuzzleDisplay>;
