import {UsageError, type ExitCode, type Invocation} from '../command.ts';
import {readCount} from '../flag-values.ts';
import {readLines} from '../input.ts';
import {explain, print, write} from '../output.ts';
import {DEFAULT_KNIGHT_SIZE, extendWalk, isFinished, type Walk} from '../../engine/knight/rules.ts';
import {MAX_TEXT} from '../../text/lines.ts';
import {scanSquares} from '../../engine/notation.ts';
import {accept, refuse, type Result} from '../../engine/result.ts';
import {MAX_SIZE, type Square} from '../../engine/square.ts';
import {explainNoSquare, explainRefusal, FINISHED, verdictOf} from '../../text/reasons.ts';
import {formatWalkBoard} from '../../text/walk-board.ts';
import {quote} from '../../text/words.ts';

const START = {prompt: 'Enter starting position (col row): ', warning: 'Invalid. Try again!'};
const MOVE = {prompt: 'Move the knight (col row): ', warning: 'Invalid move. Try again!'};

const questionFor = ({path}: Walk) => (path.length === 0 ? START : MOVE);

const explainRest = (rest: string): string =>
	scanSquares(rest.slice(0, 100)).squares.length > 0
		? `${quote(rest)} has a lowercase column: write a capital letter, like C3`
		: explainNoSquare(rest);

/** Each square of the input in turn, or why the rest of a line is none. */
async function* readAnswers(): AsyncGenerator<Result<Square, string>, void> {
	for await (const lines of readLines()) {
		for (const {number, text} of lines) {
			if (text.length > MAX_TEXT) {
				throw new UsageError(`Line ${number} is longer than 32 MB: give one square a line.`);
			}
			const {squares, rest} = scanSquares(text, {capitalsOnly: true});
			for (const square of squares) yield accept(square);
			if (rest !== '') yield refuse(explainRest(rest.trimEnd()));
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

	await print(START.prompt);
	for await (const answer of readAnswers()) {
		const next = play(walk, answer);
		if (next.ok) {
			walk = next.value;
			await print(`${formatWalkBoard(walk)}\n`);
		} else {
			await print(`${questionFor(walk).warning}\n`);
			if (flags.explain) await explain(next.reason);
		}
		if (isFinished(walk)) {
			await print(`${FINISHED}\n${verdictOf(walk)}\n`);
			return 0;
		}
		await print(questionFor(walk).prompt);
	}

	// On a terminal the cursor still stands after the prompt.
	if (process.stderr.isTTY) await write(process.stderr, '\n');
	await explain(
		`The input ended before the walk ${walk.path.length === 0 ? 'began' : 'was finished'}`,
	);
	return 1;
}
