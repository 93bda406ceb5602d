/** The two ways to give a program its input: all at once from a file, or typed slowly. */
import {randomUUID} from 'node:crypto';
import {fstatSync, futimesSync, openSync, readSync, unlinkSync, writeSync} from 'node:fs';
import {tmpdir} from 'node:os';
import path from 'node:path';
import type {Writable} from 'node:stream';
import {setTimeout as delay} from 'node:timers/promises';

const TYPING_PAUSE_MS = 60;

/** Opens a file with no name. Unlike Node's pipes, it works as /dev/stdin and shows if it was read. */
export function openInputFile(text: string): number {
	const name = path.join(tmpdir(), `queens-knight-${randomUUID()}`);
	const file = openSync(name, 'wx+', 0o600);
	unlinkSync(name);
	const bytes = Buffer.from(text);
	// A disk that is nearly full takes only a part, and then throws for the rest.
	for (let at = 0; at < bytes.length;) at += writeSync(file, bytes, at, bytes.length - at, at);
	futimesSync(file, 0, 1);
	return file;
}

/** Whether it is certain that nobody has read a file from `openInputFile`. */
export function isUnread(file: number, bytes: number): boolean {
	const wasOpened = fstatSync(file).atimeMs > 0;
	if (readSync(file, Buffer.allocUnsafe(bytes), 0, bytes, null) < bytes) return false;
	// On Linux a read of /dev/stdin moves only the access time, if the disk keeps that at all.
	return process.platform !== 'linux' || (!wasOpened && fstatSync(file).atimeMs > 0);
}

/** Writes a line at a time, and gives the program time to start before the second. */
export async function typeLines(stdin: Writable, text: string, startMs: number): Promise<void> {
	// The program may end before it has read everything.
	stdin.on('error', () => {});
	for (const [index, line] of text.split(/(?<=\n)/).entries()) {
		stdin.write(line);
		await delay(TYPING_PAUSE_MS + (index === 0 ? startMs : 0), undefined, {ref: false});
	}
	stdin.end();
}
