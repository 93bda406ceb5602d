/**
 * Records a queens class as it searches. The build that is marked decides the outcome. A second
 * build, with the recorder's hooks, supplies the steps, and is believed only if it ends the same way.
 */
import {formatSize} from '../../describe/words.ts';
import {MAX_RECORDED_STEPS, type Ending, type Recording} from '../../engine/recording/recording.ts';
import {reviewRecording, type Review} from '../../engine/recording/review.ts';
import {accept, refuse, type Result} from '../../engine/result.ts';
import {SANITIZE, type Builder, type Built} from '../build/builder.ts';
import {keepOnlyCode} from '../build/code.ts';
import type {Compiler} from '../build/compiler.ts';
import {findSanitizerError, type SourcePlace} from '../build/messages.ts';
import {formatQueensCalls, withObjects, type ObjectSetup} from '../inputs/queens-calls.ts';
import {describeNoReturn, END_OF_CALL, MOST_DRIVER_BYTES, readCalls} from '../run/channel.ts';
import {hasExited, type RunOutcome, type RunProgram} from '../run/outcome.ts';
import {buildQueens, CALLS_MAIN, type QueensVersion} from '../source/queens-build.ts';
import {findUndoingLine, findWritingLine, locateAddresses} from './lines.ts';
import {readNotes, type Notes} from './notes.ts';
import {readPrintedBoards} from './printed.ts';

/** The first of these with a wrong outcome is recorded, or else the first. */
const USUAL_SIZES = [4, 5, 6, 7, 8];
export const CLASS_SIZES = {least: 4, most: 12};
/** A search that never ends is stopped after this many steps, or blocks of code without a step. */
const ENDLESS = {steps: 20_000, idleBlocks: 2_000_000};
/** Far more than the slowest right search needs on 4×4 or 5×5. */
const SMALL_BOARD = {size: 5, seconds: 2};

const LINE_END = /\r\n?|\n/;

const listHookFlags = ({name}: Compiler) => [
	// With DWARF 5, addr2line may name the wrong file.
	...['-O0', '-gdwarf-4', '-g1'],
	...(name.includes('clang')
		? ['-fsanitize-coverage=trace-pc,no-prune', '-finstrument-functions-after-inlining']
		: ['-fsanitize-coverage=trace-pc', '-finstrument-functions']),
];

/** `mark` makes a build with sanitizers anyway, so with these flags a recording costs no other. */
export const listRecordingFlags = (compiler: Compiler) => [...SANITIZE, ...listHookFlags(compiler)];

export const buildRecorder = (builder: Builder, version: QueensVersion): Promise<Built> =>
	buildQueens(
		builder,
		version,
		CALLS_MAIN,
		listRecordingFlags(builder.workspace.toolchain.compiler),
	);

/** A class that has been built as it is marked. */
export interface BuiltClass {
	readonly builder: Builder;
	readonly version: QueensVersion;
	readonly run: RunProgram;
	readonly setup: ObjectSetup;
	/** What `buildRecorder` gave. */
	readonly recorder: Built;
}

/** How a search ended. The first call of each run makes the object, and the second searches. */
function classifyEnding(outcome: RunOutcome): Ending['kind'] | 'exited' {
	if (readCalls(outcome).length > 1) return 'returned';
	if (hasExited(outcome) && !/Sanitizer|runtime error/.test(outcome.firstErrors)) return 'exited';
	return outcome.ending.kind === 'crash' ? 'crashed' : 'stopped';
}

/** What the second call printed, even if it did not return. */
const readSearchOutput = ({output}: RunOutcome) => output.split(END_OF_CALL)[1] ?? '';

async function solve({run, setup}: BuiltClass, size: number) {
	const outcome = await run(formatQueensCalls(setup, withObjects([{action: 'solve', size}])), {
		bytes: MOST_DRIVER_BYTES,
		...(size <= SMALL_BOARD.size && {mostSeconds: SMALL_BOARD.seconds}),
	});
	const ending = classifyEnding(outcome);
	const output = ending === 'returned' || ending === 'exited' ? readSearchOutput(outcome) : '';
	const hasAll = readPrintedBoards(size, output).isRight;
	return {size, outcome, ending, output, hasAll, isRight: hasAll && ending === 'returned'};
}

type Solved = Awaited<ReturnType<typeof solve>>;

async function solveUntilWrong(built: BuiltClass, sizes: readonly number[]): Promise<Solved> {
	let first: Solved | undefined;
	for (const size of sizes) {
		const solved = await solve(built, size);
		if (!solved.isRight) return solved;
		first ??= solved;
	}
	return first!;
}

/** Runs a build with the hooks. Gives nothing if there is none, or if it ends in another way. */
async function runRecorder(built: BuiltClass, {size, ending}: Solved, isSanitized: boolean) {
	const {builder, version, setup} = built;
	const hooks = listHookFlags(builder.workspace.toolchain.compiler);
	const program = isSanitized
		? built.recorder
		: await buildQueens(builder, version, CALLS_MAIN, hooks);
	if (!program.ok) return undefined;
	const limits =
		ending === 'stopped' ? [ENDLESS.steps, ENDLESS.idleBlocks] : [MAX_RECORDED_STEPS, 0];
	const input = formatQueensCalls(setup, withObjects([{action: 'record', size, limits}]));
	const run = builder.workspace.createRun(program.value, [], isSanitized);
	const outcome = await run(input, {bytes: 2 * MOST_DRIVER_BYTES});
	const notes = readNotes(size, readSearchOutput(outcome));
	const isSame = notes.isCut || notes.stuckAt !== undefined || classifyEnding(outcome) === ending;
	return isSame ? {program: program.value, outcome, notes} : undefined;
}

