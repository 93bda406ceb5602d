/** The message for a bug in this program, as opposed to a mistake by the user. */
import {printable} from './words.ts';

/** The exit code for an internal error, as in sysexits.h. */
export const INTERNAL_ERROR = 70;

export function describeInternalError(error: unknown): string {
	const stack = (error instanceof Error && error.stack) || String(error);
	return `queens-knight stopped on an internal error.\n${stack.split('\n').map(printable).join('\n')}\n`;
}
