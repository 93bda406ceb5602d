/**
 * Marks a KnightsPath class by calling it. The driver sets the members before each call, so a fault
 * in one function does not reach the others. One run makes every call. If it stops early, each case
 * that is left gets a run of its own, so a crash or a hang costs only the cases that need that call.
 */
import {legalMoves} from '../../engine/knight/rules.ts';
import type {KnightSourceCase} from '../cases.ts';
import {
	addSize,
	describeUntested,
	type CaseFailure,
	type Failures,
	type Judgement,
} from '../results.ts';
import {
	formatKnightCalls,
	type KnightCall,
	type KnightCalls,
	type MoveCall,
} from '../inputs/knight-calls.ts';
import {describeNoReturn, MOST_DRIVER_BYTES, readCalls, type CallResult} from '../run/channel.ts';
import {SECONDS_AFTER_HANG, type RunProgram} from '../run/outcome.ts';
import {
	checkConstructor,
	checkGetSteps,
	checkHasMoreMoves,
	checkIsValid,
	checkMovedMembers,
	checkPrint,
	checkSilence,
	describeKnightCall,
} from './knight-members.ts';

const REFUSALS = ['bounds', 'leap', 'revisit', 'turn-back'] as const;

interface ClassProgram {
	readonly size: number;
	readonly calls: KnightCalls;
	readonly run: RunProgram;
}

type Check<Call> = (call: Call, result: CallResult, at: number) => CaseFailure | undefined;

/** Whether `hasMoreMoves` fits the squares that the student's `isValid` accepts, as rows and columns. */
function fitsValidSquares({walk}: KnightCall, answer: boolean, valid: readonly number[]): boolean {
	if (answer) return valid.length > 0;
	return !legalMoves(walk).some(({row, col}) =>
		valid.some((value, at) => at % 2 === 0 && value === row && valid[at + 1] === col),
	);
}

class ClassFindings {
	readonly failures: Failures<KnightSourceCase> = new Map();
	/** The cases in which a wrong answer agreed with the student's own `isValid`. */
	readonly excused = new Set<KnightSourceCase>();
	/** The right answers that `isValid` has given. */
	readonly rightAnswers = new Set<boolean>();
	strayPrinting: CaseFailure | undefined;
	#hasHung = false;
	/** The results of this size's first run. */
	#known = new Map<KnightCall, CallResult>();

	async #call(run: RunProgram, calls: readonly KnightCall[]) {
		const known = calls.flatMap(call => this.#known.get(call) ?? []);
		if (known.length === calls.length) return {results: known};
		const mostSeconds = this.#hasHung ? SECONDS_AFTER_HANG : undefined;
		const outcome = await run(formatKnightCalls(calls), {bytes: MOST_DRIVER_BYTES, mostSeconds});
		this.#hasHung ||= outcome.ending.kind === 'hang';
		return {results: readCalls(outcome).slice(0, calls.length), outcome};
	}

