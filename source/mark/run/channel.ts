/** Reads what our own C++ reported. build/cpp/channel.h is the other end. */
import type {RunOutcome} from './outcome.ts';

const END_OF_CALL = '\x1E\x1F\x1E';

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
