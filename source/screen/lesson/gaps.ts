/** What the lesson says of each gap in its function, and of each wrong choice. */
import {GAPS, type Choice, type Filling, type Gap} from '../../engine/queens/gapped-function.ts';

/** The function as the learner has filled it so far, and the gap that is selected. */
export interface Draft {
	readonly filling: Partial<Filling>;
	readonly gap: Gap;
}

export const EMPTY_DRAFT: Draft = {filling: {}, gap: GAPS[0]!};

export const findEmptyGap = ({filling}: Draft): Gap | undefined => GAPS.find(gap => !filling[gap]);

interface GapWords<Name extends Gap> {
	readonly name: string;
	readonly question: string;
	/** The right choice is the one that has no flaw. */
	readonly flaws: Partial<Record<Choice<Name>, string>>;
}

// prettier-ignore
const GAP_WORDS: {readonly [Name in Gap]: GapWords<Name>} = {
	test: {
		name: 'the test',
		question: 'The test: when does the queen on (r, c) attack the square (row, col)?',
		flaws: {
			'left or right': 'This test lets two queens share a column.',
			'column or left': 'This test misses the diagonal that goes up and to the right.',
		},
	},
	base: {
		name: 'base case',
		question: 'The base case ends the calls. solve(row) is called when all the rows above have their queen. When is the board full?',
		flaws: {
			'row == N-1': 'When solve(N-1) begins, the last row still has no queen.',
			'row > N': 'The board is full already when solve(N) begins, and it has no row N to search.',
		},
	},
	columns: {
		name: 'the loop',
		question: 'The loop: which columns must each row try? Both ends are included, and prev is the column of the queen before.',
		flaws: {
			'0 to N-2': 'This loop never tries the last column, which is N-1.',
			'prev to N-1': 'A queen may need to stand to the left of the one before.',
		},
	},
	call: {
		name: 'the call',
		question: 'The call: the line above has just placed a queen in this row. What fills the rows below her?',
		flaws: {
			'solve(row)': 'This call fills the same row again, so the search never moves down.',
			'nothing': 'With no call, nothing ever fills the rows below.',
		},
	},
	after: {
		name: 'after the call',
		question: 'After the call: it has tried everything below this queen. What must happen before the loop tries the next column?',
		flaws: {
			'nothing': 'The queen stays on the board while the loop tries the next column.',
			'board[row][col] = 0; return': 'This return ends the loop, so the row tries no more columns.',
		},
	},
};

export const nameGap = (gap: Gap): string => GAP_WORDS[gap].name;

export function askForGap(draft: Draft): string {
	const {question} = GAP_WORDS[draft.gap];
	if (!draft.filling[draft.gap]) return `${question} Press 1, 2 or 3 to fill the gap.`;
	return findEmptyGap(draft)
		? `${question} Press Enter for the next empty gap.`
		: `${question} Every gap is filled: press Enter to run the function.`;
}

export const findFlaw = <Name extends Gap>(gap: Name, choice: Choice<Name>): string | undefined =>
	GAP_WORDS[gap].flaws[choice];
