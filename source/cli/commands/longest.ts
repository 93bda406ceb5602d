/** `longest`: the longest walk from a position. */
import {boardOf, countOpenSquares, type Board} from '../../engine/board.ts';
import type {ExitCode, Invocation} from '../command.ts';
import {readSeconds} from '../flag-values.ts';
import {printAnswerKey, readPosition} from '../search-flags.ts';
import {scanSquares} from '../../engine/notation.ts';
import {longestWalk, type LongestWalk} from '../../library/longest.ts';
import {SOLVERS} from '../../describe/solvers.ts';
import {formatWalkBoard} from '../../describe/walk-board.ts';

function describe(board: Board, {squares, proven, upperBound, path}: LongestWalk): string {
	const open = countOpenSquares(board);
	const moves = path.join(' ');
	const verdict = proven
		? `Best possible: ${squares} of ${open} squares (proven)`
		: `Best found: ${squares} of ${open} squares (not proven; at most ${upperBound})`;
	const grid = formatWalkBoard({...board, path: scanSquares(moves).squares});
	return `${grid}\nMoves: ${moves}\n${verdict}`;
}

// This command has no Ctrl+C handler, so Ctrl+C ends it at once, even during the search.
export async function run({flags}: Invocation): Promise<ExitCode> {
	const seconds = readSeconds(flags);
	const position = await readPosition(flags, SOLVERS.knight);
	if (flags.explain) await printAnswerKey(SOLVERS.knight, position);
	const longest = longestWalk({...boardOf(position), moves: position.fixed, seconds});
	process.stdout.write(`${flags.json ? JSON.stringify(longest) : describe(position, longest)}\n`);
	return 0;
}
