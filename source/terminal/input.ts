import {Decoder, type TerminalInput} from './decoder.ts';

/** How long to wait for the rest. Escape is a key too, so its wait has to go unnoticed. */
const PATIENCE_MS = {escape: 100, sequence: 1000};
/** The tail of an arrow or a mouse report, from a link so slow that its escape was taken for the key. */
const LATE_TAIL = /^(?:[[O][A-D]|\[<?[\d;]+[A-Za-z~])/;

/** Calls `handle` with the inputs of each read, until the function that it gives is called. */
export function readInput(
	stdin: NodeJS.ReadStream,
	handle: (inputs: TerminalInput[]) => void,
): () => void {
	const decoder = new Decoder();
	let timer: NodeJS.Timeout | undefined;
	let escapeTimedOut = false;

	function giveUp(): void {
		escapeTimedOut = decoder.waitingFor === 'escape';
		handle(decoder.flush());
	}

	function onData(chunk: string): void {
		clearTimeout(timer);
		const inputs = decoder.read(escapeTimedOut && LATE_TAIL.test(chunk) ? `\x1b${chunk}` : chunk);
		escapeTimedOut = false;
		if (decoder.waitingFor) timer = setTimeout(giveUp, PATIENCE_MS[decoder.waitingFor]);
		handle(inputs);
	}

	stdin.setEncoding('utf8').on('data', onData);
	return () => {
		clearTimeout(timer);
		stdin.off('data', onData).pause();
	};
}
