/** Compares a knight program's boards, words and spaces with those that `walk` prints. */
import {isFinished, type Walk} from '../../engine/knight/rules.ts';
import {formatSquare} from '../../engine/notation.ts';
import {squareAt} from '../../engine/square.ts';
import type {RuledEntry} from '../inputs/knight-entries.ts';
import {FINISHED, describeVerdict} from '../../describe/reasons.ts';
import {formatWalkBoard, promptFor} from '../../describe/walk-board.ts';
import {quote} from '../../describe/words.ts';
import type {CaseFailure} from '../results.ts';
import {isText, NOT_TEXT} from '../run/outcome.ts';
import {
	countLines,
	readStepCount,
	boardEnd,
	boardLines,
	type PrintedBoard,
	type TextSpan,
	type PrintedBoards,
} from './printed-boards.ts';

interface FormatError extends CaseFailure {
	readonly name: 'board' | 'wording' | 'spacing';
	/** The index of the board that the error is in, or comes just before. */
	readonly index: number;
}

export interface ParsedOutput extends PrintedBoards {
	readonly output: string;
}

/** What `walk` prints. */
export function formatExpectedOutput(size: number, ruled: readonly RuledEntry[]): string {
	const replies = ruled.map(({broken, walk}) => {
		const reply = broken ? promptFor(walk).warning : formatWalkBoard(walk);
		return `${reply}\n${isFinished(walk) ? formatEnding(walk) : promptFor(walk).prompt}`;
	});
	return promptFor({size, path: []}).prompt + replies.join('');
}

const formatEnding = (walk: Walk) => `${FINISHED}\n${describeVerdict(walk)}\n`;

const dropRepeatedLines = (text: string) => text.replace(/^(\S.*\n)\1+/gm, '$1');
export const removeSpaces = (text: string) => text.replace(/\s/g, '');
const removeBorders = (text: string) => text.replace(/[\s+|=\u2500-\u257F]|-{3,}/g, '');

const isSameGrid = ({grid: a}: PrintedBoard, {grid: b}: PrintedBoard) =>
	a.text === b.text || removeBorders(a.text) === removeBorders(b.text);

function firstDifference(a: ArrayLike<string>, b: ArrayLike<string>): number {
	let at = 0;
	while (at < a.length && a[at] === b[at]) at++;
	return at;
}

/** How many characters of a line are shown before a difference. */
const CONTEXT = 36;

const lineBefore = (output: string, at: number) =>
	/.*$/.exec(output.slice(Math.max(0, at - CONTEXT - 1), at))![0];
const lineFrom = (output: string, at: number) => /^.*\n?/.exec(output.slice(at, at + 200))![0];

/** The line of each output at a difference. Both start with the same text, so that they line up. */
function findDifferingLines(right: string, rightAt: number, got: string, gotAt: number): string[] {
	const a = lineBefore(right, rightAt);
	const b = lineBefore(got, gotAt);
	const shared = Math.min(CONTEXT, firstDifference([...a].reverse(), [...b].reverse()));
	const lead = (shared < Math.max(a.length, b.length) ? '…' : '') + a.slice(a.length - shared);
	return [lead + lineFrom(right, rightAt), lead + lineFrom(got, gotAt)];
}

/** The line of each output where two spans first differ, with its white space made visible. */
export function findSpacingDifference(
	wanted: TextSpan,
	right: string,
	shown: TextSpan,
	got: string,
): string[][] {
	const at = firstDifference(wanted.text, shown.text);
	return findDifferingLines(right, wanted.at + at, got, shown.at + at).map(line => [
		line.replaceAll(' ', '·').replace('\n', '↵'),
	]);
}

/** The line of each text at their first difference, ignoring white space. */
function findDifferingWords(a: string, b: string): string[][] {
	const letters = firstDifference(removeSpaces(a), removeSpaces(b));
	const lines = [a, b].map(text => {
		const at = Math.max(0, new RegExp(`^(\\s*\\S){0,${letters + 1}}`).exec(text)![0].length - 1);
		return (lineBefore(text, at) + lineFrom(text, at)).trim();
	});
	return [a, b].map((text, side) => {
		const line = lines[side]!;
		const other = lines[1 - side]!;
		const hasRunOut = removeSpaces(text).length === letters && !(line && other.startsWith(line));
		return [hasRunOut ? '(nothing)' : line];
	});
}