	/** Makes the calls in one run, and notes the first failure, unless the case has one already. */
	async #test<Call extends KnightCall>(
		name: KnightSourceCase,
		{size, run}: ClassProgram,
		calls: readonly Call[],
		makeCheck: (results: readonly CallResult[]) => Check<Call> | Promise<Check<Call>>,
	): Promise<readonly CallResult[]> {
		if (calls.length === 0 || this.failures.get(name)) return [];
		const {results, outcome} = await this.#call(run, calls);
		const check = await makeCheck(results);
		let failure: CaseFailure | undefined;
		for (const [at, result] of results.entries()) {
			failure ??= check(calls[at]!, result, at);
			if (name !== 'class/print') {
				this.strayPrinting ??= addSize(size, checkSilence(calls[at]!, result));
			}
		}
		const unfinished = calls[results.length];
		if (unfinished && outcome) {
			const {kind, sentence, advice} = describeNoReturn(outcome);
			failure ??= {...describeKnightCall(unfinished, sentence), kind, advice};
		}
		this.failures.set(name, addSize(size, failure));
		return results;
	}

	/** Like `check`, but a wrong answer passes if it fits what the student's own `isValid` says. */
	async #allowOwnIsValid<Call extends KnightCall>(
		name: KnightSourceCase,
		run: RunProgram,
		calls: readonly Call[],
		results: readonly CallResult[],
		check: Check<Call>,
	): Promise<Check<Call>> {
		const wrong = [...results.keys()].filter(at => check(calls[at]!, results[at]!, at));
		if (wrong.length === 0) return check;
		const question = name === 'class/move' ? 'isValid' : 'listValid';
		const own = await this.#call(
			run,
			wrong.map(at => ({...calls[at]!, name: question})),
		);
		return (call, result, at) => {
			const failure = check(call, result, at);
			const valid = failure && own.results[wrong.indexOf(at)]?.numbers;
			if (!valid) return failure;
			const answer = Boolean(result.numbers[0]);
			const fits = call.square
				? answer === Boolean(valid[0])
				: fitsValidSquares(call, answer, valid);
			if (!fits) return failure;
			this.excused.add(name);
			return undefined;
		};
	}

	async testSize(program: ClassProgram): Promise<void> {
		const {calls, run} = program;
		const all = this.#hasHung ? [] : Object.values(calls).flat();
		const outcome = await run(formatKnightCalls(all), {
			bytes: MOST_DRIVER_BYTES,
			mostSeconds: SECONDS_AFTER_HANG,
		});
		this.#known = new Map(readCalls(outcome).map((result, at) => [all[at]!, result]));

		await this.#test('class/constructor', program, calls.construct, () => checkConstructor);
		const steps = await this.#call(run, calls.getSteps);
		await this.#test(
			'class/print',
			program,
			calls.print,
			() => (call, result, at) => checkPrint(call, result, steps.results[at]?.numbers[0]),
		);
		for (const rule of [...REFUSALS, undefined]) {
			const chosen = calls.isValid.filter(({broken}) => broken === rule);
			const results = await this.#test(
				`class/${rule ?? 'legal'}`,
				program,
				chosen,
				() => checkIsValid,
			);
			if (results.some(({numbers}) => Boolean(numbers[0]) === !rule)) this.rightAnswers.add(!rule);
		}
		await this.#test('class/hasMoreMoves', program, calls.hasMoreMoves, results =>
			this.#allowOwnIsValid(
				'class/hasMoreMoves',
				run,
				calls.hasMoreMoves,
				results,
				checkHasMoreMoves,
			),
		);
		await this.#test('class/move', program, calls.move, async results => {
			const checkAnswer = await this.#allowOwnIsValid<MoveCall>(
				'class/move',
				run,
				calls.move,
				results,
				checkIsValid,
			);
			return (call, result, at) => checkAnswer(call, result, at) ?? checkMovedMembers(call, result);
		});
		await this.#test('class/move', program, calls.getSteps, () => checkGetSteps);
	}
}

/** Gives the failure of each class case that these sizes can test. The earliest size's failure is shown. */
export async function judgeKnightClass(programs: readonly ClassProgram[]): Promise<Judgement> {
	const findings = new ClassFindings();
	for (const program of programs) await findings.testSize(program);
	const {failures, excused, rightAnswers, strayPrinting} = findings;
	const failIfPassed = (name: KnightSourceCase, failure: CaseFailure | undefined) =>
		failures.has(name) && failures.set(name, failures.get(name) ?? failure);

	failIfPassed('class/print', strayPrinting);
	// An `isValid` that always gives one answer is right half of the time, but earns nothing by that.
	const refusals = REFUSALS.map(rule => `class/${rule}` as const);
	if (failures.has('class/legal') && !rightAnswers.has(true)) {
		const failure = describeUntested('class/legal', 'isValid accepts no legal move');
		for (const name of [...refusals, ...excused]) failIfPassed(name, failure);
	} else if (!rightAnswers.has(false)) {
		const failure = describeUntested('class/bounds', 'isValid refuses no illegal move');
		for (const name of ['class/legal' as const, ...excused]) failIfPassed(name, failure);
	}
	return {failures, remarks: []};
}
