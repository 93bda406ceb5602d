/** Cuts lists in `[…]`, `{…}` or `(…)` into tokens. Only the innermost brackets hold values. */
import {classify, PROSE} from './content.ts';
import {ERRORS, explainDamage, ParseError} from './errors.ts';
import {MAX_TEXT} from './line-splitter.ts';
import {isFiller} from './line.ts';
import {splitRows} from './row.ts';
import type {TokenQueue} from './tokens.ts';

const CLOSERS: Record<string, string> = {'[': ']', '{': '}', '(': ')'};
const MAX_DEPTH = 100;
const UP_TO_BRACKET = /([^[\]{}()]*)(.?)/g; // `1, 3]`
const NO_VALUES = /^[\s,]*$/; // ` , `
const PAIR = /^\s*([1-9]\d{0,6})[\s,]+([1-9]\d{0,6})\s*$/; // `10, 11`

export class BracketTokenizer {
	readonly opened: Array<{closer: string; line: number}> = [];
	readonly #tokens: TokenQueue;
	/** The text since the last bracket, if that was an opening one. A list may span many lines. */
	#values: string | undefined;

	constructor(tokens: TokenQueue) {
		this.#tokens = tokens;
	}

	read(text: string, start: number, line: number): void {
		const label = text.slice(0, start).trim();
		for (const [, before = '', bracket = ''] of `${text.slice(start)}\n`.matchAll(UP_TO_BRACKET)) {
			const closer = CLOSERS[bracket];
			const values = this.#values?.concat(before);
			const isStray = (closer || values === undefined) && !isFiller((values ?? before) + bracket);
			if (isStray || this.opened.length > MAX_DEPTH) {
				throw new ParseError(line, explainDamage('', text));
			}
			if (values && values.length > MAX_TEXT) {
				throw new ParseError(this.opened[0]!.line, ERRORS.tooLarge);
			}
			this.#values = bracket === '' ? values : closer && '';
			if (bracket === '') return;
			// A list of lists starts and ends with a token of prose, which no board can cross.
			if (closer ? values !== undefined : values === undefined) this.#tokens.add(PROSE, line);
			if (closer) this.opened.push({closer, line});
			else if (this.opened.at(-1)?.closer === bracket) this.#close(values ?? '', label, bracket);
			else throw new ParseError(line, ERRORS.unopenedBracket);
		}
	}

	#close(values: string, label: string, bracket: string): void {
		let {line} = this.opened.pop()!;
		if (NO_VALUES.test(values)) {
			if (this.opened.length === 0) this.#tokens.add(PROSE, line);
			return;
		}
		// `(10, 11)` is a square, not two rows, but `[2413, 3142]` is two lists.
		const areLists = bracket === ']' && this.opened.length === 0 && values.length > 8;
		const pair = areLists ? undefined : PAIR.exec(values)?.slice(1).map(Number);
		// A pair this large can only be a square. There may be millions, so it skips `classify`.
		if (pair?.some(number => number >= 1000)) {
			const content = {label, text: values, rows: [], squares: pair, otherwise: 'damaged'} as const;
			return this.#tokens.add(content, line, this.opened.length + 1);
		}
		const rows = pair ? [values] : splitRows(values);
		// Rows that share a pair of brackets are a list of lists too.
		const depth = this.opened.length + Math.min(rows.length, 2);
		if (rows.length > 1) this.#tokens.add(PROSE, line);
		let at = 0;
		for (const row of rows) {
			const start = values.indexOf(row, at);
			line += values.slice(at, start).split('\n').length - 1;
			at = start + row.length;
			const content = classify(row, label, true);
			const mayBeProse = depth === 1 && !row.includes('\n');
			this.#tokens.add(mayBeProse ? content : {...content, otherwise: 'damaged'}, line, depth);
		}
		if (rows.length > 1) this.#tokens.add(PROSE, line);
	}
}
