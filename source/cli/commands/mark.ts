/** `mark`: tests other people's programs for the two assignments. */
import {UsageError, type ExitCode} from '../command.ts';

export function run(): ExitCode {
	throw new UsageError('mark has no cases to run yet.');
}
