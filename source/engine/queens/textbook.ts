/**
 * Backtracking for N queens, as a textbook writes it. Each `yield` is one step on the screen.
 *
 * A running function cannot be copied, so it cannot be rewound. The program therefore runs
 * backtracking.ts, which keeps this function's stack as data. A test checks that both give the same
 * steps.
 */
import type {Problem} from '../search/search.ts';
import type {QueensEvent} from './events.ts';
import {recordSolution, noSolutionsYet} from './families.ts';
import {attackOn, emptyRows, squaresOfRow} from './rules.ts';

export function* textbookQueens({fixed, ...board}: Problem): Generator<QueensEvent, void> {
	const queens = [...fixed];
	const found = noSolutionsYet(board);

	/** Fills these rows in every safe way. It returns the reason why there is nothing more to try. */
	function* solve([row, ...laterRows]: number[]): Generator<QueensEvent, BacktrackReason> {
		if (row === undefined) {
			yield recordSolution(found, queens, fixed.length);
			return {why: 'solved'};
		}

		let why: 'blocked' | 'exhausted' = 'blocked';
		for (const square of squaresOfRow(board, row)) {
			yield {kind: 'try', square};
			const attack = attackOn(queens, square);
			if (attack) {
				yield {kind: 'reject', square, why: 'attacked', attack};
				continue;
			}

			queens.push(square);
			yield {kind: 'place', square};
			const reason = yield* solve(laterRows);
			queens.pop();
			yield {kind: 'backtrack', square, ...reason};
			why = 'exhausted';
		}
		return {why, row};
	}

	yield* solve(emptyRows(board.size, fixed));
	yield {kind: 'end', why: 'complete'};
}

type BacktrackReason = {why: 'solved'} | {why: 'blocked' | 'exhausted'; row: number};
