/** What the menu and the help say about the queens. */
import type {GameDisplay} from '../game.ts';

export const queensHelpText = {
	title: 'Queens',
	fullTitle: 'Free play',
	blurb: 'place queens; none may attack another',
	dealBlurb: 'finish a board by reasoning',
	rules: [
		'Put one queen in every row, so that no two queens share a row, a column or a diagonal. You may put down and lift queens anywhere.',
		'A puzzle has holes, or a few given queens, and exactly one solution. You never need to guess.',
		'Easy: a row or column has one safe square left. Medium: a queen on some square would leave a row or column with none. Hard: she would first force one or two more queens.',
	],
	diagram: undefined,
} satisfies Partial<GameDisplay>;