function describeCrash(outcome: RunOutcome, names: readonly string[]) {
	const found = findSanitizerError(outcome, names);
	const {firstErrors} = outcome;
	// The stack may run out on any line.
	if (firstErrors.includes('stack-overflow')) {
		return {
			what: 'made calls within calls without end',
			cause:
				'Check that each call goes on to the next square or row, and that the base case returns.',
		};
	}
	if (!found) return {what: describeNoReturn(outcome).sentence};
	const verb = /\bWRITE\b/.test(firstErrors) ? 'wrote' : 'read';
	const what = /buffer-(over|under)flow|out of bounds/.test(found.what)
		? `${found.what.includes('out of bounds') ? 'went' : verb} outside an array`
		: `crashed on ${/SEGV|null pointer/.test(found.what) ? 'a bad pointer' : found.what}`;
	return {what, place: found.place};
}

/** The steps with their lines, all in the one file that makes the most steps. */
async function addLines(built: BuiltClass, program: string, notes: Notes, crash?: SourcePlace) {
	const {builder, version} = built;
	const addresses = new Set(notes.steps.map(({address}) => address));
	const places = await locateAddresses(
		builder,
		program,
		[...addresses, notes.stuckAt ?? []].flat(),
	);
	const end = crash ?? places.get(notes.stuckAt ?? '');
	const files = [...places.values(), end].flatMap(place => place?.file ?? []);
	const count = (file: string) => files.filter(other => other === file).length;
	const name = files.toSorted((a, b) => count(b) - count(a))[0] ?? version[0].name;

	const text = builder.files.readText(name);
	const code = keepOnlyCode(text).split(LINE_END);
	const lineOf = (place?: SourcePlace) => (place?.file === name ? place.line : undefined);
	const findLines = (kind: 'place' | 'lift') =>
		new Map(
			[...addresses].map(address => {
				const first = lineOf(places.get(address));
				return [address, first && findWritingLine(code, first, kind)];
			}),
		);
	const lines = {place: findLines('place'), lift: findLines('lift')};
	return {
		steps: notes.steps.map(({kind, square, address}) => ({
			kind,
			square,
			line: lines[kind].get(address),
		})),
		source: {
			kind: 'code',
			name,
			lines: Buffer.from(text, 'latin1').toString().split(LINE_END),
		} as const,
		endLine: lineOf(end),
		undoneLine: findUndoingLine(code),
	};
}

async function record(built: BuiltClass, solved: Solved): Promise<Result<Review, string>> {
	const {size} = solved;
	// A sanitizer also stops at faults that do not change the outcome.
	const ran = (await runRecorder(built, solved, true)) ?? (await runRecorder(built, solved, false));
	if (!ran) return refuse('the compiler cannot record it, or it behaves differently when recorded');
	const {program, outcome, notes} = ran;
	const crash =
		solved.ending === 'crashed'
			? describeCrash(notes.isCut ? solved.outcome : outcome, built.builder.files.names)
			: undefined;
	const {
		steps,
		source,
		endLine: line,
		undoneLine,
	} = await addLines(built, program, notes, crash?.place);

	let ending: Ending = {kind: 'returned'};
	if (crash) ending = {kind: 'crashed', what: crash.what, cause: crash.cause, line};
	else if (solved.ending === 'stopped') ending = {kind: 'stopped', line};
	else if (solved.ending === 'exited' && solved.hasAll) {
		ending = {kind: 'crashed', what: 'called exit', cause: 'Let solve_NQ return.'};
	}

	// A run that ends badly may break off inside a board, but not before its last step.
	const output =
		ending.kind !== 'returned'
			? notes.printed.split('\n', notes.steps.at(-1)?.linesBefore ?? 0).join('\n')
			: notes.isCut
				? solved.output
				: notes.printed;
	const {boards, unreadable} = readPrintedBoards(size, output);
	let after = 0;
	const printed = boards.flatMap(({line, queens}) => {
		while (after < steps.length && notes.steps[after]!.linesBefore < line) after++;
		// Many programs show the empty board before they search.
		return after === 0 && queens.length === 0 ? [] : {after, queens};
	});
	const {isCut, isUnseen} = notes;
	const recording: Recording = {
		size,
		steps,
		printed,
		unreadable,
		ending,
		isCut,
		isUnseen,
		undoneLine,
		source,
	};
	const review = reviewRecording(recording);
	return solved.isRight === (review.finding === undefined)
		? accept(review)
		: refuse(`on ${formatSize(size)} it behaves differently when recorded`);
}

/** Records a class on `size`, or on the smallest usual size on which it is wrong. A refusal is a clause. */
export const recordClass = async (built: BuiltClass, size?: number) =>
	record(built, await solveUntilWrong(built, size ? [size] : USUAL_SIZES));

/** Like `recordClass`, but only if the search itself is wrong on a usual size. */
export async function recordFault(built: BuiltClass): Promise<Review | undefined> {
	const solved = await solveUntilWrong(built, USUAL_SIZES);
	// Whatever goes wrong in a recording, the student must still be marked.
	const review = solved.hasAll ? undefined : await record(built, solved).catch(() => undefined);
	return review?.ok ? review.value : undefined;
}