export function describeBoardError(
	right: PrintedBoard,
	got: PrintedBoard,
	size: number,
): string | undefined {
	const count = readStepCount(got);
	if (got.grid.text === '') return 'you printed no board';
	if (!isSameGrid(right, got)) {
		const place = firstDifference(right.cells, got.cells);
		if (place === size * size) return "your board's labels are wrong";
		const shown = quote(got.cells[place]!);
		const wanted = quote(right.cells[place]!);
		return `your board has ${shown} on ${formatSquare(squareAt(place, size))}, where ${wanted} belongs`;
	}
	if (count === undefined) return 'your board has no Steps under it';
	return count === readStepCount(right)
		? undefined
		: `you give the steps as ${count}, not ${readStepCount(right)}`;
}

/** The right ending that is nearest to `got`. `Finished!`, any verdict and no last newline all pass. */
function allowedEnding({text, at}: TextSpan, got: string): TextSpan {
	// Words that are neither verdict are compared with the right one.
	const isWon = /well\s*done/i.test(
		/well\s*done|still\s*drunk|walk\s*wiser/i.test(got) ? got : text,
	);
	const verdict = isWon ? 'Well done!' : 'Still drunk? Walk wiser!';
	const finished = got.includes('Finished!') ? FINISHED.replace('.', '!') : FINISHED;
	const ending = `\n${finished}${removeSpaces(got) === removeSpaces(finished) ? '' : `\n${verdict}`}`;
	return {text: text && (got.endsWith('\n') ? `${ending}\n` : ending), at};
}

/** Finds the first error of each kind in the first `boards` boards, and in the ending if there is one. */
export function findFormatErrors(
	size: number,
	right: ParsedOutput,
	got: ParsedOutput,
	boards: number,
	hasEnded: boolean,
): FormatError[] {
	const found = new Map<string, FormatError>();
	let end: number | undefined;
	const note = (error: FormatError) =>
		found.has(error.name) || found.set(error.name, {...error, lines: countLines(got.output, end)});

	function compare(
		index: number,
		wanted: TextSpan,
		shown: TextSpan,
		normalize = removeSpaces,
	): void {
		// Repeated lines are ignored, since other cases judge how many entries were refused.
		if (
			wanted.text === shown.text ||
			dropRepeatedLines(wanted.text) === dropRepeatedLines(shown.text)
		) {
			return;
		}

		if (normalize(wanted.text) === normalize(shown.text)) {
			const [expected, lines] = findSpacingDifference(wanted, right.output, shown, got.output);
			note({name: 'spacing', index, sentence: 'your spacing differs', expected, got: lines});
			return;
		}
		const [expected, printed] = findDifferingWords(wanted.text, shown.text);
		const sentence = isText(shown.text) ? 'your wording differs' : `you ${NOT_TEXT}`;
		note({name: 'wording', index, sentence, expected, got: printed});
	}

	for (const [index, board] of got.boards.slice(0, boards).entries()) {
		const wanted = right.boards[index]!;
		end = boardEnd(board);
		const sentence = describeBoardError(wanted, board, size);
		if (sentence) {
			note({name: 'board', index, sentence, expected: boardLines(wanted), got: boardLines(board)});
		}
		// Without a board between them, two prompts run together through no fault of their own.
		if (board.grid.text === '' || got.boards[index - 1]?.grid.text === '') continue;
		// The white space before a board is also the indent of its letters, if it has them.
		const lead = ({before}: PrintedBoard) =>
			board.grid.text[0] === 'A' ? before : {...before, text: before.text.trimEnd()};
		compare(index, lead(wanted), lead(board));
		if (isSameGrid(wanted, board)) compare(index, wanted.grid, board.grid, removeBorders);
		if (readStepCount(wanted) === readStepCount(board)) {
			compare(index, wanted.steps, board.steps, removeBorders);
		}
	}
	end = undefined;
	if (hasEnded) compare(boards - 1, allowedEnding(right.rest, got.rest.text), got.rest);
	return [...found.values()];
}
