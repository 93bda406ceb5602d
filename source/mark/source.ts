/** Marks a submission of C++ source: builds it with our drivers, runs them, and judges the calls. */
import {availableParallelism} from 'node:os';
import {accept, type Result} from '../engine/result.ts';
import {Builder, type Toolchain} from './build/builder.ts';
import {CASES, selectCases} from './cases.ts';
import {scoreCases, type MarkedSubmission} from './results.ts';
import {createKnightSourceJudge, prepareKnightToolchain} from './knight-source.ts';
import {judgeQueensSource, prepareQueensToolchain} from './queens-source.ts';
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

/** The same for every student, so that a class has one set of columns. */
export const selectSourceCases = ({game, sizes}: SourceOptions) =>
	selectCases(CASES[`${game}Source`], sizes);

/** Call this once, in the main process. A refusal is a sentence, such as that there is no compiler. */
export async function prepareMarking(options: SourceOptions): Promise<Result<SourceSetup, string>> {
	cleanUpOnExit();
	const {game, sizes, seconds, user} = options;
	const toolchain = await (game === 'knight'
		? prepareKnightToolchain(seconds, sizes)
		: prepareQueensToolchain(seconds));
	return toolchain.ok ? accept({...options, toolchain: {...toolchain.value, user}}) : toolchain;
}

/** Returns a function that marks one submission. `jobs` is how many compilers it may run at once. */
export function createSourceMarker(setup: SourceSetup, jobs = availableParallelism()) {
	cleanUpOnExit();
	const {game, sizes, toolchain} = setup;
	const judge = game === 'knight' ? createKnightSourceJudge(sizes) : judgeQueensSource;

	return (submission: Submission): Promise<MarkedSubmission> =>
		withScratchFolder(async folder => {
			const builder = new Builder(folder, toolchain, jobs);
			const {failures, remarks} = await judge(builder, submission);
			const results = scoreCases(selectSourceCases(setup), failures);
			return {results, remarks: [...builder.remarks, ...remarks]};
		});
}
