import {UsageError, type ExitCode, type Invocation} from '../command.ts';
import {readCount} from '../flag-values.ts';
import {readLines} from '../input.ts';
import {explain, print, write} from '../output.ts';
import {DEFAULT_KNIGHT_SIZE, extendWalk, isFinished, type Walk} from '../../engine/knight/rules.ts';
import {MAX_TEXT} from '../../check/parse/line-splitter.ts';
import {scanSquares} from '../../engine/notation.ts';
import {accept, refuse, type Result} from '../../engine/result.ts';
import {MAX_SIZE, type Square} from '../../engine/square.ts';
import {
	explainNoSquare,
	explainRefusal,
	FINISHED,
	describeVerdict,
} from '../../describe/reasons.ts';
import {formatWalkBoard, promptFor} from '../../describe/walk-board.ts';
import {quote} from '../../describe/words.ts';

const explainRest = (rest: string): string =>
	scanSquares(rest.slice(0, 100)).squares.length > 0
		? `${quote(rest)} has a lowercase column: write a capital letter, like C3`
		: explainNoSquare(rest);

/** A long line is scanned, and its answers are printed, about this many characters at a time. */
const CHUNK_LENGTH = 2 ** 14;

/** Yields each square on the line. If other text follows them, yields why it is not a square. */
function* parseAnswers(line: string): Generator<Result<Square, string>, void> {
	const endOfSquare = /\d(?=[\s,;]|[A-Z]\s*\d)/g;
	for (let start = 0, end; start < line.length; start = end) {
		endOfSquare.lastIndex = start + CHUNK_LENGTH;
		end = endOfSquare.test(line) ? endOfSquare.lastIndex : line.length;
		const {squares, rest} = scanSquares(line.slice(start, end), {capitalsOnly: true});
		yield* squares.map(accept);
		if (rest === '') continue;
		yield refuse(explainRest(line.slice(end - rest.length).trimEnd()));
		return;
	}
}

/** The answers on each line of the input. */
async function* readAnswers(): AsyncGenerator<Iterable<Result<Square, string>>, void> {
	let previous = 0;
	for await (const lines of readLines()) {
		for (const {number, text} of lines) {
			if (text.length > MAX_TEXT) {
				throw new UsageError(`Line ${number} is longer than 32 MB: give one square a line.`);
			}
			// A very long line comes in parts, split at a bracket. A bracket is not a square, so only the
			// first part is read.
			if (number > previous) yield parseAnswers(text);
			previous = number;
		}
	}
}

function play(walk: Walk, answer: Result<Square, string>): Result<Walk, string> {
	if (!answer.ok) return answer;
	const next = extendWalk(walk, [answer.value]);
	return next.ok ? next : refuse(explainRefusal(next.reason));
}

export async function run({flags}: Invocation): Promise<ExitCode> {
	let walk: Walk = {size: readCount(flags, 'size', MAX_SIZE) ?? DEFAULT_KNIGHT_SIZE, path: []};

	await print(promptFor(walk).prompt);
	for await (const answers of readAnswers()) {
		let shown = '';
		for (const answer of answers) {
			const next = play(walk, answer);
			if (next.ok) walk = next.value;
			shown += `${next.ok ? formatWalkBoard(walk) : promptFor(walk).warning}\n`;
			if (isFinished(walk)) {
				await print(`${shown}${FINISHED}\n${describeVerdict(walk)}\n`);
				return 0;
			}
			const isExplained = !next.ok && flags.explain;
			if (isExplained || shown.length > CHUNK_LENGTH) {
				await print(shown);
				shown = '';
			}
			if (isExplained) await explain(next.reason);
			shown += promptFor(walk).prompt;
		}
		await print(shown);
	}

	// On a terminal the cursor is still on the prompt's line.
	if (process.stderr.isTTY) await write(process.stderr, '\n');
	await explain(
		`The input ended before the walk ${walk.path.length === 0 ? 'began' : 'was finished'}`,
	);
	return 1;
}
