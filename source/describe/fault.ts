/** How a fault in the program itself is reported. */
import {printable} from './words.ts';

/** The exit code for it, as in sysexits.h. */
export const INTERNAL_ERROR = 70;

export function describeFault(error: unknown): string {
	const stack = (error instanceof Error && error.stack) || String(error);
	return `queens-knight stopped on an internal error.\n${stack.split('\n').map(printable).join('\n')}\n`;
}
