import {
	DEFAULT_KNIGHT_SIZE,
	isFinished,
	findRefusal,
	countSteps,
	type Walk,
} from '../engine/knight/rules.ts';
import {MAX_SIZE} from '../engine/square.ts';
import {checkNumber, checkWholeNumber} from './arguments.ts';
import {formatWalkBoard} from '../describe/walk-board.ts';

/**
 * The drunk knight's walk: never revisit a square, never turn back. Rows and columns count from 0.
 *
 * @example
 * const walk = new KnightsPath(5, 3);
 * walk.move(3, 2); // true
 * walk.getSteps(); // 1
 */
export class KnightsPath {
	#walk: Walk;

	/**
	 * Puts the knight on its starting square, which is step 0.
	 *
	 * @param size From 1 to 26. The default is 6.
	 * @throws {RangeError} If the size is out of range, or the square is off the board.
	 */
	constructor(row: number, col: number, size: number = DEFAULT_KNIGHT_SIZE) {
		checkWholeNumber('size', size, 1, MAX_SIZE);
		const start = {
			row: checkWholeNumber('row', row, 0, size - 1),
			col: checkWholeNumber('col', col, 0, size - 1),
		};
		this.#walk = {size, path: [start]};
	}

	/** A frozen copy of the board, by row and column: the step that reached each square, or -1. */
	get board(): ReadonlyArray<readonly number[]> {
		const {size, path} = this.#walk;
		const rows = Array.from({length: size}, () => Array<number>(size).fill(-1));
		for (const [step, {row, col}] of path.entries()) rows[row]![col] = step;
		return Object.freeze(rows.map(row => Object.freeze(row)));
	}

	/** How many moves have been made. */
	getSteps(): number {
		return countSteps(this.#walk);
	}

	/** Whether the knight may move to this square. One that is off the board gives `false`. */
	isValid(row: number, col: number): boolean {
		checkNumber('row', row, 'a whole number', Number.isInteger);
		checkNumber('col', col, 'a whole number', Number.isInteger);
		return !findRefusal(this.#walk, {row, col});
	}

	/** Whether any move is legal. */
	hasMoreMoves(): boolean {
		return !isFinished(this.#walk);
	}

	/** Moves the knight and gives `true`. If the move is illegal, changes nothing and gives `false`. */
	move(row: number, col: number): boolean {
		if (!this.isValid(row, col)) return false;
		this.#walk = {...this.#walk, path: [...this.#walk.path, {row, col}]};
		return true;
	}

	/** Prints the board and the number of steps, as the `walk` command does. */
	print(): void {
		console.log(this.toString());
	}

	/** What `print()` prints, without the last newline. */
	toString(): string {
		return formatWalkBoard(this.#walk);
	}
}
