/**
 * Reads boards out of a program's whole output, line by line, holding one board at a time.
 *
 * `classify` says what a line is, `BracketReader` follows lists across lines, and `Assembler` makes
 * boards of what they find. Whatever could be read in two ways is a fault, never a guess; `Doubts`
 * has the cases that take more than one line to see.
 */
import {MAX_TEXT, type Line} from '../lines.ts';
import {Assembler, type FoundBoard} from './assembler.ts';
import {BracketReader} from './brackets.ts';
import {isLoneZero, type Cells} from './cells.ts';
import {classify, type Content} from './classify.ts';
import {Doubts} from './doubts.ts';
import {damaged, Unreadable, type Fault} from './faults.ts';
import {readFen} from './fen.ts';
import {FEWEST_CELLS} from './prose.ts';
import {tidy} from './tidy.ts';

/** The boards that some lines completed, and the fault that stopped the reading, if any. */
export interface Reading {
	readonly boards: readonly FoundBoard[];
	readonly fault?: Fault;
}

// eslint-disable-next-line no-control-regex
const BINARY = /[\u0000-\u0006\u000E-\u0019\u001C-\u001F]/;
const MEMORY = {lines: 256, length: 200};

export class BoardReader {
	readonly #boards = new Assembler();
	readonly #brackets = new BracketReader(this.#boards);
	readonly #doubts = new Doubts();
	/** The solutions of a size are made of the same few rows, so most lines have been seen before. */
	readonly #known = new Map<string, Content>();

	read(lines: readonly Line[]): Reading {
		return this.#attempt(() => lines.forEach(line => this.#readLine(line)));
	}

	end(): Reading {
		return this.#attempt(() => {
			this.#brackets.end();
			this.#boards.close();
		});
	}

	#attempt(read: () => void): Reading {
		try {
			read();
			return {boards: this.#boards.take()};
		} catch (error) {
			if (error instanceof Unreadable) return {boards: this.#boards.take(), fault: error.fault};
			throw error;
		}
	}

	#readLine(line: Line): void {
		const {number, text} = line;
		if (BINARY.test(text)) throw new Unreadable({kind: 'binary', line: number});
		if (text.length > MAX_TEXT) throw new Unreadable({kind: 'too-large', line: number});
		if (this.#brackets.isInside) this.#brackets.read({number, text: tidy(text)});
		else this.#readContent(this.#classify(text), line);
		this.#boards.measure(text.length + 1);
	}

	#classify(text: string): Content {
		if (text.length > MEMORY.length) return classify(text);
		const known = this.#known.get(text);
		if (known) return known;
		if (this.#known.size === MEMORY.lines) this.#known.clear();
		const content = classify(text);
		this.#known.set(text, content);
		return content;
	}

	#readContent(content: Content, line: Line): void {
		this.#doubts.weigh(content, line, this.#boards.count);
		switch (content.kind) {
			case 'empty':
				return this.#boards.gap();
			case 'prose':
				return this.#boards.close();
			case 'damaged':
				throw damaged(line);
			case 'pairs':
			case 'object':
				throw new Unreadable({kind: content.kind, line: line.number});
			case 'rule':
				return this.#readRule(content.cells, line);
			case 'number':
				return this.#readNumber(content.text, line);
			case 'brackets':
				return this.#brackets.read({number: line.number, text: content.text});
			case 'fens':
				return content.fens.forEach(fen => this.#readFen(fen, line.number));
			case 'numbers':
				return this.#boards.addList(content.numbers, line);
			case 'rows':
				return content.rows.forEach(row => {
					if (isLoneZero(row) && !this.#boards.open) this.#boards.addList([0], line);
					else this.#boards.addRow(row, line);
				});
		}
	}

	#readRule(cells: Cells | undefined, line: Line): void {
		const row = cells?.kind === 'rows' && cells.rows.length === 1 ? cells.rows[0] : undefined;
		const grid = this.#boards.open;
		if (row && row.width === grid?.size && row.blank === (grid.blank ?? row.blank)) {
			this.#boards.addRow(row, line);
		} else this.#boards.gap();
	}

	/** A number alone is a total or a time, unless it may be a list without spaces, like `1302`. */
	#readNumber(text: string, line: Line): void {
		if (this.#boards.open?.size === text.length) throw damaged(line);
		const isTotal = Number(text) === this.#boards.count && text[0] !== '0';
		if (text.length >= FEWEST_CELLS && !/\D/.test(text) && !isTotal) {
			throw new Unreadable({kind: 'digits', line: line.number, text});
		}
		this.#boards.close();
	}

	#readFen(fen: string, line: number): void {
		const board = readFen(fen);
		if (!board) throw new Unreadable({kind: 'bad-fen', line, text: fen});
		this.#boards.addBoard(board, line);
	}
}
