/**
 * Marks a queens class by calling it. A case makes many calls on several objects in one run. If one
 * goes wrong, it is made again with less before it, so that the report tells the shortest story.
 */
import {quote} from '../../describe/words.ts';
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
import {HangLimit, SHORT_SECONDS} from '../run/hangs.ts';
import type {RunProgram} from '../run/outcome.ts';
import {judgeConstructor} from './queens-constructor.ts';
import {judgeBlankBoard, readPastStrays} from './queens-output.ts';
import {
	describeSlowSearch,
	describeTestBoard,
	isLargeSearch,
	PRINT_SIZES,
	SOLVE_SIZES,
} from './queens.ts';
import {StrayTextFilter} from './stray-text.ts';

/** A wrong constructor may have a fixed array, so it is not blamed twice for larger objects. */
const MOST_REPAIRED_SIZE = 8;

const CONFLICT_CASES = [
	['check/rows', 'row'],
	['check/columns', 'column'],
	['check/diagonals', 'diagonal'],
] as const;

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

function judgeAnswer(board: TestBoard, answer: number | undefined): CaseFailure | undefined {
	const expected = Number(isSolution(board));
	if (answer === expected) return undefined;
	const {words, notes} = describeTestBoard(board);
	return {sentence: `returned ${answer}, not ${expected}, for ${words}`, notes};
}

const needsAllItsTime = ({action, size}: QueensCall) => action === 'solve' && isLargeSearch(size);

class ClassTester {
	/** A debugging line that had to be skipped for the solutions to be read. */
	skippedLine: string | undefined;
	readonly #run: RunProgram;
	readonly #setup: ObjectSetup;
	readonly #filter = new StrayTextFilter();

	constructor(run: RunProgram, setup: ObjectSetup) {
		this.#run = run;
		this.#setup = setup;
	}

	#judgeSolutions(size: number, printed: string): CaseFailure | undefined {
		// The filter learns from the first size, even if that is right.
		if (size === SOLVE_SIZES[0]) this.#filter.split(size, printed);
		const {failure, strays} = readPastStrays(size, printed, this.#filter);
		this.skippedLine ??= strays?.find(line => /\d/.test(line));
		return failure;
	}

	/** Says what is wrong with a call that returned, in words that follow the call. */
	#judgeResult(
		{action, size, board}: QueensCall,
		{numbers, printed}: CallResult,
	): CaseFailure | undefined {
		if (board) return judgeAnswer(board, numbers[0]);
		if (action === 'construct') return undefined;
		const failure =
			action === 'print' ? judgeBlankBoard(size, printed) : this.#judgeSolutions(size, printed);
		if (!failure) return undefined;
		if (!printed.trim()) return {sentence: 'printed nothing'};
		if (action === 'print') {
			return judgeBlankBoard(size, this.#filter.split(size, printed).rows) && failure;
		}
		return {...failure, sentence: `did not print every solution once: ${failure.sentence}`};
	}

	/** Makes the calls in one run, and finds the first that goes wrong. */
	async #play(calls: readonly QueensCall[]) {
		const outcome = await this.#run(formatQueensCalls(this.#setup, calls), {
			bytes: MOST_DRIVER_BYTES,
			...(calls.some(needsAllItsTime) && {mostSeconds: Infinity}),
		});
		const results = readCalls(outcome);
		for (const [at, call] of calls.entries()) {
			const result = results[at];
			const fault: CaseFailure | undefined = result
				? this.#judgeResult(call, result)
				: {...describeNoReturn(outcome), notes: call.board && describeTestBoard(call.board).notes};
			if (!fault) continue;
			const earlier = calls.slice(0, at);
			const sentence = `${describeEarlier(earlier)}${describeQueensCall(call)} ${fault.sentence}`;
			const failure = {...fault, sentence};
			const isSlow = fault.kind === 'hang' && needsAllItsTime(call);
			return {call, earlier, failure: isSlow ? explainSlowSearch(call.size, failure) : failure};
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

const explainSlowSearch = (size: number, failure: CaseFailure): CaseFailure => ({
	...failure,
	sentence: `${describeSlowSearch(size)}: ${failure.sentence}`,
	advice:
		'Make solve_NQ do less work. Test each queen when you place it, and go to the next row only if it is safe.',
});

/**
 * The calls of each run. A large search has its own run, and so all of the time. If the constructor
 * is wrong, objects may share members, so each object has its own run.
 */
function groupCalls(calls: readonly QueensCall[], setup: ObjectSetup): QueensCall[][] {
	if (setup === 'clean') {
		const large = calls.filter(needsAllItsTime).map(call => [call]);
		return [calls.filter(call => !needsAllItsTime(call)), ...large].map(withObjects);
	}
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
export async function judgeQueensClass(runClass: RunProgram) {
	const run = new HangLimit().apply(runClass);
	const {failure, setup, isFixed} = await judgeConstructor(run);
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
	const remarks = isFixed ? ['The board is a fixed array, for which the assignment gives 0.'] : [];
	if (setup !== 'clean') {
		remarks.push(
			`The constructor is wrong, so the other cases used a board of ours where the class allows it, and sizes up to ${MOST_REPAIRED_SIZE}. Your own program may fail where they pass.`,
		);
		for (const [name, own] of failures) {
			if (!own || name === 'constructor' || own.kind === 'untested') continue;
			// Without its constructor, a right function may lack a member of its own.
			const note =
				'Your constructor is wrong, so this test set N and chessboard itself, where it could.';
			failures.set(
				name,
				setup === 'skipped' ? describeUntested('constructor') : addNote(own, note),
			);
		}
	}
	if (tester.skippedLine) {
		remarks.push(
			`solve_NQ prints other lines among its boards, such as ${quote(tester.skippedLine)}. They were skipped.`,
		);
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
				mostSeconds: SHORT_SECONDS,
			});
			if (ending.kind !== 'exit') return;
		}
	}
	return {failures, remarks, setup, sanitize};
}
