/** Follows lists in `[…]`, `{…}` or `(…)` over any number of lines. Only the innermost hold values. */
import {MAX_TEXT} from './line-splitter.ts';
import {damaged, TOO_LARGE, UNOPENED, Unreadable} from './errors.ts';
import {contentOf, PROSE} from './content.ts';
import {isFiller} from './line.ts';
import type {Pieces} from './tokens.ts';
import {splitRows} from './row.ts';

const CLOSERS: Record<string, string> = {'[': ']', '{': '}', '(': ')'};
const MAX_DEPTH = 100;

export class Brackets {
	readonly opened: Array<{closer: string; line: number}> = [];
	readonly #pieces: Pieces;
	/** The text since the last bracket, if that was an opening one. */
	#values: string | undefined;

	constructor(pieces: Pieces) {
		this.#pieces = pieces;
	}

	read(text: string, start: number, line: number): void {
		const [label, list] = [text.slice(0, start).trim(), `${text.slice(start)}\n`];
		for (const [, before = '', bracket = ''] of list.matchAll(/([^[\]{}()]*)(.?)/g)) {
			const closer = CLOSERS[bracket];
			const values = this.#values?.concat(before);
			const isStray = (closer || values === undefined) && !isFiller((values ?? before) + bracket);
			if (isStray || this.opened.length > MAX_DEPTH) throw new Unreadable(line, damaged('', text));
			if (values && values.length > MAX_TEXT) throw new Unreadable(this.opened[0]!.line, TOO_LARGE);
			this.#values = bracket === '' ? values : closer && '';
			if (bracket === '') return;
			// The start and the end of a list of lists are pieces of prose, which no board can cross.
			if (closer ? values !== undefined : values === undefined) this.#pieces.add(PROSE, line);
			if (closer) this.opened.push({closer, line});
			else if (this.opened.at(-1)?.closer !== bracket) throw new Unreadable(line, UNOPENED);
			else this.#close(values ?? '', label, bracket);
		}
	}

	#close(values: string, label: string, bracket: string): void {
		let [at, line] = [0, this.opened.pop()!.line];
		if (!/[^\s,]/.test(values)) {
			if (this.opened.length === 0) this.#pieces.add(PROSE, line);
			return;
		}
		// `(10, 11)` is a square, not two rows, but `[2413, 3142]` is two lists.
		const areLists = bracket === ']' && this.opened.length === 0 && values.length > 8;
		const pair = areLists ? null : /^\s*([1-9]\d{0,6})[\s,]+([1-9]\d{0,6})\s*$/.exec(values);
		// A pair this large can be nothing else, and there may be millions.
		if (pair && /\d{4}/.test(values)) {
			const squares = [Number(pair[1]), Number(pair[2])];
			const content = {label, text: values, rows: [], squares, otherwise: 'damaged'} as const;
			return this.#pieces.add(content, line, this.opened.length + 1);
		}
		const rows = pair ? [values] : splitRows(values);
		// Rows that share a pair of brackets are a list of lists too.
		const depth = this.opened.length + Math.min(rows.length, 2);
		if (rows.length > 1) this.#pieces.add(PROSE, line);
		for (const row of rows) {
			const start = values.indexOf(row, at);
			[line, at] = [line + values.slice(at, start).split('\n').length - 1, start + row.length];
			const content = contentOf(row, label, true);
			const mayBeProse = depth === 1 && !row.includes('\n');
			this.#pieces.add(mayBeProse ? content : {...content, otherwise: 'damaged'}, line, depth);
		}
		if (rows.length > 1) this.#pieces.add(PROSE, line);
	}
}
