/** What comes of marking: why a case failed, the result of each case, and the score. */
import {DEFAULT_KNIGHT_SIZE} from '../engine/knight/rules.ts';
import type {CaseTable} from './cases.ts';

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

/** The verdict of each case that was judged. `undefined` means that the case passed. */
export type Failures<Name extends string = string> = Map<Name, CaseFailure | undefined>;

/** Fails each of these cases in the same words, as when a file does not compile. */
export const failAll = (names: readonly string[], failure: CaseFailure): Failures =>
	new Map(names.map(name => [name, failure]));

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
	readonly description: string;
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

/** Gives a result for each case of the table, in its order. The marks are whole numbers that add up to 100. */
export function scoreCases(table: CaseTable, failures: Failures): CaseResult[] {
	const cases = Object.entries(table);
	for (const [name] of cases) {
		if (failures.has(name)) continue;
		throw new Error(`Nothing judges the case "${name}". Follow the steps in source/mark/cases.ts.`);
	}
	const sumBefore = (end: number) =>
		cases.slice(0, end).reduce((sum, [, {marks}]) => sum + marks, 0);
	const scaledBefore = (end: number) =>
		Math.round((100 * sumBefore(end)) / sumBefore(cases.length));
	return cases.map(([name, {description}], at) => ({
		name,
		marks: scaledBefore(at + 1) - scaledBefore(at),
		description,
		failure: failures.get(name),
	}));
}

export const totalScore = (results: readonly CaseResult[]): number =>
	results.reduce((sum, {marks, failure}) => sum + (failure ? 0 : marks), 0);
