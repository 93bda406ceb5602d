/**
 * Reads lists nested in `[…]`, `{…}` or `(…)`, over any number of lines. Only the innermost hold
 * values: each is a row, a list of row strings or a column list. One level up is a grid's edge.
 */
import {MAX_TEXT, type Line} from '../lines.ts';
import type {Assembler} from './assembler.ts';
import {isLoneZero, readCells, wordsOf, type Cells} from './cells.ts';
import {damaged, Unreadable} from './faults.ts';

const OPENERS = '[{(';
const CLOSERS = ']})';
const MAX_DEPTH = 100;

export class BracketReader {
	readonly #boards: Assembler;
	readonly #opened: Array<{closer: string; line: number}> = [];
	/** The text since the last bracket, if that was an opening one. */
	#innermost: string | undefined;
	/** The size of the grid that the rows of the present list have completed. */
	#filled: number | undefined;

	constructor(boards: Assembler) {
		this.#boards = boards;
	}

	get isInside(): boolean {
		return this.#opened.length > 0;
	}

	read(line: Line): void {
		for (const [part] of line.text.matchAll(/[[\]{}()]|[^[\]{}()]+/g)) {
			if (OPENERS.includes(part.charAt(0))) this.#open(part, line);
			else if (CLOSERS.includes(part.charAt(0))) this.#close(part, line);
			else if (this.#innermost !== undefined) this.#innermost += part;
			else if (wordsOf(part).length > 0) throw damaged(line);
		}
		if (this.#innermost === undefined) return;
		this.#innermost += '\n';
		if (this.#innermost.length > MAX_TEXT) {
			throw new Unreadable({kind: 'too-large', line: this.#opened.at(-1)!.line});
		}
	}

	end(): void {
		const last = this.#opened.at(-1);
		if (last) throw new Unreadable({kind: 'unclosed', line: last.line});
	}

	#open(opener: string, line: Line): void {
		if (this.#opened.length === MAX_DEPTH) throw damaged(line);
		if (this.#innermost !== undefined) {
			if (wordsOf(this.#innermost).length > 0) throw damaged(line);
			this.#endGrid();
		}
		this.#opened.push({closer: CLOSERS.charAt(OPENERS.indexOf(opener)), line: line.number});
		this.#innermost = '';
	}

	#close(closer: string, line: Line): void {
		const opened = this.#opened.pop();
		if (opened?.closer !== closer) throw new Unreadable({kind: 'unopened', line: line.number});
		if (this.#innermost === undefined) this.#endGrid();
		else this.#readValues({number: opened.line, text: this.#innermost});
		this.#innermost = undefined;
	}

	#endGrid(): void {
		this.#boards.close();
		this.#filled = undefined;
	}

	#readValues(values: Line): void {
		const cells = readCells(values.text);
		if (!cells) {
			const lines = linesOf(values);
			if (lines.length > 0) throw damaged(lines.find(({text}) => !readCells(text)) ?? values);
		} else if (cells.kind === 'numbers') {
			this.#boards.addList(cells.numbers, values);
		} else if (cells.rows.length > 1) {
			this.#endGrid();
			for (const line of linesOf(values)) this.#addRows(readCells(line.text), line, true);
			this.#endGrid();
		} else if (!this.isInside && !this.#boards.open && isLoneZero(cells.rows[0]!)) {
			this.#boards.addList([0], values);
		} else {
			this.#addRows(cells, values, this.isInside);
		}
	}

	/** Rows that share a pair of brackets are one grid, and no more. */
	#addRows(cells: Cells | undefined, line: Line, areEnclosed: boolean): void {
		if (cells?.kind !== 'rows') throw damaged(line);
		for (const row of cells.rows) {
			this.#boards.addRow(row, line);
			if (this.#filled !== undefined) {
				throw new Unreadable({kind: 'too-tall', line: line.number, size: this.#filled});
			}
			if (areEnclosed && !this.#boards.open) this.#filled = row.width;
		}
	}
}

/** The lines that the inside of a pair of brackets runs over, without the empty ones. */
const linesOf = ({number, text}: Line): Line[] =>
	text
		.split('\n')
		.map((text, index) => ({number: number + index, text}))
		.filter(({text}) => wordsOf(text).length > 0);
