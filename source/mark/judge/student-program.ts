/**
 * A knight program, and what it does with a list of answers.
 *
 * Its input never runs out: thousands of answers that it must refuse follow the real ones. So a
 * program that reads on prints a great deal, whatever its words, and one that has ended does not.
 * What it would do at the end of its input, which is often to print for ever, never comes into it.
 */
import {isFinished, legalMoves} from '../../engine/knight/rules.ts';
import {indexOfSquare, sameSquare, type Square} from '../../engine/square.ts';
import {turnsOf, type Answer, type Turn} from '../inputs/knight-entries.ts';
import {promptFor} from '../../describe/walk-board.ts';
import {rightOutput, squeezed, type Printout} from './appearance.ts';
import type {Outcome, Run} from '../run/outcome.ts';
import {
	isSameBoard,
	marksOn,
	readTranscript,
	type Board,
	type Transcript,
} from './printed-boards.ts';

export interface Reply extends Printout {
	readonly answers: readonly Answer[];
	readonly turns: readonly Turn[];
	/** The last of them. */
	readonly turn: Turn;
	readonly outcome: Outcome;
	/** What `walk` prints. */
	readonly right: Printout;
	/** How many squares of the walk the boards show, one after another. */
	readonly followed: number;
	/** Whether it was still asking for a move, or taking one, after the board of the last square. */
	readonly readsOn: boolean;
	/** Whether its prompt for a move follows the last board. */
	readonly asksAgain: boolean;
}

const SPARE_ANSWERS = 4096;
/** No ending is this long. */
const LONG_REST = 2000;
/** A program that prints much of its own, to debug perhaps, may print this many times more. */
const TALKATIVE = 32;

function endsInRepeats(output: string): boolean {
	const start = Math.floor(output.length * 0.75);
	return output.indexOf(output.slice(start)) < start;
}

/** Whether the program printed more after its last board than it could without the spare answers. */
function hasAnsweredSpares({boards, rest}: Transcript, {errorBytes}: Outcome): boolean {
	// Its prompts may be on standard error.
	if (rest.text.trim() === '') return errorBytes > 4 * SPARE_ANSWERS;
	const gaps = boards.slice(1).map(({before}) => before.text.length);
	// To find that no move is left, it may print as much for each square as it does for a move.
	return rest.text.length > LONG_REST + (gaps.length > 0 ? 100 * Math.min(...gaps) : 0);
}

/** Left of `A`, the columns are `@` and `?`, as they are to a program that subtracts `'A'`. */
export const nameOf = ({row, col, isLowercase}: Answer, gap = ''): string =>
	`${String.fromCharCode((isLowercase ? 97 : 65) + col)}${gap}${row}`;

export const inputOf = (answers: readonly Answer[]): string =>
	answers.map(answer => `${nameOf(answer, ' ')}\n`).join('');

/** A legal move that cannot be mistaken for the answer that was just refused. */
export function wayOn({answer, walk}: Turn): Square | undefined {
	// A start that is off the board may wrap round to an edge.
	const starts = walk.size > 1 ? [{row: 1, col: 1}] : [];
	return (walk.path.length > 0 ? legalMoves(walk) : starts).find(way => !sameSquare(way, answer));
}

export class Candidate {
	readonly size: number;
	/** Set by a hang. Until it is cleared, a run is not given the full time. */
	isHurried = false;
	readonly #run: Run;
	/** Its own board after each walk that it has played with nothing to refuse. */
	readonly #ownBoards = new Map<string, readonly Board[]>();
	/** 1 if it shows a blank board before the start, and -1 if it shows none for the start. */
	#extraBoards: number | undefined;
	/** What it says before a move, without white space, once that has been seen. */
	#prompt = '';
	#isTalkative = false;

	constructor(size: number, run: Run) {
		this.size = size;
		this.#run = run;
	}

	get hasShownBoard(): boolean {
		return this.#extraBoards !== undefined;
	}

