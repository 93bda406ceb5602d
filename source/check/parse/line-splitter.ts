/** Cuts text that arrives in chunks into numbered lines. */

export interface Line {
	/** Counted from 1. */
	readonly number: number;
	readonly text: string;
}

/** The most text that a reader holds at once: one line, or one board. */
export const MAX_TEXT = 32 * 2 ** 20;
export const LONG_LINE = 2 ** 16;

const LINE_END = /\r\n?|\n/; // LF, CRLF, or CR alone
const CLOSING_BRACKET = /[\]})]/; // `]`

/**
 * A very long line comes in parts with the same number, so that a list printed on one line need not
 * be held whole. A part ends at its first closing bracket past `LONG_LINE`, or else just past
 * `MAX_TEXT`. Neither depends on where the chunks end.
 */
export class LineSplitter {
	#number = 1;
	#pending = '';
	#isAfterReturn = false;

	/** The lines that this chunk completes. */
	push(chunk: string): Line[] {
		if (chunk === '') return [];
		const texts = chunk.slice(this.#isAfterReturn && chunk[0] === '\n' ? 1 : 0).split(LINE_END);
		this.#isAfterReturn = chunk.endsWith('\r');
		const lines: Line[] = [];
		for (const [at, whole] of texts.entries()) {
			let text = whole;
			for (let cut; (cut = this.#findCut(text)); text = text.slice(cut)) {
				lines.push(this.#take(text.slice(0, cut), this.#number));
			}
			if (at < texts.length - 1) lines.push(this.#take(text, this.#number++));
			else this.#pending += text;
		}
		return lines;
	}

	/** The last line, if the text did not end with a line break. */
	end(): Line[] {
		return this.#pending === '' ? [] : [this.#take('', this.#number)];
	}

	/** Where the pending part ends within this text, if it does. */
	#findCut(text: string): number | undefined {
		const from = Math.max(LONG_LINE - this.#pending.length, 0);
		if (from >= text.length) return undefined;
		const bracket = text.slice(from).search(CLOSING_BRACKET);
		const cut = Math.min(bracket < 0 ? Infinity : from + bracket, MAX_TEXT - this.#pending.length);
		return cut < text.length ? cut + 1 : undefined;
	}

	#take(ending: string, number: number): Line {
		const text = this.#pending + ending;
		this.#pending = '';
		return {number, text};
	}
}
