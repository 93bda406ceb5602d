/** Cuts text that arrives in pieces into numbered lines. LF, CRLF and a lone CR all end a line. */

export interface Line {
	/** Counted from 1. */
	readonly number: number;
	readonly text: string;
}

/** The most text that a reader holds at once: one line, or one board. */
export const MAX_TEXT = 32 * 2 ** 20;

const LONG_LINE = 2 ** 16;

export class LineSplitter {
	#number = 1;
	#pending = '';
	#isAfterReturn = false;

	/**
	 * The lines that this piece completes. A very long one comes in parts of the same number, so that
	 * a list printed on one line need not be held whole. A part ends at a closing bracket, or else
	 * only once it is longer than `MAX_TEXT`.
	 */
	push(piece: string): Line[] {
		if (piece === '') return [];
		const texts = piece.slice(this.#isAfterReturn && piece[0] === '\n' ? 1 : 0).split(/\r\n?|\n/);
		this.#isAfterReturn = piece.endsWith('\r');
		const tail = texts.pop()!;
		const lines = texts.map(text => this.#take(text, this.#number++));

		const length = this.#pending.length + tail.length;
		let cut = 0;
		if (length > MAX_TEXT) cut = tail.length;
		else if (length > LONG_LINE) {
			cut = Math.max(...[...']})'].map(end => tail.lastIndexOf(end))) + 1;
		}
		if (cut > 0) lines.push(this.#take(tail.slice(0, cut), this.#number));
		this.#pending += tail.slice(cut);
		return lines;
	}

	/** The last line, if the text did not end with a line break. */
	end(): Line[] {
		return this.#pending === '' ? [] : [this.#take('', this.#number)];
	}

	#take(ending: string, number: number): Line {
		const text = this.#pending + ending;
		this.#pending = '';
		return {number, text};
	}
}
