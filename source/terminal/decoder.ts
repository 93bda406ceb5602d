/**
 * Turns what a terminal sends into keys, clicks and pastes. Reads may split a sequence anywhere or
 * join many, so an unfinished one waits for more, and any that means nothing here is dropped whole.
 */
/* eslint-disable no-control-regex -- control characters are the subject */

export type TerminalInput =
	| {type: 'key'; key: string}
	| {type: 'paste'; text: string}
	| {type: 'click'; x: number; y: number}
	| {type: 'wheel'; by: -1 | 1};

const ESCAPE = '\x1b';
const PASTE_START = '\x1b[200~';
const PASTE_END = '\x1b[201~';
/** The rest of a longer paste is dropped unread. It could never be played. */
const MAX_PASTE = 65_536;

/** An old-style mouse report, a Linux console function key, CSI, SS3, and the string sequences. */
const COMPLETE =
	/^\x1b(?:\[M[^]{3}|\[\[[A-E]|\[\d+\$(?!y)|\[(?![M[])[0-?]*[ -/]*[@-~]|O[\d;]*[@-~]|[\]P^_X][^\x00-\x1f]*(?:\x07|\x1b\\))/;
/** As much as could still become one of those. */
const BEGUN = /^\x1b(?:\[M[^]{0,2}|\[\[|\[[0-?]*[ -/]*|O[\d;]*|[\]P^_X][^\x00-\x1f]*(?:\x1b$)?)?/;

const SEQUENCES: ReadonlyArray<readonly [RegExp, string]> = [
	[/^[[O]A$/, 'up'],
	[/^[[O]B$/, 'down'],
	[/^[[O]C$/, 'right'],
	[/^[[O]D$/, 'left'],
	[/^\[5~$/, 'pageup'],
	[/^\[6~$/, 'pagedown'],
	[/^\[Z$/, 'tab'],
	[/^OM$/, 'enter'],
];
const CONTROLS: Record<string, string> = {
	'\r': 'enter',
	'\n': 'enter',
	'\t': 'tab',
	'\b': 'backspace',
	'\x7f': 'backspace',
	[ESCAPE]: 'escape',
};

function characterKey(character: string): TerminalInput {
	const chord =
		character < ' ' ? `ctrl+${String.fromCharCode(character.charCodeAt(0) + 96)}` : undefined;
	return {type: 'key', key: CONTROLS[character] ?? chord ?? character};
}

function sequenceInput(body: string): TerminalInput | undefined {
	const [, button, column, row] = /^\[<(\d+);(\d+);(\d+)M$/.exec(body) ?? [];
	if (button === '0') return {type: 'click', x: Number(column) - 1, y: Number(row) - 1};
	if (button === '64' || button === '65') return {type: 'wheel', by: button === '64' ? -1 : 1};
	const key = SEQUENCES.find(([pattern]) => pattern.test(body))?.[1];
	return key === undefined ? undefined : {type: 'key', key};
}

export class Decoder {
	#pending = '';
	/** The text so far, while inside a paste. */
	#paste: string | undefined;

	/** What is being held back until more arrives, if anything. */
	get waitingFor(): 'escape' | 'sequence' | undefined {
		if (this.#paste === undefined && this.#pending.length <= 1) {
			return this.#pending ? 'escape' : undefined;
		}
		return 'sequence';
	}

	read(chunk: string): TerminalInput[] {
		// A paste whose end was lost would swallow every key, so Ctrl+C on its own gets out.
		if (chunk === '\x03') [this.#paste, this.#pending] = [undefined, ''];
		this.#pending += chunk;
		const inputs: TerminalInput[] = [];
		while (
			this.#pending &&
			(this.#paste === undefined ? this.#readKey(inputs) : this.#readPaste(inputs))
		);
		return inputs;
	}

	/** Stops waiting: a lone escape was the key, and anything else was cut off. */
	flush(): TerminalInput[] {
		const inputs = this.waitingFor === 'escape' ? [characterKey(ESCAPE)] : [];
		// A paste that has stalled stays open, so that its tail cannot act as keys.
		if (this.#paste === undefined) this.#pending = '';
		return inputs;
	}

	#take(length: number): string {
		const taken = this.#pending.slice(0, length);
		this.#pending = this.#pending.slice(length);
		return taken;
	}

	/** Each of these reads one thing if it can, and says whether it did. */
	#readKey(inputs: TerminalInput[]): boolean {
		if (!this.#pending.startsWith(ESCAPE)) {
			const [character] = this.#pending;
			this.#take(this.#pending.startsWith('\r\n') ? 2 : character!.length);
			inputs.push(characterKey(character!));
			return true;
		}
		const complete = COMPLETE.exec(this.#pending)?.[0];
		const sequence = complete ?? BEGUN.exec(this.#pending)![0];
		if (!complete && sequence === this.#pending) return false;

		this.#take(sequence.length);
		if (sequence === PASTE_START) this.#paste = '';
		const input =
			sequence === ESCAPE ? characterKey(ESCAPE) : complete && sequenceInput(complete.slice(1));
		if (input) inputs.push(input);
		return true;
	}

	#readPaste(inputs: TerminalInput[]): boolean {
		const end = this.#pending.indexOf(PASTE_END);
		const length = end >= 0 ? end : Math.max(0, this.#pending.length - PASTE_END.length);
		this.#paste = (this.#paste + this.#take(length)).slice(0, MAX_PASTE);
		if (end < 0) return false;
		this.#take(PASTE_END.length);
		inputs.push({type: 'paste', text: this.#paste});
		this.#paste = undefined;
		return true;
	}
}
