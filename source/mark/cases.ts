/**
 * The cases that `mark` tests. Each has its marks, and a claim that is true of a program that passes.
 *
 * To add a case, add its row here, and then give it a test:
 * - For the queens, list its requests in `REQUESTS`, in judge/queens.ts.
 * - For a kind of move that a knight program must refuse, add it to `RULES` and `findBrokenRule`, in
 *   inputs/knight-entries.ts. The compiler then asks for its inputs and for its sentence.
 *
 * The marks need not add up to 100, since `scoreCases` scales them.
 */
import {DEFAULT_KNIGHT_SIZE} from '../engine/knight/rules.ts';

export const CASES = {
	knight: {
		start: {marks: 5, claim: 'squares off the board are refused'},
		lowercase: {marks: 5, claim: 'lowercase columns are refused'},
		bounds: {marks: 10, claim: 'leaps off each side are refused'},
		leap: {marks: 10, claim: 'squares that are no leap away are refused'},
		revisit: {marks: 10, claim: 'visited squares are refused'},
		'turn-back': {marks: 10, claim: 'turns back are refused'},
		legal: {marks: 10, claim: 'legal moves are accepted'},
		finish: {marks: 10, claim: 'it ends when no move is legal, and only then'},
		verdict: {marks: 10, claim: 'more than half of the board is well done'},
		board: {marks: 10, claim: 'the boards show k, K, the numbers and the steps'},
		wording: {marks: 5, claim: 'the prompts and messages are right'},
		spacing: {marks: 5, claim: 'the white space is right'},
	},
	knightSource: {
		'class/constructor': {marks: 5, claim: 'every member has the right first value'},
		'class/print': {marks: 10, claim: 'print shows the board, and nothing else prints'},
		'class/bounds': {marks: 5, claim: 'isValid refuses squares off the board'},
		'class/leap': {marks: 5, claim: 'isValid refuses squares that are no leap away'},
		'class/revisit': {marks: 5, claim: 'isValid refuses visited squares'},
		'class/turn-back': {marks: 5, claim: 'isValid refuses turns back'},
		'class/legal': {marks: 5, claim: 'isValid accepts every legal move'},
		'class/hasMoreMoves': {marks: 10, claim: 'it is true exactly while a move is left'},
		'class/move': {marks: 10, claim: 'a valid move is made, and an invalid one is not'},
		'client/start': {marks: 10, claim: 'it asks until the start is valid'},
		'client/moves': {marks: 10, claim: 'it passes on each move, and prints the board'},
		'client/finish': {marks: 5, claim: 'it ends when no move is left, and only then'},
		'client/verdict': {marks: 5, claim: 'more than half of the board is well done'},
		'client/wording': {marks: 5, claim: 'the prompts and messages are right'},
		'client/spacing': {marks: 5, claim: 'the white space is right'},
	},
	queens: {
		print: {marks: 20, claim: 'a new board is blank'},
		solve: {marks: 40, claim: 'every solution is printed, once'},
		check: {marks: 40, claim: 'solutions get 1, and other boards get 0'},
	},
	queensSource: {
		constructor: {marks: 10, claim: 'each object gets its own matrix of zeros'},
		print: {marks: 10, claim: 'a new board is printed blank'},
		solve: {marks: 40, claim: 'it prints every solution once, and returns'},
		'check/count': {marks: 10, claim: 'a solution of any size gets 1, and a wrong count 0'},
		'check/rows': {marks: 10, claim: 'two queens on a row get 0'},
		'check/columns': {marks: 10, claim: 'two queens on a column get 0'},
		'check/diagonals': {marks: 10, claim: 'two queens on a diagonal get 0'},
	},
} as const;

export type KnightCase = keyof typeof CASES.knight;
export type KnightSourceCase = keyof typeof CASES.knightSource;
export type QueensCase = keyof typeof CASES.queens;
export type QueensSourceCase = keyof typeof CASES.queensSource;

/** Why a program failed a case. It holds the program's own output, so escape it before printing. */
export interface CaseFailure {
	/** What the program did, such as `you accepted C0, which turns back`. */
	readonly sentence: string;
	/** The standard input that makes it happen. Without one, the report has no `try:` line. */
	readonly input?: string;
	/** How many lines of output the `try:` line shows. */
	readonly lines?: number;
	/** Whether the `try:` line should also show the program's exit code. */
	readonly isCrash?: boolean;
	/** More lines for the report, such as a board. */
	readonly notes?: readonly string[];
	/** Lines that are shown as they are, never wrapped, such as a compiler's errors. */
	readonly listing?: readonly string[];
	/** What to do about it, if the case's usual advice does not fit. */
	readonly advice?: string;
	/** Lines that the report compares. */
	readonly expected?: readonly string[];
	readonly got?: readonly string[];
}

const UNTESTED = 'could not be tested';

/** The failure of a case that depends on another. */
export const describeUntested = (cause: string, why?: string): CaseFailure => ({
	sentence: `${UNTESTED}${why ? `, since ${why}` : ''}: mend ${cause} first`,
});

export const isUntested = ({sentence}: CaseFailure): boolean => sentence.startsWith(UNTESTED);

/** Names the knight's size in a failure, unless it is the usual size. */
export const addSize = <Failure extends CaseFailure | undefined>(
	size: number,
	failure: Failure,
): Failure =>
	failure && size !== DEFAULT_KNIGHT_SIZE
		? {...failure, sentence: `with N = ${size}: ${failure.sentence}`}
		: failure;

export interface CaseResult {
	readonly name: string;
	/** What the case is worth. A program gets all of these marks, or none. */
	readonly marks: number;
	readonly claim: string;
	readonly failure: CaseFailure | undefined;
}

export interface MarkedSubmission {
	readonly results: readonly CaseResult[];
	/** Sentences about things that cost no marks. Escape them before printing. */
	readonly remarks: readonly string[];
}

export interface MarkedProgram {
	/** The program with its arguments, or the folder of a submission. */
	readonly command: readonly string[];
	readonly results: readonly CaseResult[];
	/** Why the program could not start, such as `was not found`. It then has no results. */
	readonly startError?: string;
	readonly remarks?: readonly string[];
	/** What the assignment asks for and no case tests. */
	readonly notTested?: string;
	readonly student?: {readonly name: string; readonly id: string};
}

export type MarkedStudent = MarkedProgram & Required<Pick<MarkedProgram, 'student' | 'remarks'>>;

/**
 * Gives a result for each case in `failures`, where `undefined` means that the case passed. The
 * results are in the table's order, and their marks are whole numbers that add up to 100.
 */
export function scoreCases(
	table: Readonly<Record<string, {marks: number; claim: string}>>,
	failures: ReadonlyMap<string, CaseFailure | undefined>,
): CaseResult[] {
	const cases = Object.entries(table).filter(([name]) => failures.has(name));
	const sumBefore = (end: number) =>
		cases.slice(0, end).reduce((sum, [, {marks}]) => sum + marks, 0);
	const scaledBefore = (end: number) =>
		Math.round((100 * sumBefore(end)) / sumBefore(cases.length));
	return cases.map(([name, {claim}], at) => ({
		name,
		marks: scaledBefore(at + 1) - scaledBefore(at),
		claim,
		failure: failures.get(name),
	}));
}

export const totalScore = (results: readonly CaseResult[]): number =>
	results.reduce((sum, {marks, failure}) => sum + (failure ? 0 : marks), 0);
