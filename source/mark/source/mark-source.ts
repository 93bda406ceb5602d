/** Marks one submission of C++ source, in a scratch folder of its own. */
import {createHash} from 'node:crypto';
import type {GameName} from '../../engine/games.ts';
import {Builder} from '../build/builder.ts';
import {findEssence} from '../build/code.ts';
import {prepareToolchain, type ToolchainOptions} from '../build/toolchain.ts';
import {Workspace, type Toolchain} from '../build/workspace.ts';
import {CASES, selectCases} from '../cases.ts';
import type {Upload} from '../files.ts';
import {scoreCases} from '../results.ts';
import {withScratchFolder} from '../run/cleanup.ts';
import {STARTERS} from '../starter/write.ts';
import {
	blameUnopenedArchive,
	describeSkipped,
	readSubmission,
	type Submission,
} from '../submission.ts';
import {layOutKnight, listKnightCode} from './knight-build.ts';
import {judgeKnightSource} from './knight.ts';
import {NOT_TESTED} from './other-rules.ts';
import {layOutQueens, QUEENS_CODE} from './queens-build.ts';
import {judgeQueensSource} from './queens.ts';

export const KNIGHT_SIZES = [1, 5, 6, 10];

export interface SourceJob {
	readonly form: 'source';
	readonly game: GameName;
	/** The values of the knight's N. The queens ignore them. */
	readonly sizes: readonly number[];
	readonly toolchain: Toolchain;
}

const GAMES = {
	knight: {listCode: listKnightCode, layOut: layOutKnight, judge: judgeKnightSource},
	queens: {listCode: () => QUEENS_CODE, layOut: layOutQueens, judge: judgeQueensSource},
};

/** Call this once, in the main process. It throws if nothing can be built or run. */
export async function prepareSourceJob(
	game: GameName,
	sizes: readonly number[],
	options: ToolchainOptions,
): Promise<SourceJob> {
	const toolchain = await prepareToolchain(options, GAMES[game].listCode(sizes));
	return {form: 'source', game, sizes, toolchain};
}

/** Copies a submission into a scratch folder, for as long as `use` lasts. `jobs` is how many compilers may run at once. */
export async function withSubmission<T>(
	{game, toolchain}: SourceJob,
	uploads: readonly Upload[],
	jobs: number,
	use: (builder: Builder, submission: Submission) => Promise<T>,
): Promise<T> {
	const submission = await readSubmission(uploads);
	return withScratchFolder(async folder => {
		const workspace = new Workspace(folder, toolchain, jobs);
		const builder = new Builder(workspace, GAMES[game].layOut(submission));
		return use(builder, submission).finally(() => builder.finish());
	});
}

/** A header stands for the source that includes it if it is the longer. An untouched starter file is no sign of copying. */
function takeFingerprints(game: GameName, {files}: Builder, names: readonly string[]) {
	const given = Object.values(STARTERS[game]()).map(findEssence);
	const measure = (name: string) => findEssence(files.readText(name)).length;
	const sources = names.map(
		name => files.withIncluded([name]).sort((a, b) => measure(b) - measure(a))[0]!,
	);
	return [...new Set(sources)].flatMap(file => {
		const essence = findEssence(files.readText(file));
		const hash = createHash('sha256').update(essence).digest('base64');
		return given.includes(essence) ? [] : {file, hash};
	});
}

export function markSource(job: SourceJob, uploads: readonly Upload[], jobs: number) {
	const {game, sizes, toolchain} = job;
	return withSubmission(job, uploads, jobs, async (builder, submission) => {
		const {failures, remarks, files} = await GAMES[game].judge(builder, submission, sizes);
		if (files.length === 0) blameUnopenedArchive(submission);
		return {
			results: scoreCases(selectCases(CASES[`${game}Source`], sizes), failures),
			remarks: [
				...new Set([...describeSkipped(submission), ...remarks, ...builder.listRemarks(files)]),
			],
			notTested: NOT_TESTED[game],
			compiler: toolchain.compiler.name,
			fingerprints: takeFingerprints(game, builder, files),
		};
	});
}
