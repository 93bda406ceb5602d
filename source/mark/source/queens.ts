/** Marks a queens class from its source. */
import {SANITIZE, type Builder} from '../build/builder.ts';
import {CASES} from '../cases.ts';
import {judgeQueensClass} from '../judge/queens-class.ts';
import {failUnbuilt, type CaseFailure} from '../results.ts';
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

async function markVersion(builder: Builder, version: QueensVersion): Promise<SourceJudgement> {
	const building = buildQueens(builder, version, CALLS_MAIN, SANITIZE);
	const judge = async () => {
		const program = await buildQueens(builder, version, CALLS_MAIN);
		if (!program.ok) return fail(program.reason);
		const {failures, remarks, sanitize} = await judgeQueensClass(
			builder.workspace.createRun(program.value),
		);
		const sanitized = await building;
		if (sanitized.ok) await sanitize(builder.createSanitizedRun(sanitized.value));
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

export async function judgeQueensSource(
	builder: Builder,
	submission: Submission,
): Promise<SourceJudgement> {
	const finding = findQueensClass(builder, submission);
	buildEarly(builder, SANITIZE);
	const found = await finding;
	if (!found.ok) return fail(found.reason);
	const {versions, remarks} = found.value;
	const best = await markBest(versions, 'the class', CASES.queensSource, version =>
		markVersion(builder, version),
	);
	return {...best, remarks: [...remarks, ...best.remarks]};
}
