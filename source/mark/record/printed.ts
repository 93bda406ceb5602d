/** Reads the boards that a search printed, as `mark` reads them, each with its line in the output. */
import {formatSize, quote} from '../../describe/words.ts';
import {squareAt, type Square} from '../../engine/square.ts';
import {readPastStrays} from '../judge/queens-output.ts';
import {StrayTextFilter} from '../judge/stray-text.ts';

export interface PrintedBoards {
	/** Whether they are every solution, once. */
	readonly isRight: boolean;
	readonly boards: ReadonlyArray<{readonly line: number; readonly queens: readonly Square[]}>;
	/** Why there may be more, which could not be read. */
	readonly unreadable: string | undefined;
}

export function readPrintedBoards(size: number, output: string): PrintedBoards {
	const filter = new StrayTextFilter();
	const {boards, failure, unreadLine, strays} = readPastStrays(size, output, filter);
	const lines = output.split('\n');
	// If lines were skipped, these are the numbers of those that were read.
	const numbers =
		strays &&
		lines.flatMap((line, at) => {
			const own = filter.split(size, line);
			return own.strays.length > 0 ? [] : own.rows.split('\n').map(() => at + 1);
		});
	const findLine = (line: number) => numbers?.[line - 1] ?? line;

	const hasQueens = boards.some(({queens}) => queens.length > 0);
	const counted = boards.filter(({queens, form, size: own}, at) => {
		const previous = boards[at - 1];
		// A grid may be followed by its list of columns.
		const isShownAgain = previous?.form !== form && previous?.queens.join() === queens.join();
		return own === size && !isShownAgain && (queens.length > 0 || !hasQueens);
	});
	const other = boards.find(board => board.size !== size && board.queens.length > 0);
	return {
		isRight: !failure,
		boards: counted.map(({line, queens}) => ({
			line: findLine(line),
			queens: Array.from(queens, cell => squareAt(cell, size)),
		})),
		unreadable: unreadLine
			? `one has the line ${quote(lines[findLine(unreadLine) - 1]?.trim() ?? '', 60)}`
			: other && `one is ${formatSize(other.size)}, not ${formatSize(size)}`,
	};
}
