/**
 * Marks a KnightsPath class by calling it. One run makes every call. If it stops early, each case
 * that is left gets a run of its own, so a crash or a hang costs only the cases that need that call.
 */
import {joinWithAnd} from '../../describe/words.ts';
import {legalMoves} from '../../engine/knight/rules.ts';
import type {KnightSourceCase} from '../cases.ts';
import {makeFullBoardCall, type KnightCall, type KnightCalls} from '../inputs/knight-calls.ts';
import {
	addSize,
	describeUntested,
	type CaseFailure,
	type Failures,
	type Judgement,
} from '../results.ts';
import type {CallResult} from '../run/channel.ts';
import {HangLimit} from '../run/hangs.ts';
import type {RunProgram} from '../run/outcome.ts';
import {KnightCaller, type Check} from './knight-caller.ts';
import {
	checkConstructor,
	checkGetSteps,
	checkHasMoreMoves,
	checkIsValid,
	checkMovedMembers,
	checkPrint,
	checkSilence,
} from './knight-members.ts';

const REFUSALS = ['bounds', 'leap', 'revisit', 'turn-back'] as const;

interface ClassProgram {
	readonly size: number;
	readonly calls: KnightCalls;
	readonly run: RunProgram;
}

const readAnswer = ({numbers}: CallResult) => Boolean(numbers[0]);

/** Whether an answer of `move` or `hasMoreMoves` fits `own`: what `isValid` or `listValid` gave there. */
function fitsOwnIsValid({walk, square}: KnightCall, answer: boolean, own: CallResult): boolean {
	if (square) return answer === readAnswer(own);
	const valid = own.numbers;
	if (answer) return valid.length > 0;
	return !legalMoves(walk).some(({row, col}) =>
		valid.some((value, at) => at % 2 === 0 && value === row && valid[at + 1] === col),
	);
}

class ClassFindings {
	readonly failures: Failures<KnightSourceCase> = new Map();
	/** For each case, the first wrong answer that was excused because the student's `isValid` agrees. */
	readonly excused = new Map<KnightSourceCase, CaseFailure>();
	/** The right answers that `isValid`, `hasMoreMoves` and `move` have given. */
	readonly rightAnswers = {
		isValid: new Set<boolean>(),
		hasMoreMoves: new Set<boolean>(),
		move: new Set<boolean>(),
	};
	readonly needOwnCalls = new Set<string>();
	strayPrinting: CaseFailure | undefined;
	readonly #hangs = new HangLimit();

