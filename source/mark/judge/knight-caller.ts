/**
 * Calls a KnightsPath class that was built for one size, and finds the call to report.
 *
 * The driver sets the members before each call, so a fault in one function does not reach the others.
 * But a student can only get to a position with their own constructor and `move`. So a wrong call
 * is made again in that way, and the report says if it went wrong only with the members set.
 */
import {formatKnightCalls, type KnightCall} from '../inputs/knight-calls.ts';
import type {CaseFailure} from '../results.ts';
import {describeNoReturn, MOST_DRIVER_BYTES, readCalls, type CallResult} from '../run/channel.ts';
import {SHORT_SECONDS, type HangLimit} from '../run/hangs.ts';
import type {RunOutcome, RunProgram} from '../run/outcome.ts';
import {describeKnightCall} from './knight-members.ts';

export type Check<Call> = (call: Call, result: CallResult) => CaseFailure | undefined;

function describeUnfinished(call: KnightCall, outcome: RunOutcome): CaseFailure {
	const {sentence, ...others} = describeNoReturn(outcome);
	return {...describeKnightCall(call, sentence), ...others};
}

/** Two hangs may have had different time limits. */
const isSameFailure = (a: CaseFailure, b: CaseFailure) =>
	a.kind === 'hang' ? b.kind === 'hang' : a.sentence === b.sentence;

export class KnightCaller {
	/** The functions that are wrong with the members set, and always right after the student's own calls. */
	readonly needOwnCalls = new Set<KnightCall['name']>();
	/** What each call gave, if it has returned. */
	readonly results = new Map<KnightCall, CallResult>();
	readonly #runPlainly: RunProgram;
	readonly #run: RunProgram;

	constructor(run: RunProgram, hangs: HangLimit) {
		this.#runPlainly = run;
		this.#run = hangs.apply(run);
	}

	#keep(calls: readonly KnightCall[], outcome: RunOutcome): void {
		const results = readCalls(outcome).slice(0, calls.length);
		for (const [at, result] of results.entries()) this.results.set(calls[at]!, result);
	}

	/** Makes the calls of all the cases in one short run. Most classes then need no other. */
	async prepare(calls: readonly KnightCall[]): Promise<void> {
		const options = {bytes: MOST_DRIVER_BYTES, mostSeconds: SHORT_SECONDS};
		this.#keep(calls, await this.#runPlainly(formatKnightCalls(calls), options));
	}

	/** Fills in `results` for these calls, as far as the first that does not return. It gives that call's failure. */
	async call<Call extends KnightCall>(calls: readonly Call[]) {
		const left = calls.filter(call => !this.results.has(call));
		if (left.length === 0) return undefined;
		const outcome = await this.#run(formatKnightCalls(left), {bytes: MOST_DRIVER_BYTES});
		this.#keep(left, outcome);
		const call = left.find(call => !this.results.has(call));
		return call && {call, failure: describeUnfinished(call, outcome)};
	}

	/** Makes the calls after the student's own calls. It leaves out those whose position was not reached. */
	async #play<Call extends KnightCall>(calls: readonly Call[], check: Check<Call>) {
		const outcome = await this.#run(formatKnightCalls(calls, 'play'), {bytes: MOST_DRIVER_BYTES});
		const results = readCalls(outcome);
		const played = new Map<Call, {result?: CallResult; failure: CaseFailure | undefined}>();
		for (const [at, call] of calls.entries()) {
			if (!results[2 * at]?.numbers[0]) continue;
			const result = results[2 * at + 1];
			const failure = result ? check(call, result) : describeUnfinished(call, outcome);
			played.set(call, {result, failure});
		}
		return played;
	}

	/** The first failure among these calls that the student can bring about, or else the first. */
	async findFailure<Call extends KnightCall>(
		calls: readonly Call[],
		check: Check<Call>,
		unfinished: {call: Call; failure: CaseFailure} | undefined,
	): Promise<CaseFailure | undefined> {
		const wrong = calls.flatMap(call => {
			const result = this.results.get(call);
			const failure = result && check(call, result);
			return failure ? {call, failure} : [];
		});
		if (unfinished) wrong.push(unfinished);
		const [first] = wrong;
		if (!first || first.call.name === 'KnightsPath') return first?.failure;

		const again = await this.#play(
			wrong.map(({call}) => call),
			check,
		);
		const real = wrong.find(({call, failure}) => {
			const own = again.get(call)?.failure;
			return own && isSameFailure(failure, own);
		});
		if (real) return real.failure;

		const isRight = (played: typeof again, count: number) =>
			played.size === count && [...played.values()].every(({failure}) => !failure);
		const all = isRight(again, wrong.length) && (await this.#play(calls, check));
		if (all && isRight(all, calls.length)) {
			for (const [call, {result}] of all) this.results.set(call, result!);
			this.needOwnCalls.add(first.call.name);
			return undefined;
		}
		const {sentence, notes = []} = first.failure;
		return {
			...first.failure,
			sentence: `when mark set the members as they should be ${sentence}`,
			notes: ['Calls of your own constructor and move do not lead to this result.', ...notes],
		};
	}
}
