/** Runs a search that may take years, and tells the user if it prints nothing for a long time. */
import type {SearchCounters} from '../engine/search/run.ts';
import {formatNumber} from '../describe/words.ts';
import {UsageError} from './command.ts';
import {explain} from './output.ts';

const STEPS_AT_A_TIME = 4096;
/** A few seconds' work, and enough for the whole tree of 12 queens. */
const MAX_SILENT_PLACEMENTS = 1_000_000;

/** The last step to take, if one was given, and the flag that gives it. */
export interface StepLimit {
	readonly flag: 'limit' | 'step';
	readonly step: number | undefined;
}

/**
 * Calls `advance` with higher and higher step numbers, until the search ends or reaches `stop`.
 * `advance` must run the search to that step, and return whether it printed anything.
 *
 * If nothing is printed for too long, this throws a `UsageError`. If the user gave a step to stop
 * at, it warns once and continues instead.
 */
export async function followSearch(
	counters: Readonly<SearchCounters>,
	stop: StepLimit,
	advance: (until: number) => boolean | Promise<boolean>,
): Promise<void> {
	const last = stop.step ?? Infinity;
	let placementsAtOutput = 0;
	let hasWarned = false;
	while (!counters.finished && counters.step < last) {
		if (!hasWarned && counters.placements - placementsAtOutput > MAX_SILENT_PLACEMENTS) {
			const cause = `The search has made ${formatNumber(MAX_SILENT_PLACEMENTS)} placements with nothing to print`;
			if (stop.step === undefined) {
				throw new UsageError(
					`${cause}, and could take years: add --${stop.flag} K to follow it for up to K steps.`,
				);
			}
			const goal = Number.isSafeInteger(last) ? `step ${formatNumber(last)}` : 'the end';
			await explain(`${cause}: going on to ${goal}, unless Ctrl+C stops it`);
			hasWarned = true;
		}
		const hasPrinted = await advance(Math.min(last, counters.step + STEPS_AT_A_TIME));
		if (hasPrinted) placementsAtOutput = counters.placements;
	}
}
