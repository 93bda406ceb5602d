import {InputDecoder, type TerminalInput} from './decoder.ts';

const ESCAPES = ['\x1b', '\x1b\x1b'];
/** Milliseconds to wait for the rest of a sequence. Esc and Alt+[ are keys, so they wait less. */
const timeoutFor = (pending: string) => (pending.length <= 2 ? 100 : 1000);
/** Alt+key arrives as an escape and the key together. A longer gap means the Esc key. */
const ALT_KEY_MS = 25;
/** An arrow or mouse report that came so slowly that its first part was read as a key. */
// eslint-disable-next-line no-control-regex
const LATE_SEQUENCE = /^\x1b(?:[[O][A-D]|\[<?[\d;]+[A-Za-z~])/;

/** Calls `handle` with the inputs of each read. Returns a function that stops reading. */
export function readInput(
	stdin: NodeJS.ReadStream,
	handle: (inputs: TerminalInput[]) => void,
): () => void {
	const decoder = new InputDecoder();
	let timer: NodeJS.Timeout | undefined;
	let lastRead = 0;
	let timedOut = '';

	function giveUp(): void {
		timedOut = decoder.pending;
		handle(decoder.flush());
	}

	function onData(chunk: string): void {
		clearTimeout(timer);
		const isApart = performance.now() - lastRead > ALT_KEY_MS && !/^[[O]/.test(chunk);
		const inputs = [
			...(ESCAPES.includes(decoder.pending) && isApart ? decoder.flush() : []),
			...decoder.read(LATE_SEQUENCE.test(timedOut + chunk) ? timedOut + chunk : chunk),
		];
		lastRead = performance.now();
		timedOut = '';
		if (decoder.pending) timer = setTimeout(giveUp, timeoutFor(decoder.pending));
		handle(inputs);
	}

	stdin.setEncoding('utf8').on('data', onData);
	return () => {
		clearTimeout(timer);
		stdin.off('data', onData).pause();
	};
}