	async testSize({size, calls, run}: ClassProgram): Promise<void> {
		const caller = new KnightCaller(run, this.#hangs);
		const {results} = caller;
		const everyCall: KnightCall[] = Object.values(calls).flat();
		if (!this.#hangs.hasHung) await caller.prepare(everyCall);

		/** Notes the case's first failure, unless it has one. `makeCheck` comes after the calls. */
		const test = async <Call extends KnightCall>(
			name: KnightSourceCase,
			own: readonly Call[],
			makeCheck: () => Check<Call> | Promise<Check<Call>>,
		) => {
			if (own.length === 0 || this.failures.get(name)) return;
			const unfinished = await caller.call(own);
			const failure = await caller.findFailure(own, await makeCheck(), unfinished);
			this.failures.set(name, addSize(size, failure));
		};

		/** Like `check`, but a wrong answer passes if it fits what the student's own `isValid` says. */
		const allowOwnIsValid = async <Call extends KnightCall>(
			name: KnightSourceCase,
			own: readonly Call[],
			check: Check<Call>,
		): Promise<Check<Call>> => {
			const wrong = own.filter(call => results.has(call) && check(call, results.get(call)!));
			const questions = new Map(
				wrong.map(call => [call, {...call, name: call.square ? 'isValid' : 'listValid'} as const]),
			);
			await caller.call([...questions.values()]);
			return (call, result) => {
				const failure = check(call, result);
				const reply = failure && results.get(questions.get(call)!);
				if (!reply || !fitsOwnIsValid(call, readAnswer(result), reply)) return failure;
				if (!this.excused.has(name)) this.excused.set(name, addSize(size, failure));
				return undefined;
			};
		};

		await test('class/constructor', calls.construct, () => checkConstructor);
		await caller.call(calls.getSteps);
		await test('class/print', calls.print, () => (call, result) => {
			const steps = results.get(calls.getSteps[calls.print.indexOf(call)]!);
			return checkPrint(call, result, steps?.numbers[0]);
		});
		for (const rule of [...REFUSALS, undefined]) {
			const own = calls.isValid.filter(({broken}) => broken === rule);
			await test(`class/${rule ?? 'legal'}`, own, () => checkIsValid);
		}
		await test('class/hasMoreMoves', calls.hasMoreMoves, () =>
			allowOwnIsValid('class/hasMoreMoves', calls.hasMoreMoves, checkHasMoreMoves),
		);
		await test('class/move', calls.move, async () => {
			const checkAnswer = await allowOwnIsValid('class/move', calls.move, checkIsValid);
			return (call, result) => checkAnswer(call, result) ?? checkMovedMembers(call, result);
		});
		await test('class/move', calls.getSteps, () => checkGetSteps);

		const silent = everyCall.filter(call => call.name !== 'print' && results.has(call));
		this.strayPrinting ??= addSize(size, await caller.findFailure(silent, checkSilence, undefined));

		const noteRight = <Call extends KnightCall>(
			answers: Set<boolean>,
			own: readonly Call[],
			check: Check<Call>,
		) => {
			for (const call of own) {
				const result = answers.size < 2 && results.get(call);
				if (result && !check(call, result)) answers.add(readAnswer(result));
			}
		};
		noteRight(this.rightAnswers.isValid, calls.isValid, checkIsValid);
		noteRight(this.rightAnswers.move, calls.move, checkIsValid);
		const fullBoard = this.excused.has('class/hasMoreMoves') ? [makeFullBoardCall(size)] : [];
		await caller.call(fullBoard);
		noteRight(
			this.rightAnswers.hasMoreMoves,
			[...calls.hasMoreMoves, ...fullBoard],
			checkHasMoreMoves,
		);
		for (const name of caller.needOwnCalls) this.needOwnCalls.add(name);
	}
}

/** Gives the failure of each class case that these sizes can test. The earliest size's failure is shown. */
export async function judgeKnightClass(programs: readonly ClassProgram[]): Promise<Judgement> {
	const findings = new ClassFindings();
	for (const program of programs) await findings.testSize(program);
	const {failures, excused, rightAnswers, needOwnCalls, strayPrinting} = findings;
	const failIfPassed = (name: KnightSourceCase, failure: CaseFailure | undefined) =>
		failures.has(name) && failures.set(name, failures.get(name) ?? failure);

	failIfPassed('class/print', strayPrinting);
	// A function that always gives one answer is right half of the time, but earns nothing by that.
	const refusals = REFUSALS.map(rule => `class/${rule}` as const);
	if (failures.has('class/legal') && !rightAnswers.isValid.has(true)) {
		const failure = describeUntested('class/legal', 'isValid accepts no legal move');
		for (const name of [...refusals, ...excused.keys()]) failIfPassed(name, failure);
	} else if (!rightAnswers.isValid.has(false)) {
		const failure = describeUntested('class/bounds', 'isValid refuses no illegal move');
		for (const name of ['class/legal' as const, ...excused.keys()]) failIfPassed(name, failure);
	}
	for (const name of ['hasMoreMoves', 'move'] as const) {
		const failure = excused.get(`class/${name}`);
		if (!failure || rightAnswers[name].size === 2) continue;
		const missing = !rightAnswers[name].has(true);
		const note = `It never returned ${missing} where that was right. Your isValid is wrong here too, so mend that first.`;
		failIfPassed(`class/${name}`, {...failure, notes: [note]});
	}

	const remark = `When mark set the members as KnightsPath.h describes them, ${joinWithAnd([...needOwnCalls])} went wrong. That did not happen after calls of your own constructor and move, so it cost no marks.`;
	return {failures, remarks: needOwnCalls.size > 0 ? [remark] : []};
}
