/**
 * Marks a queens class by calling it. A case makes many calls on several objects in one run. If one
 * goes wrong, it is made again with less before it, so that the report tells the shortest story.
 */
import {attackingPairs, isSolved} from '../../engine/queens/rules.ts';
import type {QueensSourceCase} from '../cases.ts';
import {describeUntested, type CaseFailure, type Failures} from '../results.ts';
import {getTestBoards, type TestBoard} from '../inputs/queens-boards.ts';
import {
	describeEarlier,
	describeQueensCall,
	formatQueensCalls,
	withObjects,
	type ObjectSetup,
	type QueensCall,
} from '../inputs/queens-calls.ts';
import {describeNoReturn, MOST_DRIVER_BYTES, readCalls, type CallResult} from '../run/channel.ts';
import {SECONDS_AFTER_HANG, type RunProgram} from '../run/outcome.ts';
import {judgeConstructor} from './queens-constructor.ts';
import {describeTestBoard, diagnose, judgeBlankBoard, PRINT_SIZES, SOLVE_SIZES} from './queens.ts';

/** A wrong constructor may have a fixed array, so it is not blamed twice for larger objects. */
const MOST_REPAIRED_SIZE = 8;

const CONFLICT_CASES = [
	['check/rows', 'row'],
	['check/columns', 'column'],
	['check/diagonals', 'diagonal'],
] as const;

/** It may need all of its time, even after a hang. */
const isLargeSearch = ({action, size}: QueensCall) => action === 'solve' && size > 7;

const isSolution = ({size, queens}: TestBoard) => isSolved(size, queens);

/** The line of a board's one attack. A solution has none, and nor has a board with a wrong count. */
const findConflict = ({size, queens}: TestBoard) =>
	queens.length === size ? attackingPairs(queens)[0]?.line : undefined;

const toCheck = (board: TestBoard, size = board.size): QueensCall => ({
	action: 'check',
	size,
	board,
});

/** The first object is called again at the end. */
const toCalls = (action: 'print' | 'solve', sizes: readonly number[]): QueensCall[] =>
	[...sizes, sizes[0]!].map(size => ({action, size}));

/** Says what is wrong with a call that returned, in words that follow the call. */
function judgeResult(
	{action, size, board}: QueensCall,
	{numbers: [answer], printed}: CallResult,
): CaseFailure | undefined {
	if (board) {
		const expected = Number(isSolution(board));
		if (answer === expected) return undefined;
		const {words, notes} = describeTestBoard(board);
		return {sentence: `returned ${answer}, not ${expected}, for ${words}`, notes};
	}
	if (action === 'construct') return undefined;
	const failure = (action === 'print' ? judgeBlankBoard : diagnose)(size, printed);
	if (!failure) return undefined;
	if (!printed.trim()) return {sentence: 'printed nothing'};
	const sentence =
		action === 'print'
			? failure.sentence.replace('you ', '')
			: `did not print every solution once: ${failure.sentence}`;
	return {...failure, sentence};
}

class ClassTester {
	readonly #run: RunProgram;
	readonly #setup: ObjectSetup;
	#hasHung = false;

	constructor(run: RunProgram, setup: ObjectSetup) {
		this.#run = run;
		this.#setup = setup;
	}

	/** Makes the calls in one run, and finds the first that goes wrong. */
	async #play(calls: readonly QueensCall[]) {
		const outcome = await this.#run(formatQueensCalls(this.#setup, calls), {
			bytes: MOST_DRIVER_BYTES,
			...(this.#hasHung && !calls.some(isLargeSearch) && {mostSeconds: SECONDS_AFTER_HANG}),
		});
		this.#hasHung ||= outcome.ending.kind === 'hang';
		const results = readCalls(outcome);
		for (const [at, call] of calls.entries()) {
			const result = results[at];
			const fault: CaseFailure | undefined = result
				? judgeResult(call, result)
				: {...describeNoReturn(outcome), notes: call.board && describeTestBoard(call.board).notes};
			if (!fault) continue;
			const earlier = calls.slice(0, at);
			const sentence = `${describeEarlier(earlier)}${describeQueensCall(call)} ${fault.sentence}`;
			return {call, earlier, failure: {...fault, sentence}};
		}
		return undefined;
	}

	/** The first failure among these calls, with the fewest calls before it that still show it. */
	async findFailure(calls: readonly QueensCall[]): Promise<CaseFailure | undefined> {
		for (const group of groupCalls(calls, this.#setup)) {
			const found = await this.#play(group);
			if (!found) continue;
			const {call, earlier, failure} = found;
			if (call.action === 'construct' || earlier.length === 1) return failure;
			const alone = await this.#play(withObjects([call]));
			if (alone || failure.kind === 'hang') return (alone ?? found).failure;

			const objects = earlier.filter(({action}) => action === 'construct');
			const twice = await this.#play(withObjects([call, call]));
			const shared = twice ? undefined : await this.#play([...objects, call]);
			const note = shared
				? 'It is right with one object, so the objects share something static or global.'
				: 'It is right as the first call, so an earlier call leaves something behind.';
			return addNote((twice ?? shared ?? found).failure, note);
		}
		return undefined;
	}
}

