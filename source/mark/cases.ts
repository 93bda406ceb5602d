/**
 * The cases that `mark` tests. A case is one line of the report: a program gets all of its marks, or
 * none. There are four tables, since each game can be marked as a built program or as C++ source.
 *
 * To add a case:
 * 1. Add a row to its table. The marks need not add up to 100, since they are scaled.
 * 2. Write its judge: the code that decides whether a program passes. The steps are above each
 *    table, with paths from this folder. If a row has no judge, `mark` stops and names the row.
 * 3. Run `npx tsc`, which names most places that you have missed.
 * 4. Run `npm run build`, and then `node dist/cli.cjs mark ...` on a right program, such as those in
 *    test/fixtures/marking/. It must still score 100. Then put the fault into a copy of that
 *    program, which must fail your case.
 * 5. Add that fault to the table's test file, and the case to docs/reference.md. Run `npm test` and
 *    `npm run test:slow`, and update any test that shows a whole report or a score.
 */

interface CaseRow {
	readonly marks: number;
	/** The report shows it beside a case that passed, so it must be true of every program that passes. */
	readonly description: string;
	/** The smallest knight's board that can test the case. On a smaller board it is left out. */
	readonly minSize?: number;
}

export type CaseTable = Readonly<Record<string, CaseRow>>;

