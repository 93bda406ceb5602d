/** Marks a submission of C++ source: builds it with our drivers, runs them, and judges the calls. */
import {availableParallelism} from 'node:os';
import {accept, type Result} from '../engine/result.ts';
import {Builder, type Toolchain} from './build/builder.ts';
import {prepareToolchain} from './build/toolchain.ts';
import type {CaseResult, MarkedSubmission} from './cases.ts';
import {createKnightSourceJudge, prepareKnightToolchain} from './knight-source.ts';
import {judgeQueensSource} from './queens-source.ts';
import {cleanUpOnExit, withScratchFolder} from './run/cleanup.ts';
import type {SystemUser} from './run/user.ts';
import type {Submission} from './submission.ts';

export const KNIGHT_SIZES = [1, 5, 6, 10];

/** What each assignment asks for that no case tests. */
export const NOT_TESTED = {
	knight: 'whether the code uses global variables',
	queens: 'whether the code uses global variables, and whether it uses a stack',
};

export interface SourceOptions {
	readonly game: 'knight' | 'queens';
	/** The values of the knight's N. The queens ignore them. */
	readonly sizes: readonly number[];
	/** How long each run may take. */
	readonly seconds: number;
	readonly user?: SystemUser;
}

/** Plain data, so that it can be sent to the processes that mark a class. */
export interface SourceSetup extends SourceOptions {
	readonly toolchain: Toolchain;
}

/** Builds a submission with the builder, which also collects the remarks, and judges it. */
export type SourceJudge = (builder: Builder, submission: Submission) => Promise<CaseResult[]>;

/** Call this once, in the main process. A refusal is a sentence, such as that there is no compiler. */
export async function prepareMarking(options: SourceOptions): Promise<Result<SourceSetup, string>> {
	cleanUpOnExit();
	const {game, sizes, seconds, user} = options;
	const toolchain = await (game === 'knight'
		? prepareKnightToolchain(seconds, sizes)
		: prepareToolchain(seconds));
	return toolchain.ok ? accept({...options, toolchain: {...toolchain.value, user}}) : toolchain;
}

/** Returns a function that marks one submission. `jobs` is how many compilers it may run at once. */
export function createSourceMarker(
	{game, sizes, toolchain}: SourceSetup,
	jobs = availableParallelism(),
) {
	cleanUpOnExit();
	const judge: SourceJudge = game === 'knight' ? createKnightSourceJudge(sizes) : judgeQueensSource;

	return (submission: Submission): Promise<MarkedSubmission> =>
		withScratchFolder(async folder => {
			const builder = new Builder(folder, toolchain, jobs);
			const results = await judge(builder, submission);
			return {results, remarks: builder.remarks};
		});
}
