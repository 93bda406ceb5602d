import {createBoard} from '../engine/board.ts';
import {attackingPairs, attackOn} from '../engine/queens/rules.ts';
import {MAX_SOLVE_SIZE, flattenBatches, solutionBatches} from '../engine/queens/solutions.ts';
import type {Square} from '../engine/square.ts';
import {checkArray, checkNumber, checkWholeNumber} from './arguments.ts';
import {formatMatrix, MAX_MATRIX_SIZE, solutionFormatter} from '../describe/queens-board.ts';
import {explainAttack} from '../describe/reasons.ts';
import {plural} from '../describe/words.ts';

/** The queens of an n×n matrix of 0s and 1s, in reading order. */
function queensOn(name: string, board: unknown, n: number): Square[] {
	const queens: Square[] = [];
	for (const [row, cells] of checkArray(name, board, 'rows', n).entries()) {
		for (const [col, cell] of checkArray(`${name}[${row}]`, cells, '0s and 1s', n).entries()) {
			if (cell === 0) continue;
			checkNumber(`${name}[${row}][${col}]`, cell, '0 or 1', cell => cell === 1);
			queens.push({row, col});
		}
	}
	return queens;
}

function checkOneSafeQueenEach(rows: number, queens: readonly Square[]): void {
	const fault = (cause: string) =>
		new RangeError(`Each row above row ${rows} must hold one safe queen, but ${cause}.`);
	for (let row = 0; row < rows; row++) {
		const {length} = queens.filter(queen => queen.row === row);
		if (length !== 1) throw fault(`row ${row} holds ${plural(length, 'queen')}`);
	}
	const [attack] = attackingPairs(queens);
	if (attack) throw fault(explainAttack(attack));
}

/** The part of a pipe's handle that Node itself uses to make writing wait, as it does on Windows. */
interface Pipe {
	readonly _handle?: {setBlocking?(isBlocking: boolean): void};
}

/**
 * Returns a `console.log` for a long synchronous loop. It also returns whether stdout is still
 * open. When a pipe is full, Node would keep the output in memory until the loop ends, so the pipe
 * is made to block. `fs.writeSync` would be simpler, but code that captures `console.log` would
 * miss it.
 */
function createBlockingPrinter(): (text: string) => boolean {
	(process.stdout as Pipe)._handle?.setBlocking?.(true);
	return text => {
		console.log(text);
		return !process.stdout.errored;
	};
}

/**
 * N queens on a matrix of 0s and 1s, where 1 is a queen. Rows and columns count from 0.
 *
 * @example
 * new NQueens(4).solveNQ(); // prints both solutions, and gives 2
 */
export class NQueens {
	/** The board, by row and column. It starts as all zeros, and you may put queens on it. */
	chessboard: number[][];
	readonly #n: number;

	/** @param n The size of the board, from 1 to 1,000. */
	constructor(n: number) {
		this.#n = checkWholeNumber('n', n, 1, MAX_MATRIX_SIZE);
		this.chessboard = Array.from({length: n}, () => Array<number>(n).fill(0));
	}

	/** Prints `chessboard`, with its cells two spaces apart. */
	printChessboard(): void {
		queensOn('chessboard', this.chessboard, this.#n);
		console.log(formatMatrix(this.chessboard));
	}

	/**
	 * Gives 1 if `board` holds exactly `n` queens and none attacks another, and 0 if not.
	 *
	 * @param board The default is `chessboard`.
	 * @param n The default is the size of `chessboard`.
	 * @throws {RangeError} Unless `board` is `n` rows of `n` cells, each 0 or 1.
	 */
	checkChessboard(
		board: ReadonlyArray<readonly number[]> = this.chessboard,
		n: number = this.#n,
	): 0 | 1 {
		const stack = queensOn('board', board, checkWholeNumber('n', n, 1));
		if (stack.length !== n) return 0;
		for (let queen = stack.pop(); queen; queen = stack.pop()) {
			if (attackOn(stack, queen)) return 0;
		}
		return 1;
	}

	/**
	 * Prints every solution from this square of the search on, and gives how many there were. The
	 * queens of `chessboard` above `row` stay, that row is tried from `col` on, and any other queens
	 * are ignored. `chessboard` is left as it was. It waits for a slow reader of stdout. If the reader
	 * leaves, as `| head` does, it stops and gives how many it printed.
	 *
	 * @throws {RangeError} Unless each row above `row` holds one safe queen and the size is at most 32.
	 */
	solveNQ(row = 0, col = 0): number {
		const size = checkWholeNumber('For solveNQ, n', this.#n, 1, MAX_SOLVE_SIZE);
		checkWholeNumber('row', row, 0, size - 1);
		checkWholeNumber('col', col, 0, size - 1);
		const queens = queensOn('chessboard', this.chessboard, size).filter(queen => queen.row < row);
		checkOneSafeQueenEach(row, queens);

		const skipped = Array.from({length: col}, (_, before) => ({row, col: before}));
		const formatSolution = solutionFormatter('matrix', size);
		const print = createBlockingPrinter();
		let count = 0;
		for (const columns of flattenBatches(
			solutionBatches({...createBoard(size, skipped), queens}),
		)) {
			if (!print(`${count > 0 ? '\n' : ''}${formatSolution(columns)}`)) break;
			count++;
		}
		return count;
	}
}
