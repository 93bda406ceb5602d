/** Judges the constructor of a queens class, by reading and writing the members that it sets. */
import type {CaseFailure} from '../results.ts';
import {
	describeEarlier,
	describeQueensCall,
	formatQueensCalls,
	listFillValues,
	nameObject,
	type ObjectSetup,
	type QueensCall,
} from '../inputs/queens-calls.ts';
import {describeNoReturn, MOST_DRIVER_BYTES, readCalls} from '../run/channel.ts';
import type {RunProgram} from '../run/outcome.ts';

/** What an `int` holds if nobody has set it. */
const UNSET = 0x07070707;
const ALLOCATE = 'Make it with new: first n pointers to rows, then n cells for each row.';
const SHARED = 'Each object needs its own N and its own cells: nothing static, and nothing global.';

/** What is wrong with each kind of `chessboard` that the C++ reports. */
const FIXED = 'chessboard is a fixed array';
const MATRIX_FAULTS = [
	undefined,
	'the class has no member int **chessboard',
	FIXED,
	'chessboard is not declared as int **chessboard',
	'chessboard has not been set',
];

interface Step {
	readonly call: QueensCall;
	/** Judges what the step reported. A sentence follows "after" and the objects. */
	readonly judge?: (numbers: readonly number[]) => CaseFailure | undefined;
}

/** The steps for a new object. Its cells are filled in, so that it shows if a later object shares them. */
function listSteps(size: number, earlier: readonly number[]): Step[] {
	const name = nameObject(size);
	const nameCell = (owner: number, at: number) =>
		`${nameObject(owner)}.chessboard[${Math.floor(at / owner)}][${at % owner}]`;
	const fail = (sentence: string, note: string) => ({sentence, notes: [note]});

	const judgeMembers: Step['judge'] = ([kind, N]) => {
		if (N === undefined) {
			return fail(
				'the class has no member int N',
				'The assignment fixes the names N and chessboard.',
			);
		}
		const fault = MATRIX_FAULTS[kind!];
		if (N !== size) {
			return fail(`${name}.N ${N === UNSET ? 'has not been set' : `is ${N}`}`, 'Set N to n.');
		}
		return fault ? fail(fault, ALLOCATE) : undefined;
	};
	const judgeZeros: Step['judge'] = cells => {
		const at = cells.findIndex(cell => cell !== 0);
		if (at < 0) return undefined;
		const note = 'Set every cell to 0. New memory is not always zeros.';
		return fail(`${nameCell(size, at)} has not been set to 0`, note);
	};
	const keepsSize = (owner: number): Step => ({
		call: {action: 'members', size: owner},
		judge: ([, N]) => (N === owner ? undefined : fail(`${nameObject(owner)}.N is ${N}`, SHARED)),
	});
	const keepsCells = (owner: number): Step => ({
		call: {action: 'read', size: owner},
		judge: cells => {
			const at = listFillValues(owner).findIndex((value, at) => value !== cells[at]);
			if (at < 0) return undefined;
			return owner === size
				? fail(`${nameCell(size, at)} shares its memory with another cell`, ALLOCATE)
				: fail(`${nameCell(owner, at)} is changed by ${name}`, SHARED);
		},
	});
	return [
		{call: {action: 'construct', size}},
		{call: {action: 'members', size}, judge: judgeMembers},
		...earlier.flatMap(owner => [keepsSize(owner), keepsCells(owner)]),
		{call: {action: 'read', size}, judge: judgeZeros},
		{call: {action: 'fill', size}},
		...[size, ...earlier].map(keepsCells),
	];
}

/** Size 12 is too large for a class that makes room for only 8 or 10 rows. */
const SIZES = [4, 8, 12, 1];

/** Also says how to make the objects for the other cases. */
export async function judgeConstructor(
	run: RunProgram,
): Promise<{failure: CaseFailure | undefined; setup: ObjectSetup; isFixed?: boolean}> {
	const steps = SIZES.flatMap((size, at) => listSteps(size, SIZES.slice(0, at)));
	const calls = steps.map(({call}) => call);
	const outcome = await run(formatQueensCalls('dirty', calls), {bytes: MOST_DRIVER_BYTES});
	const results = readCalls(outcome);

	const made: QueensCall[] = [];
	for (const [at, {call, judge}] of steps.entries()) {
		const result = results[at];
		if (call.action === 'construct') {
			if (!result) {
				const fault = describeNoReturn(outcome);
				const sentence = `${describeEarlier(made)}${describeQueensCall(call)} ${fault.sentence}`;
				return {failure: {...fault, sentence}, setup: 'skipped'};
			}
			made.push(call);
		}
		const failure = result
			? judge?.(result.numbers)
			: {sentence: `${nameObject(call.size)}.chessboard lacks a row or a cell`, notes: [ALLOCATE]};
		if (failure) {
			const sentence = describeEarlier(made) + failure.sentence;
			// The first step that fails may be about N, so the matrix is looked at too.
			const isFixed = call.action === 'members' && MATRIX_FAULTS[result?.numbers[0] ?? 0] === FIXED;
			return {failure: {...failure, sentence}, setup: 'repaired', isFixed};
		}
	}
	return {failure: undefined, setup: 'clean'};
}
