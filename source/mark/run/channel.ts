/** Reads what our own C++ reported. build/cpp/channel.h is the other end. */
import type {CaseFailure} from '../results.ts';
import {describeFailure, findFailureKind, hasExited, type RunOutcome} from './outcome.ts';

/** The most output of one run of a driver. There is room for a line of debugging in every call. */
export const MOST_DRIVER_BYTES = 8 * 2 ** 20;

export const END_OF_CALL = '\x1E\x1F\x1E';

export interface CallResult {
	/** What the driver reported, such as the value that was returned. */
	readonly numbers: readonly number[];
	/** What the student's code printed during the call. */
	readonly printed: string;
}

/** The numbers of each line that was sent whole. */
export const readChannel = ({channel}: RunOutcome): number[][] =>
	channel
		.split('\n')
		.slice(0, -1)
		.map(line => line.split(' ').slice(0, -1).map(Number));

/** The calls that returned. If some are missing, the run ended in the first of those. */
export function readCalls(outcome: RunOutcome): CallResult[] {
	const printed = outcome.output.split(END_OF_CALL).slice(0, -1);
	return readChannel(outcome)
		.slice(0, printed.length)
		.map((numbers, at) => ({numbers, printed: printed[at]!}));
}

/** Says why a call did not return, in words that follow the call. */
export function describeNoReturn(outcome: RunOutcome): CaseFailure {
	const {errors} = outcome;
	const missing = /queens-knight needs: (.*)\n$/.exec(errors)?.[1];
	if (missing) {
		return {
			sentence: `needs the function "${missing}", which is not defined`,
			advice: `Define "${missing}", with exactly that name and those types.`,
		};
	}
	if (errors.endsWith('queens-knight has no more input\n')) {
		return {
			sentence: 'kept reading input, and did not return',
			advice: 'Read no input in the class. A member function gets what it needs as arguments.',
		};
	}
	return {
		kind: findFailureKind(outcome),
		sentence: hasExited(outcome)
			? 'ended the program with exit, but it must return'
			: describeFailure(outcome)!,
		advice:
			'Make the call return. Check its loops, its indexes and any call of exit, and those of the functions that it calls.',
	};
}
