/** The cases of both games: what each is worth, and what passing it means. */

export const CASES = {
	knight: {
		start: [5, 'squares off the board are refused'],
		lowercase: [5, 'lowercase columns are refused'],
		bounds: [10, 'leaps off each side are refused'],
		leap: [10, 'squares that are no leap away are refused'],
		revisit: [10, 'visited squares are refused'],
		'turn-back': [10, 'turns back are refused'],
		legal: [10, 'legal moves are accepted'],
		finish: [10, 'it ends when no move is legal, and only then'],
		verdict: [10, 'more than half of the board is well done'],
		board: [10, 'the boards show k, K, the numbers and the steps'],
		wording: [5, 'the prompts and messages are right'],
		spacing: [5, 'the white space is right'],
	},
	queens: {
		print: [20, 'a new board is blank'],
		solve: [40, 'every solution is printed, once'],
		check: [40, 'solutions get 1, and other boards get 0'],
	},
} as const;

export type Game = keyof typeof CASES;
export type KnightCase = keyof typeof CASES.knight;

/** Where a program parts from the rules. Its own output is in here as it came, so is unsafe to print. */
export interface Failure {
	/** A clause. */
	readonly sentence: string;
	/** What makes it happen. A case that could not be tested has none. */
	readonly input?: string;
	/** How many lines of output it takes to see it. */
	readonly lines?: number;
	/** Whether it shows in how the program exits, rather than in what it prints. */
	readonly isCrash?: boolean;
	readonly notes?: readonly string[];
	readonly expected?: readonly string[];
	readonly got?: readonly string[];
}

export interface Result {
	readonly name: string;
	readonly marks: number;
	readonly claim: string;
	readonly failure: Failure | undefined;
}

/** How a program fared. */
export interface Marks {
	readonly command: readonly string[];
	readonly results: readonly Result[];
	/** Why it could not start, as a clause to follow its name. It then has no results. */
	readonly refusal?: string;
}

/** The results of the cases that arose, in the table's order. They share 100 whole marks. */
export function resultsOf(game: Game, arose: ReadonlyMap<string, Failure | undefined>): Result[] {
	const cases = Object.entries<readonly [number, string]>(CASES[game]).filter(([name]) =>
		arose.has(name),
	);
	const weightBefore = (end: number) => cases.slice(0, end).reduce((sum, [, [w]]) => sum + w, 0);
	const marksBefore = (end: number) =>
		Math.round((100 * weightBefore(end)) / weightBefore(cases.length));
	return cases.map(([name, [, claim]], at) => ({
		name,
		marks: marksBefore(at + 1) - marksBefore(at),
		claim,
		failure: arose.get(name),
	}));
}

export const scoreOf = (results: readonly Result[]): number =>
	results.reduce((sum, {marks, failure}) => sum + (failure ? 0 : marks), 0);
