/** Compares a knight program's boards, words and spaces with those that `walk` prints. */
import {isFinished, type Walk} from '../../engine/knight/rules.ts';
import {formatSquare} from '../../engine/notation.ts';
import {squareAt} from '../../engine/square.ts';
import type {Turn} from '../inputs/knight-entries.ts';
import {FINISHED, describeVerdict} from '../../describe/reasons.ts';
import {formatWalkBoard, promptFor} from '../../describe/walk-board.ts';
import {quote} from '../../describe/words.ts';
import type {Failure} from '../cases.ts';
import {isText, NOT_TEXT} from '../run/outcome.ts';
import {
	countLines,
	countOf,
	endOf,
	linesOf,
	type Board,
	type Piece,
	type Transcript,
} from './printed-boards.ts';

export interface Blemish extends Failure {
	readonly name: 'board' | 'wording' | 'spacing';
	/** The board that it is in, or leads up to. */
	readonly index: number;
}

export interface Printout extends Transcript {
	readonly output: string;
}

/** What `walk` prints. */
export function rightOutput(size: number, turns: readonly Turn[]): string {
	const replies = turns.map(({broken, walk}) => {
		const reply = broken ? promptFor(walk).warning : formatWalkBoard(walk);
		return `${reply}\n${isFinished(walk) ? endingOf(walk) : promptFor(walk).prompt}`;
	});
	return promptFor({size, path: []}).prompt + replies.join('');
}

const endingOf = (walk: Walk) => `${FINISHED}\n${describeVerdict(walk)}\n`;

const onceEach = (text: string) => text.replace(/^(\S.*\n)\1+/gm, '$1');
export const squeezed = (text: string) => text.replace(/\s/g, '');
const unruled = (text: string) => text.replace(/[\s+|=\u2500-\u257F]|-{3,}/g, '');

const isSameGrid = ({grid: a}: Board, {grid: b}: Board) =>
	a.text === b.text || unruled(a.text) === unruled(b.text);

function firstDifference(a: ArrayLike<string>, b: ArrayLike<string>): number {
	let at = 0;
	while (at < a.length && a[at] === b[at]) at++;
	return at;
}

/** So much of a line is shown before a difference, so that the difference fits in a report. */
const LEAD = 36;

const lineBefore = (output: string, at: number) =>
	/.*$/.exec(output.slice(Math.max(0, at - LEAD - 1), at))![0];
const lineFrom = (output: string, at: number) => /^.*\n?/.exec(output.slice(at, at + 200))![0];

/** The lines in which two outputs part. Both start with what they share, so they stand in line. */
function linesAt(right: string, rightAt: number, got: string, gotAt: number): string[] {
	const [a, b] = [lineBefore(right, rightAt), lineBefore(got, gotAt)];
	const shared = Math.min(LEAD, firstDifference([...a].reverse(), [...b].reverse()));
	const lead = (shared < Math.max(a.length, b.length) ? '…' : '') + a.slice(a.length - shared);
	return [lead + lineFrom(right, rightAt), lead + lineFrom(got, gotAt)];
}

/** The lines in which two texts part, white space aside. */
function wordingsOf(a: string, b: string): string[][] {
	const letters = firstDifference(squeezed(a), squeezed(b));
	const lines = [a, b].map(text => {
		const at = Math.max(0, new RegExp(`^(\\s*\\S){0,${letters + 1}}`).exec(text)![0].length - 1);
		return (lineBefore(text, at) + lineFrom(text, at)).trim();
	});
	return [a, b].map((text, side) => {
		const [line, other] = [lines[side]!, lines[1 - side]!];
		const isSpent = squeezed(text).length === letters && !(line && other.startsWith(line));
		return [isSpent ? '(nothing)' : line];
	});
}

function explainBoard(right: Board, got: Board, size: number): string | undefined {
	const count = countOf(got);
	if (got.grid.text === '') return 'you printed no board';
	if (!isSameGrid(right, got)) {
		const place = firstDifference(right.cells, got.cells);
		if (place === size * size) return "your board's labels are wrong";
		const [shown, due] = [got, right].map(({cells}) => quote(cells[place]!));
		return `your board has ${shown} on ${formatSquare(squareAt(place, size))}, where ${due} belongs`;
	}
	if (count === undefined) return 'your board has no Steps under it';
	return count === countOf(right)
		? undefined
		: `you give the steps as ${count}, not ${countOf(right)}`;
}

/** The ending may have either stop, any verdict or none, and no last newline. */
function allowedEnding({text, at}: Piece, got: string): Piece {
	const verdict = /well\s*done/i.test(got) ? 'Well done!' : 'Still drunk? Walk wiser!';
	const finished = got.includes('Finished!') ? FINISHED.replace('.', '!') : FINISHED;
	const ending = `\n${finished}${squeezed(got) === squeezed(finished) ? '' : `\n${verdict}`}`;
	return {text: text && (got.endsWith('\n') ? `${ending}\n` : ending), at};
}

/** The first blemish of each kind, in so many boards, and in the ending if there was one. */
export function blemishesIn(
	size: number,
	right: Printout,
	got: Printout,
	boards: number,
	hasEnded: boolean,
): Blemish[] {
	const found = new Map<string, Blemish>();
	let end: number | undefined;
	const note = (blemish: Blemish) =>
		found.has(blemish.name) ||
		found.set(blemish.name, {...blemish, lines: countLines(got.output, end)});

	function compare(index: number, due: Piece, shown: Piece, wordsOf = squeezed): void {
		// How many answers were refused is a matter for the rules.
		if (due.text === shown.text || onceEach(due.text) === onceEach(shown.text)) return;

		if (wordsOf(due.text) === wordsOf(shown.text)) {
			const at = firstDifference(due.text, shown.text);
			const [expected, lines] = linesAt(right.output, due.at + at, got.output, shown.at + at).map(
				line => [line.replaceAll(' ', '·').replace('\n', '↵')],
			);
			note({name: 'spacing', index, sentence: 'your spacing differs', expected, got: lines});
			return;
		}
		const [expected, printed] = wordingsOf(due.text, shown.text);
		const sentence = isText(shown.text) ? 'your wording differs' : `you ${NOT_TEXT}`;
		note({name: 'wording', index, sentence, expected, got: printed});
	}

	for (const [index, board] of got.boards.slice(0, boards).entries()) {
		const due = right.boards[index]!;
		end = endOf(board);
		const sentence = explainBoard(due, board, size);
		if (sentence) {
			note({name: 'board', index, sentence, expected: linesOf(due), got: linesOf(board)});
		}
		// Without a board between them, two prompts run together through no fault of their own.
		if (board.grid.text === '' || got.boards[index - 1]?.grid.text === '') continue;
		// The white space before a board is also the indent of its letters, if it has them.
		const lead = ({before}: Board) =>
			board.grid.text[0] === 'A' ? before : {...before, text: before.text.trimEnd()};
		compare(index, lead(due), lead(board));
		if (isSameGrid(due, board)) compare(index, due.grid, board.grid, unruled);
		if (countOf(due) === countOf(board)) compare(index, due.steps, board.steps, unruled);
	}
	end = undefined;
	if (hasEnded) compare(boards - 1, allowedEnding(right.rest, got.rest.text), got.rest);
	return [...found.values()];
}
