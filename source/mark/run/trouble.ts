/** Trouble is a fault of the machine, or of `mark` itself. It is never held against a student. */
import {tmpdir} from 'node:os';
import {quote} from '../../describe/words.ts';

/** Its message is a clause, such as `walk.cpp may not be read`. */
export class Trouble extends Error {}

export const describeFullFolder = (): string =>
	`the temporary folder ${quote(tmpdir(), 200)} is full: make room, or set TMPDIR to another folder`;

/** Puts any error into a clause. */
export function describeTrouble(error: unknown): string {
	const {code, syscall, message} = error as NodeJS.ErrnoException;
	if (code === 'ENOSPC' || code === 'EDQUOT') return describeFullFolder();
	if (!syscall) return message;
	if (syscall.startsWith('spawn')) return `no program could be started (${code})`;
	return `the temporary folder ${quote(tmpdir(), 200)} cannot be written (${code}): set TMPDIR to another folder`;
}
