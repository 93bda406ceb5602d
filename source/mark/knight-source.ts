/** Builds the two files of a knight submission, each with our own C++ in place of the other, and marks them. */
import {DEFAULT_KNIGHT_SIZE} from '../engine/knight/rules.ts';
import {OWN, RENAME_MAIN, SANITIZE, type Builder, type Built} from './build/builder.ts';
import DRIVER from './build/cpp/knight-driver.cpp?raw';
import STAND_IN from './build/cpp/knight-stand-in.cpp?raw';
import HEADER from './build/cpp/KnightsPath.h?raw';
import {readSource} from './build/sources.ts';
import {prepareToolchain} from './build/toolchain.ts';
import {CASES} from './cases.ts';
import {addSize, failUnbuilt, type CaseFailure, type Judgement} from './results.ts';
import {formatKnightCalls, makeKnightCalls} from './inputs/knight-calls.ts';
import {formatInput} from './inputs/knight-entries.ts';
import {makeTestGames} from './inputs/knight-games.ts';
import {formatScript, insertClientProbes, makeClientGames} from './inputs/knight-scripts.ts';
import {removeSpaces} from './judge/appearance.ts';
import {judgeKnightClass} from './judge/knight-class.ts';
import {judgeKnightClient} from './judge/knight-client.ts';
import {describeMissingFile, findFile, type Submission} from './submission.ts';
import {MOST_DRIVER_BYTES} from './run/channel.ts';

const SUPPLIED = {'KnightsPath.h': HEADER};

/** For each of the student's files: the C++ of ours that it is linked with, and its own flags. */
const PARTS = {
	class: {file: 'KnightsPath.cpp', own: 'driver', flags: RENAME_MAIN},
	client: {file: 'walk.cpp', own: 'stand-in', flags: []},
} as const;
type Part = keyof typeof PARTS;

const sizeFlag = (size: number) => `-DBOARD_SIZE=${size}`;

export const prepareKnightToolchain = (seconds: number, sizes: readonly number[]) =>
	prepareToolchain(
		seconds,
		sizes.flatMap(size => [
			{name: `driver-${size}`, text: DRIVER, flags: [sizeFlag(size), '-fno-access-control']},
			{name: `stand-in-${size}`, text: STAND_IN, flags: [sizeFlag(size)]},
		]),
		SUPPLIED,
	);

function makeInputs(size: number) {
	const games = makeTestGames(size);
	return {size, calls: makeKnightCalls(games), games: makeClientGames(games)};
}
type Inputs = ReturnType<typeof makeInputs>;

/** A file that relies on a changed header compiles for the student, so its errors would be a puzzle. */
function noteOwnHeader(failure: CaseFailure, submission: Submission): CaseFailure {
	const header = findFile(submission, 'KnightsPath.h');
	const text = header && readSource(header);
	if (!text?.ok || removeSpaces(text.value) === removeSpaces(HEADER)) return failure;
	const note =
		'It was built with the given KnightsPath.h, not yours. That file may not be changed.';
	return {...failure, notes: [note]};
}

/** Builds a file for each size, and once more with the sanitizers. Then `judge` gets the programs. */
async function markPart(
	builder: Builder,
	submission: Submission,
	part: Part,
	sizes: readonly number[],
	judge: (programs: string[], sanitized: Promise<Built>) => Promise<Judgement>,
): Promise<Judgement> {
	const {file, own, flags} = PARTS[part];
	const names = Object.keys(CASES.knightSource).filter(name => name.startsWith(part));

	const source = findFile(submission, file)?.name;
	if (!source) return failUnbuilt(names, describeMissingFile(file, submission));

	const compile = (size: number, extra: string[] = []) =>
		builder.compile(source, [sizeFlag(size), ...flags, ...extra]);
	const link = async (size: number, object: Built, extra: string[] = []) =>
		object.ok
			? builder.link([object.value, `${OWN}/${own}-${size}.o`, `${OWN}/channel.o`], source, extra)
			: object;
	// One size goes first, so that a file which does not compile is tried only once.
	const first = await compile(sizes[0]!);
	if (!first.ok) return failUnbuilt(names, noteOwnHeader(first.reason, submission));
	const builds = sizes.map(async (size, at) => link(size, at === 0 ? first : await compile(size)));
	const sanitized = compile(sizes[0]!, SANITIZE).then(object => link(sizes[0]!, object, SANITIZE));
	const programs = [];
	for (const [at, built] of (await Promise.all(builds)).entries()) {
		if (!built.ok) {
			return sanitized.then(() =>
				failUnbuilt(names, at === 0 ? built.reason : addSize(sizes[at]!, built.reason)),
			);
		}
		programs.push(built.value);
	}
	return judge(programs, sanitized);
}

async function markClassFile(
	builder: Builder,
	inputs: Inputs[],
	programs: string[],
	sanitized: Promise<Built>,
) {
	const judgement = await judgeKnightClass(
		inputs.map((input, at) => ({...input, run: builder.createRun(programs[at]!)})),
	);
	const built = await sanitized;
	const everyCall = formatKnightCalls(Object.values(inputs[0]!.calls).flat());
	if (built.ok) {
		await builder.createSanitizedRun(built.value, ['no-margin'])(everyCall, {
			bytes: MOST_DRIVER_BYTES,
		});
	}
	return judgement;
}

async function markClientFile(
	builder: Builder,
	inputs: Inputs[],
	programs: string[],
	sanitized: Promise<Built>,
) {
	const writeScript = (script: string) => builder.write(`${OWN}/script.txt`, script);
	const judgement = await judgeKnightClient(
		inputs.map((input, at) => {
			const run = builder.createRun(programs[at]!);
			return {...input, runWith: script => (writeScript(script), run)};
		}),
	);
	const built = await sanitized;
	const {game, probes} = inputs[0]!.games[0]!;
	writeScript(formatScript(game, {}));
	const input = formatInput(insertClientProbes(game, probes.flat()));
	if (built.ok) await builder.createSanitizedRun(built.value)(input, {bytes: 2 ** 16});
	return judgement;
}

/** Returns a function that marks one submission. The test inputs are made once. */
export function createKnightSourceJudge(anySizes: readonly number[]) {
	// A failure is shown on the first size that has it.
	const rank = (size: number) => (size === DEFAULT_KNIGHT_SIZE ? 0 : size);
	const sizes = anySizes.toSorted((a, b) => rank(a) - rank(b));
	let inputs: Inputs[] | undefined;

	return async (builder: Builder, submission: Submission): Promise<Judgement> => {
		// A client that includes the class's source is still marked without it.
		builder.addFiles(submission, SUPPLIED, {[PARTS.class.file]: 'KnightsPath.h'});
		const getInputs = () => (inputs ??= sizes.map(makeInputs));
		const parts = await Promise.all([
			markPart(builder, submission, 'class', sizes, (...built) =>
				markClassFile(builder, getInputs(), ...built),
			),
			markPart(builder, submission, 'client', sizes, (...built) =>
				markClientFile(builder, getInputs(), ...built),
			),
		]);
		return {
			failures: new Map(parts.flatMap(({failures}) => [...failures])),
			remarks: parts.flatMap(({remarks}) => remarks),
		};
	};
}
