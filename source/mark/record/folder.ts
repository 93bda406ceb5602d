/** Builds and records the queens class in a folder, for `--program`. */
import {availableParallelism} from 'node:os';
import {HOW_TO_LOG} from '../../describe/findings.ts';
import type {Review} from '../../engine/recording/review.ts';
import {refuse, type Result} from '../../engine/result.ts';
import {toUpload} from '../files.ts';
import {judgeConstructor} from '../judge/queens-constructor.ts';
import type {CaseFailure} from '../results.ts';
import {withSubmission, type SourceJob} from '../source/mark-source.ts';
import {buildEarly, buildQueens, CALLS_MAIN, findQueensClass} from '../source/queens-build.ts';
import {markVersions} from '../source/queens.ts';
import {buildRecorder, listRecordingFlags, recordClass} from './record.ts';

const WRONG_CONSTRUCTOR =
	'The constructor is wrong, as mark shows. For this recording, N and chessboard were set for it.';

export function recordFolder(
	job: SourceJob,
	folder: string,
	size: number | undefined,
	warn: (sentence: string) => void,
): Promise<Result<Review, Pick<CaseFailure, 'sentence' | 'listing'>>> {
	return withSubmission(
		job,
		[toUpload(folder)],
		availableParallelism(),
		async (builder, submission) => {
			const finding = findQueensClass(builder, submission);
			buildEarly(builder, listRecordingFlags(job.toolchain.compiler));
			const found = await finding;
			if (!found.ok) return found;
			const {versions} = found.value;
			const version =
				versions.length > 1 ? (await markVersions(builder, versions)).version : versions[0]!;
			const [program, recorder] = await Promise.all([
				buildQueens(builder, version, CALLS_MAIN),
				buildRecorder(builder, version),
			]);
			if (!program.ok) return program;
			const run = builder.workspace.createRun(program.value);
			const {setup} = await judgeConstructor(run);
			if (setup !== 'clean') warn(WRONG_CONSTRUCTOR);
			const review = await recordClass({builder, version, run, setup, recorder}, size);
			if (review.ok) return review;
			return refuse({
				sentence: `the search has no recording, because ${review.reason}: ${HOW_TO_LOG}, and give that output to --program`,
			});
		},
	);
}
