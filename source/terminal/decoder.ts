/**
 * Decodes the bytes from a terminal into keys, clicks and pastes. One read may hold several escape
 * sequences, or only part of one. An unfinished sequence waits for more input, and an unknown one
 * is dropped.
 */
/* eslint-disable no-control-regex -- control characters are the subject */

export type TerminalInput =
	/** A character, or a name such as `enter`, `ctrl+c` or `alt+left`. */
	| {type: 'key'; key: string}
	| {type: 'paste'; text: string}
	| {type: 'click'; x: number; y: number; secondary?: true}
	/** The pointer moves with the right button down. */
	| {type: 'drag'; x: number; y: number}
	| {type: 'wheel'; by: -1 | 1};

const ESCAPE = '\x1b';
const PASTE_START = '\x1b[200~';
const PASTE_END = '\x1b[201~';
/** A longer paste is cut to this length. No game has that many moves. */
const MAX_PASTE = 65_536;

/** A whole sequence: an old mouse report, a Linux function key, `ESC [`, `ESC O` or a string. */
const COMPLETE =
	/^\x1b(?:\[M[^]{3}|\[\[[A-E]|\[\d+\$(?!y)|\[(?![M[])[0-?]*[ -/]*[@-~]|O[\d;]*[@-~]|[\]P^_X][^\x00-\x1f]*(?:\x07|\x1b\\))/;
/** The start of an escape sequence, which more input could complete. */
const INCOMPLETE =
	/^\x1b(?:\[M[^]{0,2}|\[\[|\[[0-?]*[ -/]*|O[\d;]*|[\]P^_X][^\x00-\x1f]*(?:\x1b$)?)?/;
/** The start of a sequence that a key sends. An extra escape means Alt only before one of these. */
const KEY_SEQUENCE = /^\x1b(?:O|\[(?![<?M]|200~))/;

const SEQUENCES: ReadonlyArray<readonly [RegExp, string]> = [
	[/^[[O]A$/, 'up'],
	[/^[[O]B$/, 'down'],
	[/^[[O]C$/, 'right'],
	[/^[[O]D$/, 'left'],
	[/^(?:[[O]H|\[[17]~)$/, 'home'],
	[/^(?:[[O]F|\[[48]~)$/, 'end'],
	[/^\[5~$/, 'pageup'],
	[/^\[6~$/, 'pagedown'],
	[/^\[Z$/, 'tab'],
	[/^OM$/, 'enter'],
	[/^OX$/, '='],
];
/** In application mode, the keypad sends `*+,-./` and the digits as the letters 64 above them. */
const KEYPAD = /^O[j-y]$/;
/** How xterm reports Alt with an arrow. Other terminals put an escape in front, as for any key. */
const ALT_ARROW = /^\[1;3([A-D])$/;
const CONTROLS: Record<string, string> = {
	'\r': 'enter',
	'\n': 'enter',
	'\t': 'tab',
	'\b': 'backspace',
	'\x7f': 'backspace',
	[ESCAPE]: 'escape',
};

const keyInput = (key: string): TerminalInput => ({type: 'key', key});

function keyName(character: string): string {
	const chord =
		character < ' ' ? `ctrl+${String.fromCharCode(character.charCodeAt(0) + 96)}` : undefined;
	return CONTROLS[character] ?? chord ?? character;
}

function sequenceKey(body: string): string | undefined {
	if (KEYPAD.test(body)) return String.fromCharCode(body.charCodeAt(1) - 64);
	if (ALT_ARROW.test(body)) return `alt+${sequenceKey(body.replace(ALT_ARROW, '[$1'))}`;
	return SEQUENCES.find(([pattern]) => pattern.test(body))?.[1];
}

function mouseInput(body: string): TerminalInput | undefined {
	const [, button, column, row] = /^\[<(\d+);(\d+);(\d+)M$/.exec(body) ?? [];
	const click = {type: 'click', x: Number(column) - 1, y: Number(row) - 1} as const;
	if (button === '0') return click;
	if (button === '2') return {...click, secondary: true};
	if (button === '34') return {...click, type: 'drag'};
	if (button === '64' || button === '65') return {type: 'wheel', by: button === '64' ? -1 : 1};
	return undefined;
}

/** Decodes a whole sequence. If it is a key, `modifier` is put before the key's name. */
function sequenceInput(body: string, modifier: string): TerminalInput | undefined {
	const key = sequenceKey(body);
	return key === undefined ? mouseInput(body) : keyInput(modifier + key);
}

export class InputDecoder {
	#pending = '';
	/** The text so far, while inside a paste. */
	#paste: string | undefined;

	/** What is being held back until more arrives. */
	get pending(): string {
		return this.#paste === undefined ? this.#pending : '';
	}

	read(chunk: string): TerminalInput[] {
		// If the end of a paste is lost, every later key would join the paste. Ctrl+C cancels it.
		if (chunk === '\x03') {
			this.#paste = undefined;
			this.#pending = '';
		}
		this.#pending += chunk;
		const inputs: TerminalInput[] = [];
		while (
			this.#pending &&
			(this.#paste === undefined ? this.#readKey(inputs) : this.#readPaste(inputs))
		);
		return inputs;
	}

	/** Stops waiting. The pending text is returned as a key if it can be one, or else dropped. */
	flush(): TerminalInput[] {
		// An unfinished paste stays open, so that the rest of it is not read as keys.
		const held = this.#take(this.pending.length);
		if (/^\x1b+$/.test(held)) return [...held].map(() => keyInput('escape'));
		return held.length === 2 ? [keyInput(`alt+${held[1]}`)] : [];
	}

	#take(length: number): string {
		const taken = this.#pending.slice(0, length);
		this.#pending = this.#pending.slice(length);
		return taken;
	}

	#takeCharacter(): string {
		const [character = ''] = this.#pending;
		this.#take(this.#pending.startsWith('\r\n') ? 2 : character.length);
		return keyName(character);
	}

	/** Each `#read…` method reads one input if it can, and returns whether it did. */
	#readKey(inputs: TerminalInput[]): boolean {
		if (this.#pending.startsWith(ESCAPE)) return this.#readEscaped(inputs);
		inputs.push(keyInput(this.#takeCharacter()));
		return true;
	}

	#readEscaped(inputs: TerminalInput[]): boolean {
		const isDoubled = this.#pending[1] === ESCAPE;
		const text = isDoubled ? this.#pending.slice(1) : this.#pending;
		const complete = COMPLETE.exec(text)?.[0];
		const sequence = complete ?? INCOMPLETE.exec(text)![0];
		if (!complete && sequence === text) return false;

		if (isDoubled && !(complete && KEY_SEQUENCE.test(complete))) {
			inputs.push(keyInput(this.#takeCharacter()));
			return true;
		}
		this.#take(sequence.length + Number(isDoubled));
		if (sequence === PASTE_START) this.#paste = '';
		const input =
			sequence === ESCAPE
				? keyInput(`alt+${this.#takeCharacter()}`)
				: complete && sequenceInput(complete.slice(1), isDoubled ? 'alt+' : '');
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
