/**
 * Puts rows and lists together into boards. A grid's width gives its height, so empty lines may
 * stand anywhere. Anything else ends a grid, which must be whole by then.
 */
import {MAX_TEXT, type Line} from '../lines.ts';
import type {Board} from '../../engine/queens/verdict.ts';
import {indexOfSquare} from '../../engine/square.ts';
import type {Row} from './cells.ts';
import {damaged, Unreadable, type CutOff, type Fault} from './faults.ts';

export interface FoundBoard extends Board {
	/** The line that it starts on. */
	readonly line: number;
}

interface Grid extends FoundBoard {
	readonly queens: number[];
	readonly blank: string | undefined;
	rows: number;
	/** How many rows it had at each of its gaps. */
	readonly gaps: number[];
	/** How much text has been read since it began. */
	length: number;
}

export class Assembler {
	#boards: FoundBoard[] = [];
	#grid: Grid | undefined;
	#isAfterGap = true;
	/** Whether the open grid follows the last board directly, so that the two may be one tall one. */
	#isJoined = false;
	/** The last board, if it is a list that would be something else with a grid right under it. */
	#doubtfulList: {size: number; fault: Fault} | undefined;
	/** Where the grids began to straddle the gaps, as they do from a missing row on. */
	#firstShortGrid: CutOff | undefined;

	/** How many boards there have been. */
	count = 0;

	/** The grid that still needs rows. */
	get open(): Pick<Grid, 'size' | 'blank'> | undefined {
		return this.#grid;
	}

	/** Hands over the boards that are certain. */
	take(): FoundBoard[] {
		return this.#boards.splice(0, this.#boards.length - (this.#isJoined ? 1 : 0));
	}

	addBoard(board: Board, line: number): void {
		this.close();
		this.#finish({...board, line});
	}

	addRow(row: Row, line: Line): void {
		const grid = this.#grid ?? this.#begin(row, line.number);
		if (row.width !== grid.size) {
			if (this.#isAfterGap) this.close();
			const {size, line: start} = grid;
			throw new Unreadable({kind: 'ragged', line: line.number, width: row.width, size, start});
		}
		if (this.#isAfterGap && grid.rows > 0) grid.gaps.push(grid.rows);
		this.#isAfterGap = false;
		for (const col of row.queens) grid.queens.push(indexOfSquare({row: grid.rows, col}, grid.size));
		if (++grid.rows < grid.size) return;

		const {line: start, size, queens, gaps, blank} = grid;
		if (gaps.length !== 1) this.#firstShortGrid = undefined;
		else this.#firstShortGrid ??= {kind: 'cut-off', line: start, rows: gaps[0]!, size, blank};
		this.#grid = undefined;
		this.#finish({line: start, size, queens});
	}

	/** A list of each row's column. One that holds a 0 counts from 0, any other from 1. */
	addList(numbers: readonly number[], line: Line): void {
		const size = numbers.length;
		if (this.#grid?.size === size) throw damaged(line);
		this.close();
		const base = numbers.includes(0) ? 0 : 1;
		const column = numbers.find(number => number - base >= size);
		if (column !== undefined) {
			throw new Unreadable({kind: 'off-board', line: line.number, column, size, base});
		}
		const queens = numbers.map((number, row) => indexOfSquare({row, col: number - base}, size));
		this.#finish({line: line.number, size, queens});
		const isHeading = numbers.every((number, row) => number - base === row);
		const isRowWithSlip = numbers.filter(number => number > 1).length === 1;
		if (size > 1 && (isHeading || isRowWithSlip)) {
			const kind = isHeading ? 'heading' : 'damaged';
			this.#doubtfulList = {size, fault: {kind, line: line.number, text: line.text}};
		}
	}

	/** Notes an empty line. */
	gap(): void {
		this.#isAfterGap = true;
	}

	/** Counts text toward the limit of the open grid. */
	measure(length: number): void {
		if (this.#grid && (this.#grid.length += length) > MAX_TEXT) {
			throw new Unreadable({kind: 'too-large', line: this.#grid.line});
		}
	}

	/** Notes something that cannot stand inside a grid. */
	close(): void {
		if (this.#grid) {
			const {line, rows, size, blank} = this.#grid;
			const short = this.#firstShortGrid;
			const isShifted = short?.size === size;
			throw new Unreadable(isShifted ? short : {kind: 'cut-off', line, rows, size, blank});
		}
		this.#firstShortGrid = this.#doubtfulList = undefined;
		this.gap();
	}

	#begin({width, blank}: Row, line: number): Grid {
		this.#isJoined = !this.#isAfterGap && this.#boards.length > 0;
		if (this.#isAfterGap) this.#firstShortGrid = undefined;
		else if (this.#doubtfulList?.size === width) {
			throw new Unreadable(this.#doubtfulList.fault);
		}
		this.#grid = {line, size: width, queens: [], blank, rows: 0, gaps: [], length: 0};
		return this.#grid;
	}

	#finish(board: FoundBoard): void {
		this.#boards.push(board);
		this.count++;
		this.#isAfterGap = this.#isJoined = false;
		this.#doubtfulList = undefined;
	}
}
