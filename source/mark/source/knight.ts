/** Marks a knight submission from its source. Its two parts, the class and the client, are marked apart. */
import {DEFAULT_KNIGHT_SIZE} from '../../engine/knight/rules.ts';
import {SANITIZE, type Builder, type Built} from '../build/builder.ts';
import {OWN} from '../build/workspace.ts';
import {CASES, selectCases} from '../cases.ts';
import {formatKnightCalls, makeKnightCalls} from '../inputs/knight-calls.ts';
import {formatInput} from '../inputs/knight-entries.ts';
import {makeTestGames} from '../inputs/knight-games.ts';
import {formatScript, insertClientProbes, makeClientGames} from '../inputs/knight-scripts.ts';
import {judgeKnightClass} from '../judge/knight-class.ts';
import {judgeKnightClient} from '../judge/knight-client.ts';
import {addSize, failUnbuilt, type CaseFailure, type Judgement} from '../results.ts';
import {MOST_DRIVER_BYTES} from '../run/channel.ts';
import type {Submission} from '../submission.ts';
import {
	buildKnight,
	compileKnightUnit,
	definesClass,
	findOwnClass,
	findOwnSize,
	HEADER_FILE,
	type Part,
} from './knight-build.ts';
import {
	describeMissingPart,
	findBroken,
	listPartVersions,
	noteOwnHeader,
	remarkOnFiles,
} from './knight-files.ts';
import {
	describeBroken,
	markBest,
	surveyFiles,
	type SourceJudgement,
	type Version,
} from './versions.ts';

function makeInputs(size: number) {
	const games = makeTestGames(size);
	return {size, calls: makeKnightCalls(games), games: makeClientGames(games)};
}

const inputsBySize = new Map<number, ReturnType<typeof makeInputs>>();

/** The test inputs for each size are made once. */
const getInputs = (size: number) =>
	inputsBySize.get(size) ?? inputsBySize.set(size, makeInputs(size)).get(size)!;

/** `programs` has one for each size. The sanitized one is for the first size. */
type PartJudge = (
	builder: Builder,
	sizes: readonly number[],
	programs: readonly string[],
	sanitized: Promise<Built> | undefined,
) => Promise<Judgement>;

const judgeClass: PartJudge = async (builder, sizes, programs, sanitized) => {
	const inputs = sizes.map(getInputs);
	const judgement = await judgeKnightClass(
		inputs.map((input, at) => ({...input, run: builder.workspace.createRun(programs[at]!)})),
	);
	const built = await sanitized;
	const everyCall = formatKnightCalls(Object.values(inputs[0]!.calls).flat());
	if (built?.ok) {
		await builder.createSanitizedRun(built.value, ['no-margin'])(everyCall, {
			bytes: MOST_DRIVER_BYTES,
		});
	}
	return judgement;
};

const judgeClient: PartJudge = async (builder, sizes, programs, sanitized) => {
	const inputs = sizes.map(getInputs);
	const writeScript = (script: string) => builder.workspace.write(`${OWN}/script.txt`, script);
	const judgement = await judgeKnightClient(
		inputs.map((input, at) => {
			const run = builder.workspace.createRun(programs[at]!);
			return {...input, runWith: script => (writeScript(script), run)};
		}),
	);
	const built = await sanitized;
	const {game, probes} = inputs[0]!.games[0]!;
	writeScript(formatScript(game, {}));
	const input = formatInput(insertClientProbes(game, probes.flat()));
	if (built?.ok) await builder.createSanitizedRun(built.value)(input, {bytes: 2 ** 16});
	return judgement;
};

const failPart = (part: Part, failure: CaseFailure): SourceJudgement => ({
	...failUnbuilt(
		Object.keys(CASES.knightSource).filter(name => name.startsWith(part)),
		failure,
	),
	files: [],
});

/** Builds a version for each size, and once more with the sanitizers, and judges it. */
async function markVersion(
	builder: Builder,
	part: Part,
	version: Version,
	wantedSizes: readonly number[],
): Promise<SourceJudgement> {
	const own = findOwnClass(builder, version);
	const found = own && (await findOwnSize(builder, own, wantedSizes[0]!));
	if (found && !found.ok) return failPart(part, found.reason);
	const ownSize = found?.value;
	const sizes = ownSize ? [ownSize] : wantedSizes;
	const build = (at: number, flags?: readonly string[]) =>
		buildKnight(builder, {part, version, size: wantedSizes[at]!, ownSize}, flags);
	const building = Promise.all(sizes.map((_, at) => build(at)));
	// With two definitions of the class in one program, a sanitizer reports faults that are not there.
	const isDoubled = part === 'client' && version.some(definesClass);
	const sanitized = isDoubled ? undefined : build(0, SANITIZE);

	const judge = async (): Promise<SourceJudgement> => {
		const programs = [];
		for (const [at, built] of (await building).entries()) {
			if (!built.ok) {
				return failPart(part, at === 0 ? built.reason : addSize(sizes[at]!, built.reason));
			}
			programs.push(built.value);
		}
		const judgePart = part === 'class' ? judgeClass : judgeClient;
		const {failures, remarks} = await judgePart(builder, sizes, programs, sanitized);
		const ownRemarks = own
			? [
					`${own.name} declares its own class KnightsPath, so it was marked only at its own N, ${ownSize}. Include the given ${HEADER_FILE} in its place.`,
				]
			: [];
		return {failures, remarks: [...ownRemarks, ...remarks], files: version.map(({name}) => name)};
	};
	const [judgement] = await Promise.all([judge(), sanitized]);
	return judgement;
}

export async function judgeKnightSource(
	builder: Builder,
	submission: Submission,
	anySizes: readonly number[],
): Promise<SourceJudgement> {
	// A failure is shown on the first size that has it.
	const rank = (size: number) => (size === DEFAULT_KNIGHT_SIZE ? 0 : size);
	const sizes = anySizes.toSorted((a, b) => rank(a) - rank(b));
	const survey = await surveyFiles(builder, 'knight', builder.files.sources, name =>
		compileKnightUnit(builder, name, sizes[0]!),
	);
	const unexplained = new Set(survey.broken);

	const markPart = async (part: Part): Promise<SourceJudgement> => {
		const versions = listPartVersions(builder, part, survey);
		if (versions.length === 0) {
			const broken = findBroken(builder, part, survey);
			if (broken) unexplained.delete(broken);
			const failure = broken?.failure ?? describeMissingPart(submission, part);
			const mayNeedHeader = broken ?? part === 'class';
			return failPart(part, mayNeedHeader ? noteOwnHeader(builder, submission, failure) : failure);
		}
		const cases = selectCases(CASES.knightSource, sizes);
		const best = await markBest(versions, part === 'class' ? 'the class' : 'main', cases, version =>
			markVersion(builder, part, version, sizes),
		);
		return {
			...best,
			remarks: [...best.remarks, ...remarkOnFiles(builder, part, best.version, survey)],
		};
	};
	const parts = await Promise.all([markPart('class'), markPart('client')]);
	return {
		failures: new Map(parts.flatMap(({failures}) => [...failures])),
		remarks: [
			...survey.remarks,
			...[...unexplained].map(describeBroken),
			...parts.flatMap(({remarks}) => remarks),
		],
		files: parts.flatMap(({files}) => files),
	};
}