const addNote = (failure: CaseFailure, note: string): CaseFailure => ({
	...failure,
	notes: [note, ...(failure.notes ?? [])],
});

/** The calls of each run. If the constructor is wrong, objects may share members, so each has its own run. */
function groupCalls(calls: readonly QueensCall[], setup: ObjectSetup): QueensCall[][] {
	if (setup === 'clean') return [withObjects(calls)];
	return [...new Set(calls.map(({size}) => size))]
		.filter(size => size <= MOST_REPAIRED_SIZE)
		.map(size => withObjects(calls.filter(call => call.size === size)));
}

async function judgeCheck(tester: ClassTester): Promise<Failures<QueensSourceCase>> {
	const boards = getTestBoards();
	const failures: Failures<QueensSourceCase> = new Map();

	// A function that refuses everything must earn nothing by it.
	const trySolution = (size: number) =>
		tester.findFailure([toCheck(boards.find(board => board.size === size && isSolution(board))!)]);
	const refusal = await trySolution(4);
	if (refusal && (await trySolution(8))) {
		const untested = describeUntested('check/count', 'a solution does not get 1');
		for (const [name] of CONFLICT_CASES) failures.set(name, untested);
		return failures.set('check/count', refusal);
	}

	const counted = boards.filter(board => !findConflict(board));
	const passed = [...counted];
	for (const [name, line] of CONFLICT_CASES) {
		const own = boards.filter(board => findConflict(board) === line);
		const failure = await tester.findFailure(own.map(board => toCheck(board)));
		failures.set(name, failure);
		if (!failure) passed.push(...own);
	}
	const miscount = await tester.findFailure(counted.map(board => toCheck(board)));
	// The larger boards come first, since to use N on them reads nothing out of bounds.
	const otherSizes = [
		...passed.filter(({size}) => size > 4).map(board => toCheck(board, 4)),
		...passed.filter(({size}) => size < 8).map(board => toCheck(board, 8)),
	];
	const missized = miscount ? undefined : await tester.findFailure(otherSizes);
	const note = "The board need not have the object's size: use n, and not N.";
	return failures.set('check/count', miscount ?? (missized && addNote(missized, note)));
}

/** `sanitize` makes some of the calls again, on a build with sanitizers. */
export async function judgeQueensClass(run: RunProgram) {
	const {failure, setup} = await judgeConstructor(run);
	const tester = new ClassTester(run, setup);
	const print = await tester.findFailure(toCalls('print', PRINT_SIZES));
	const solve = await tester.findFailure(toCalls('solve', SOLVE_SIZES));
	const advice = 'If it calls print_chessboard, mend that first.';
	const failures: Failures<QueensSourceCase> = new Map([
		['constructor', failure],
		['print', print],
		['solve', print && solve ? addNote(solve, advice) : solve],
		...(await judgeCheck(tester)),
	]);
	// Without its constructor, a right function may lack a member of its own.
	if (setup === 'skipped') {
		const untested = describeUntested('constructor');
		for (const [name, own] of failures) if (own && own !== failure) failures.set(name, untested);
	}

	async function sanitize(runSanitized: RunProgram): Promise<void> {
		const boards = getTestBoards();
		const calls = [
			...toCalls('print', PRINT_SIZES),
			...toCalls('solve', [4, 6]),
			...boards.map(board => toCheck(board)),
			...boards.filter(({size}) => size === 4).map(board => toCheck(board, 8)),
		];
		for (const group of groupCalls(calls, setup)) {
			const input = formatQueensCalls(setup === 'clean' ? setup : 'repaired', group);
			const {ending} = await runSanitized(input, {
				bytes: MOST_DRIVER_BYTES,
				mostSeconds: SECONDS_AFTER_HANG,
			});
			if (ending.kind !== 'exit') return;
		}
	}
	return {failures, remarks: [] as string[], sanitize};
}