	async replyTo(answers: readonly Answer[], isTyped = false): Promise<Reply> {
		const {size} = this;
		const turns = turnsOf(size, answers);
		const turn = turns.at(-1)!;
		const {path} = turn.walk;
		// After a refusal, a legal move shows whether the program is where it should be.
		const spare = (turn.broken ? wayOn(turn) : path.at(-2)) ?? turn.answer;
		const spares = inputOf([spare]).repeat(isTyped ? 0 : SPARE_ANSWERS);
		const usualBytes = 8192 + (answers.length + 1) * (256 + 32 * size ** 2);
		const outcome = await this.#run(inputOf(answers) + spares, {
			bytes: usualBytes * (this.#isTalkative ? TALKATIVE : 1),
			isHurried: this.isHurried,
			isTyped,
		});
		const {output, ending} = outcome;
		this.isHurried ||= ending.kind === 'hang';

		const {boards, rest} = this.#read(output, path);
		// It was stopped while it still had new things to say.
		const isCutShort =
			ending.kind === 'flood' && ending.stream === 'stdout' && !endsInRepeats(output);
		if (isCutShort && boards.length <= path.length && !this.#isTalkative) {
			this.#isTalkative = true;
			return this.replyTo(answers, isTyped);
		}
		const expected = rightOutput(size, turns);
		const right = {
			output: expected,
			...(expected === output ? {boards, rest} : readTranscript(expected, size)),
		};
		const readsOn =
			outcome.ending.kind === 'flood' ||
			hasAnsweredSpares({boards, rest}, outcome) ||
			boards.length > path.length;

		// However oddly they are drawn, a new board for each square means that each was accepted.
		const isPlain = path.length === answers.length;
		const hasAll = boards.length === path.length && !outcome.hasIgnoredInput;
		// Unless the start was refused, and then taken as a move from the second square.
		const isBackwards =
			hasAll &&
			path.length === 2 &&
			this.shows(boards, 0, path[1]!) &&
			!this.shows(boards, 0, path[0]!);
		if (isPlain && hasAll && !isBackwards) this.#ownBoards.set(inputOf(path), boards);
		const own = this.#ownBoards.get(inputOf(path));
		const lost = path.findIndex((square, step) => {
			const board = boards[step];
			return !board || !(this.shows(boards, step, square) || isSameBoard(board, own?.[step]));
		});
		const followed = lost < 0 ? path.length : lost;
		if (isPlain && followed > 1 && boards[0]!.grid.text) {
			this.#prompt ||= squeezed(boards[1]!.before.text);
		}
		const prompt = /\p{L}{3}/u.test(this.#prompt) ? this.#prompt : promptFor(turn.walk).prompt;
		const asksAgain = squeezed(rest.text).includes(squeezed(prompt));
		return {
			answers,
			turns,
			turn,
			outcome,
			output,
			boards,
			rest,
			right,
			followed,
			readsOn,
			asksAgain,
		};
	}

	/** Whether this step's board has something new on the square. */
	shows(boards: readonly Board[], step: number, square: Square): boolean {
		const [board, place] = [boards[step]!, indexOfSquare(square, this.size)];
		if (step > 0) return board.cells[place] !== boards[step - 1]!.cells[place];
		return this.size === 1 || board.grid.text === '' || marksOn(board).includes(place);
	}

	#read(output: string, path: readonly Square[]) {
		const transcript = readTranscript(output, this.size, Math.max(0, this.#extraBoards ?? 0));
		const [first, second] = transcript.boards;
		if (!first) return transcript;
		if (this.#extraBoards === undefined) {
			const marks = marksOn(first).length;
			const [next, ...others] = second ? marksOn(second) : [];
			const isMove = path[1] !== undefined && next === indexOfSquare(path[1], this.size);
			const isStartNext = next !== undefined && others.length === 0 && !isMove;
			// On a board of one square, no cell stands out from the others.
			const isOpening = marks === 0 && (isStartNext || (this.size === 1 && second !== undefined));
			this.#extraBoards = marks === 2 ? -1 : Number(isOpening);
			if (this.#extraBoards > 0) return readTranscript(output, this.size, 1);
		}
		if (this.#extraBoards >= 0) return transcript;
		const nothing = {text: '', at: 0};
		const unseen = {
			before: nothing,
			grid: nothing,
			steps: nothing,
			cells: first.cells.map(() => ''),
		};
		return {...transcript, boards: [unseen, ...transcript.boards]};
	}
}

/** Whether the program played the whole game, and then stopped reading, or said that it would. */
export const hasEnded = ({turn: {walk}, followed, readsOn, rest}: Reply): boolean =>
	followed === walk.path.length &&
	isFinished(walk) &&
	(!readsOn || rest.text.includes('No more moves'));
