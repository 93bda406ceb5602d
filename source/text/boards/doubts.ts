/** Refuses a line that would pass on its own, but that the lines before it put in doubt. */
import type {Line} from '../lines.ts';
import type {Content} from './classify.ts';
import {damaged, Unreadable} from './faults.ts';
import {FEWEST_CELLS} from './prose.ts';

const isOneCell = (content: Content): boolean =>
	content.kind === 'rows' && content.rows[0]!.width === 1;

export class Doubts {
	/** The latest run of lines that each hold a single value. */
	#column: {line: number; length: number} | undefined;
	/** The latest lone `1`, and how many boards came before it. */
	#loneOne: {line: number; boards: number} | undefined;
	/** The latest label that a board followed. */
	#boardLabel: string | undefined;

	/** Takes every line outside brackets, with the number of boards before it. */
	weigh(content: Content, line: Line, boards: number): void {
		this.#refuseOneValueALine(content, line);
		this.#refuseBareNumbering(content, line, boards);
		this.#refuseShortList(content, line);
	}

	/** A board with one value a line, or with spaces for its empty squares, is no run of 1×1s. */
	#refuseOneValueALine(content: Content, line: Line): void {
		if (content.kind !== 'number' && !isOneCell(content)) {
			this.#column = undefined;
			return;
		}
		const column = (this.#column ??= {line: line.number, length: 0});
		if (++column.length >= FEWEST_CELLS) {
			throw new Unreadable({kind: 'one-a-line', line: column.line});
		}
	}

	/** A `1` reads as a 1×1 board. One more board and then a `2` show that it numbered that board. */
	#refuseBareNumbering(content: Content, line: Line, boards: number): void {
		if (isOneCell(content) && line.text.trim() === '1') this.#loneOne = {line: line.number, boards};
		if (content.kind === 'number' && content.text === '2' && this.#loneOne?.boards === boards - 2) {
			throw new Unreadable({kind: 'numbering', line: this.#loneOne.line});
		}
	}

	/** `Solution 2: 2 0` is no figure, where `Solution 1:` had a board after it. */
	#refuseShortList({kind, label}: Content, line: Line): void {
		if (label === undefined) return;
		if (kind !== 'prose') this.#boardLabel = label;
		else if (label === this.#boardLabel) throw damaged(line);
	}
}
