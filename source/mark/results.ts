/** What comes of marking: why a case failed, the result of each case, and the score. */
import {DEFAULT_KNIGHT_SIZE} from '../engine/knight/rules.ts';
import type {CaseTable} from './cases.ts';

/**
 * - `not built`: a file is missing, or does not compile or link, so nothing ran.
 * - `untested`: the case depends on another case, which failed.
 * - `hang`: a run or a build used up its time, so a less busy machine might give another result.
 */
export type FailureKind = 'not built' | 'untested' | 'hang';

/** Why a program failed a case. It holds the program's own output, so escape it before printing. */
export interface CaseFailure {
	/** Without a kind, the program was tested, and did something wrong. */
	readonly kind?: FailureKind;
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
	/** Whether the report ends the case with the command that shows the search on the screen. */
	readonly canBeWatched?: boolean;
	/** Lines that the report compares. */
	readonly expected?: readonly string[];
	readonly got?: readonly string[];
}

/** The verdict of each case that was judged. `undefined` means that the case passed. */
export type Failures<Name extends string = string> = Map<Name, CaseFailure | undefined>;

/** What a judge finds. */
export interface Judgement<Name extends string = string> {
	readonly failures: Failures<Name>;
	/** Sentences about things that cost no marks. */
	readonly remarks: readonly string[];
}

/** Fails each of these cases in the same words. */
export const failAll = (names: readonly string[], failure: CaseFailure): Failures =>
	new Map(names.map(name => [name, failure]));

/** Fails the cases of a file that is missing, or that does not compile or link. */
export const failUnbuilt = (names: readonly string[], failure: CaseFailure): Judgement => ({
	failures: failAll(names, {kind: 'not built', ...failure}),
	remarks: [],
});

/** The failure of a case that depends on another. */
export const describeUntested = (cause: string, why?: string): CaseFailure => ({
	kind: 'untested',
	sentence: `could not be tested${why ? `, since ${why}` : ''}: mend ${cause} first`,
});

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

export interface MarkedProgram extends MarkedSubmission {
	/** What was marked: a built program in any language, or C++ source. */
	readonly form: 'program' | 'source';
	/** The program with its arguments, or the folder of a submission. */
	readonly command: readonly string[];
	/** Why the program could not start, such as `was not found`. It then has no results. */
	readonly startError?: string;
	/** What the assignment asks for and no case tests. */
	readonly notTested?: string;
	/** What built the source, such as `g++ 12.2.0`. */
	readonly compiler?: string;
	/** Why the work could not be marked, through no fault of its own. It then has no results, and no score. */
	readonly trouble?: string;
	/** The source files that were marked. Two have the same hash if they differ only in white space and comments. */
	readonly fingerprints?: ReadonlyArray<{readonly file: string; readonly hash: string}>;
	/** The remarks without the names of classmates, if those differ. */
	readonly feedbackRemarks?: readonly string[];
	readonly student?: {readonly name: string; readonly id: string};
}

export type MarkedStudent = MarkedProgram & Required<Pick<MarkedProgram, 'student'>>;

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
