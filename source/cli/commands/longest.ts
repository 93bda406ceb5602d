/** `longest`: the longest walk from a position. */
import {UsageError, type ExitCode, type Flags, type Invocation} from '../command.ts';
import {readCount, readMoves, readText} from '../flag-values.ts';
import {DEFAULT_KNIGHT_SIZE} from '../../engine/knight/rules.ts';
import {scanSquares} from '../../engine/notation.ts';
import {MAX_SIZE} from '../../engine/square.ts';
import {longestWalk, type LongestWalk} from '../../library/longest.ts';
import {formatWalkBoard} from '../../text/walk-board.ts';
import {quote} from '../../text/words.ts';

function readSeconds(flags: Flags): number | undefined {
	const text = readText(flags, 'seconds');
	if (text === undefined) return undefined;
	if (/^\d*\.?\d+$/.test(text) && Number(text) > 0) return Number(text);
	throw new UsageError(
		`--seconds must be a number above 0, such as 0.5 or 10, not ${quote(text)}.`,
	);
}

function describe({size, squares, proven, upperBound, path}: LongestWalk): string {
	const moves = path.join(' ');
	const verdict = proven
		? `Best possible: ${squares} of ${size * size} squares (proven)`
		: `Best found: ${squares} of ${size * size} squares (not proven; at most ${upperBound})`;
	const board = formatWalkBoard({size, path: scanSquares(moves).squares});
	return `${board}\nMoves: ${moves}\n${verdict}`;
}

// Nothing here listens for Ctrl+C, so the system ends the process at once, even in mid-search.
export function run({flags}: Invocation): ExitCode {
	const size = readCount(flags, 'size', MAX_SIZE) ?? DEFAULT_KNIGHT_SIZE;
	const longest = longestWalk({
		size,
		moves: readMoves(flags, size).path,
		seconds: readSeconds(flags),
	});
	process.stdout.write(`${flags.json ? JSON.stringify(longest) : describe(longest)}\n`);
	return 0;
}
