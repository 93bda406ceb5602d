import type {Writable} from 'node:stream';

/**
 * Writes text and waits until the reader has taken it, so that output never piles up in memory.
 * A failure is left to the stream's `error` listener, in cli.tsx.
 */
export async function write(stream: Writable, text: string | Uint8Array): Promise<void> {
	if (text.length > 0) await new Promise(resolve => stream.write(text, resolve));
}

export const print = (text: string | Uint8Array): Promise<void> => write(process.stdout, text);

/** Gives a reason on stderr, as a sentence. */
export const explain = (clause: string): Promise<void> => write(process.stderr, `${clause}.\n`);

export const printWarning = (sentence: string): void => void process.stderr.write(`${sentence}\n`);