export const CASES = {
	/**
	 * `mark knight ./walk` types squares to a built program, and reads the boards that it prints.
	 * Its test file is test/mark/knight.slow.test.ts.
	 *
	 * For a kind of input that the program must refuse:
	 * - In inputs/knight-entries.ts, add the case's name to `RULES`, and make `findBrokenRule`
	 *   return it for such an input.
	 * - In inputs/knight-probes.ts, make such inputs in `PROBES`.
	 * - In judge/divergence.ts, add to `WHY_ILLEGAL` the words that end "you accepted C2, which".
	 *
	 * For any other case, add its name to `JUDGED_CASES` in judge/knight.ts. Then, in `playAndRecord`
	 * in judge/findings.ts, add the name to `tested`, and add to `faults` if the run is wrong.
	 */
	knight: {
		start: {marks: 5, description: 'squares off the board are refused'},
		lowercase: {marks: 5, description: 'lowercase columns are refused'},
		bounds: {marks: 10, description: 'leaps off each side are refused', minSize: 3},
		// A leap is a knight's L-shaped move, so these are the squares that no such move reaches.
		leap: {marks: 10, description: 'squares that are no leap away are refused', minSize: 3},
		revisit: {marks: 10, description: 'visited squares are refused', minSize: 4},
		'turn-back': {marks: 10, description: 'turns back are refused', minSize: 4},
		legal: {marks: 10, description: 'legal moves are accepted', minSize: 3},
		finish: {marks: 10, description: 'it ends once a move leaves no other, and not before'},
		// The program ends with "Well done!" only if the knight visited more than half of the squares.
		verdict: {marks: 10, description: 'its verdict fits the number of squares visited', minSize: 3},
		board: {marks: 10, description: 'the boards show k, K, the numbers and the steps'},
		wording: {marks: 5, description: 'it prints only the right prompts and messages'},
		spacing: {marks: 5, description: 'the white space is right, wherever the words are right'},
	},

	/**
	 * `mark knight FOLDER` builds two files separately. The `class/` cases call the member functions
	 * in KnightsPath.cpp. The `client/` cases play walk.cpp, which is linked with a right class of
	 * ours. Its test file is test/mark/knight-source.slow.test.ts.
	 *
	 * - For a `class/` case, list its calls in `makeKnightCalls`, in inputs/knight-calls.ts. Write a
	 *   function that checks one call, like `checkGetSteps` in judge/knight-members.ts. Give both to
	 *   `test` in `testSize`, in judge/knight-class.ts.
	 * - For a `client/` case, add its name to `CLIENT_CASES` and to `isTested`, in
	 *   judge/knight-client.ts. In `testSize` there, call `#note` if one of the `runs` is wrong.
	 * - For both, say how to mend the fault in `ADVICE`, in report/advice.ts.
	 */
	knightSource: {
		'class/constructor': {marks: 5, description: 'every member has the right first value'},
		'class/print': {marks: 10, description: 'print shows the board, and nothing else prints'},
		'class/bounds': {marks: 5, description: 'isValid refuses squares off the board'},
		'class/leap': {marks: 5, description: 'isValid refuses a move that is not an L shape'},
		'class/revisit': {marks: 5, description: 'isValid refuses visited squares', minSize: 3},
		'class/turn-back': {marks: 5, description: 'isValid refuses turns back', minSize: 3},
		'class/legal': {marks: 5, description: 'isValid accepts every legal move', minSize: 3},
		'class/hasMoreMoves': {
			marks: 10,
			description: 'it says if a move is left, by the rules or by isValid',
		},
		'class/move': {
			marks: 10,
			description: 'it makes just the moves that the rules or isValid allow',
		},
		'client/start': {marks: 10, description: 'it asks until the start is valid'},
		'client/moves': {marks: 10, description: 'it passes on each move, and prints the board'},
		'client/finish': {marks: 5, description: 'it ends once a move leaves no other, and not before'},
		'client/verdict': {
			marks: 5,
			description: 'its verdict fits the number of squares visited',
			minSize: 3,
		},
		'client/wording': {marks: 5, description: 'it prints only the right prompts and messages'},
		'client/spacing': {
			marks: 5,
			description: 'the white space is right, wherever the words are right',
		},
	},

	/**
	 * `mark queens ./queens` gives a built program one request in each run, such as `solve 4`. Its
	 * test file is test/mark/queens.slow.test.ts.
	 *
	 * - In judge/queens.ts, list the case's requests in `REQUESTS`. A request is an input, and a
	 *   function that judges the output. For example: `large: () => [printRequest(20)]`.
	 */
	queens: {
		print: {marks: 20, description: 'a new board is blank'},
		solve: {marks: 40, description: 'every solution is printed, once'},
		check: {marks: 40, description: 'solutions get 1, and other boards get 0'},
	},

	/**
	 * `mark queens FOLDER` builds the class NQueens, and calls its member functions. Its test file is
	 * test/support/queens-submissions.ts.
	 *
	 * - In judge/queens-class.ts, add the case to `failures` in `judgeQueensClass`. For example:
	 *   `['large', await tester.findFailure(toCalls('print', [20]))]`. `#judgeResult` checks each call.
	 * - Say how to mend the fault in `ADVICE`, in report/advice.ts.
	 */
	queensSource: {
		constructor: {marks: 10, description: 'each object gets its own matrix of zeros'},
		print: {marks: 10, description: 'a new board is printed blank'},
		solve: {marks: 40, description: 'it prints every solution once, and returns'},
		'check/count': {marks: 10, description: 'a solution of any size gets 1, and a wrong count 0'},
		'check/rows': {marks: 10, description: 'two queens on a row get 0'},
		'check/columns': {marks: 10, description: 'two queens on a column get 0'},
		'check/diagonals': {marks: 10, description: 'two queens on a diagonal get 0'},
	},
} as const satisfies Record<string, CaseTable>;

export type KnightCase = keyof typeof CASES.knight;
export type KnightSourceCase = keyof typeof CASES.knightSource;
export type QueensCase = keyof typeof CASES.queens;
export type QueensSourceCase = keyof typeof CASES.queensSource;

/** The cases of a table that boards of these sizes can test. */
export const selectCases = (table: CaseTable, sizes: readonly number[]): CaseTable =>
	Object.fromEntries(
		Object.entries(table).filter(
			([, {minSize}]) => !minSize || sizes.some(size => size >= minSize),
		),
	);
