/** Marks a queens class from its source. */
import {SANITIZE, type Builder} from '../build/builder.ts';
import {CASES} from '../cases.ts';
import {judgeQueensClass} from '../judge/queens-class.ts';
import {leadWithFinding} from '../record/explain.ts';
import {buildRecorder, listRecordingFlags, recordFault} from '../record/record.ts';
import {failUnbuilt, type CaseFailure} from '../results.ts';
import type {RunOutcome, RunProgram} from '../run/outcome.ts';
import type {Submission} from '../submission.ts';
import {remarkOnGlobals, remarkOnStack} from './other-rules.ts';
import {
	buildEarly,
	buildQueens,
	CALLS_MAIN,
	findQueensClass,
	type QueensVersion,
} from './queens-build.ts';
import {markBest, type SourceJudgement} from './versions.ts';

const fail = (failure: CaseFailure): SourceJudgement => ({
	...failUnbuilt(Object.keys(CASES.queensSource), failure),
	files: [],
});

/** The recorder needs the outcome of a search that the judge has run already, and that may have hung. */
function keepOutcomes(run: RunProgram) {
	const outcomes = new Map<string, RunOutcome>();
	const keep: RunProgram = async (input, options) => {
		outcomes.set(input, await run(input, options));
		return outcomes.get(input)!;
	};
	const reuse: RunProgram = async (input, options) => outcomes.get(input) ?? run(input, options);
	return {keep, reuse};
}

async function markVersion(builder: Builder, version: QueensVersion): Promise<SourceJudgement> {
	const building = buildRecorder(builder, version);
	const judge = async () => {
		const program = await buildQueens(builder, version, CALLS_MAIN);
		if (!program.ok) return fail(program.reason);
		const {keep, reuse} = keepOutcomes(builder.workspace.createRun(program.value));
		const {failures, remarks, setup, sanitize} = await judgeQueensClass(keep);
		const recorder = await building;
		// A compiler that cannot record may still have sanitizers.
		const sanitized = recorder.ok
			? recorder
			: await buildQueens(builder, version, CALLS_MAIN, SANITIZE);
		if (sanitized.ok) await sanitize(builder.createSanitizedRun(sanitized.value));
		const solve = failures.get('solve');
		const review =
			solve &&
			solve.kind !== 'untested' &&
			(await recordFault({builder, version, run: reuse, setup, recorder}));
		if (review) failures.set('solve', leadWithFinding(solve, review));
		const files = [...new Set(version.flatMap(({name, parts}) => [name, ...parts]))];
		const others = [
			...remarkOnGlobals(builder.files, version),
			...remarkOnStack(builder.files, files),
		];
		return {failures, remarks: [...remarks, ...others], files};
	};
	const [judgement] = await Promise.all([judge(), building]);
	return judgement;
}

/** Marks each version, and gives the best. */
export const markVersions = (builder: Builder, versions: readonly QueensVersion[]) =>
	markBest(versions, 'the class', CASES.queensSource, version => markVersion(builder, version));

export async function judgeQueensSource(
	builder: Builder,
	submission: Submission,
): Promise<SourceJudgement> {
	const finding = findQueensClass(builder, submission);
	buildEarly(builder, listRecordingFlags(builder.workspace.toolchain.compiler));
	const found = await finding;
	if (!found.ok) return fail(found.reason);
	const {versions, remarks} = found.value;
	const best = await markVersions(builder, versions);
	return {...best, remarks: [...remarks, ...best.remarks]};
}
